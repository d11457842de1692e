"""The editor: make a puzzle, or bring its code."""

from functools import partial
from random import Random
from typing import NamedTuple

from game.play.draft import Draft
from game.play.solver_cache import Build
from game.puzzle import RULES, NotationError, Position, Puzzle
from game.storage.place import Place
from game.text import tr, trn
from game.ui.board.arranger import Arranger, Grip
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import Stand
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, Entry, Field, Label, Segments, row_of
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.drawing.glyphs import showable
from game.ui.panels.disk_stepper import disk_stepper
from game.ui.screen import Screen
from game.ui.stand import stand_for

_MOST_RECENT = 5


class Layout(NamedTuple):
    choices: Box
    cards: dict[str, Box]
    code: Box
    complaint: Box
    bottom: Box


class CustomScreen(Screen):
    default_control = "play"
    scene = Scene("custom")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = Draft.of(Puzzle.parse(Place().draft))
        self._entry = Entry(self.progress.place.draft)
        self._grips = {"start": Grip(), "goal": Grip()}
        self._build: Build | None = None
        self._optimum_shown = ""

    @property
    def title(self) -> str:
        return tr("Custom puzzle — Hanoi")

    def shown(self) -> None:
        self._check()

    def controls(self) -> list[Control]:
        draft, layout, ready = self.draft, self._layout(), self.puzzle is not None
        titles = {name: tr(rules.title) or name for name, rules in RULES.items()}
        rules = Segments(
            "rules", titles, draft.rules.name, lambda name: self._edit(draft.with_rules(RULES[name]))
        )
        code = [
            Label("code label", tr("Code")),
            Field("code", tr("Type or paste a code"), self._entry, self._read_code, self._play),
            Button("copy", tr("Copy"), lambda: self.context.copy(draft.code), enabled=ready),
            Button("paste", tr("Paste"), self._paste, Command.PASTE),
        ]
        return [
            *row_of([rules], layout.choices),
            *self._disk_stepper(),
            *self._card_controls("start", layout.cards["start"], draft.start, draft.rules.pegs[0]),
            *self._card_controls("goal", layout.cards["goal"], draft.goal, draft.rules.pegs[-1]),
            *row_of(code, layout.code),
            *self._recent(layout.complaint),
            *self._actions(),
            self.back_button(),
        ]

    def handle_command(self, command: Command) -> bool:
        holding = command is Command.BACK and any(grip.disk for grip in self._grips.values())
        if holding:
            self.put_disk_back()
        return holding

    def put_disk_back(self) -> None:
        for grip in self._grips.values():
            grip.let_go()

    def update(self, seconds: float) -> None:
        if (optimum := self._optimum()) != self._optimum_shown:
            self._optimum_shown = optimum
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        layout, how = self._layout(), tr("Drag any disk to any peg, or type a code.")
        by_keys = self.interaction.focused in self._grips
        self.draw_heading(
            canvas,
            tr("Custom puzzle"),
            tr("↑ ↓ choose a disk, ← → move it.") if by_keys else how,
            self._disk_stepper()[0].box.x - styles.S,
        )
        for title, card in zip(
            (tr("Start", "the first position"), tr("Goal")), layout.cards.values(), strict=True
        ):
            canvas.card(card)
            canvas.text(title, styles.HEADING, card.inset(styles.L, styles.M).top_part(32))
        canvas.text(self._entry.complaint, styles.NOTE.colored(canvas.theme.bad), layout.complaint)
        optimum = layout.bottom._replace(width=self._actions()[0].box.x - layout.bottom.x)
        canvas.text(self._optimum_shown, styles.HEADING.colored(canvas.theme.accent), optimum)

    def _disk_stepper(self) -> list[Control]:
        draft = self.draft
        stepper = disk_stepper(
            draft.start.disks, draft.rules.most_disks, lambda n: self._edit(draft.with_disks(n))
        )
        return row_of(stepper, self.header, "right")

    def _recent(self, row: Box) -> list[Control]:
        """They share their row with any complaint."""
        codes = [] if self._entry.complaint else self.progress.place.recent.split()[:_MOST_RECENT]
        labels = [code if len(code) < 16 else f"{code[:12]}..." for code in map(showable, codes)]
        buttons = [
            Button(f"recent {n}", label, partial(self._enter, codes[n])) for n, label in enumerate(labels)
        ]
        return (
            row_of([Label("recent", tr("Recent")), *buttons], row.inset(0, styles.XS), "left")
            if codes
            else []
        )

    def _actions(self) -> list[Control]:
        ready = self.puzzle is not None
        watch = Button("watch", tr("Watch"), lambda: self.go.watch(self.draft.puzzle()), enabled=ready)
        play = Button("play", tr("Play"), self._play, primary=True, enabled=ready)
        return row_of([watch, play], self._layout().bottom, "right")

    def _card_controls(self, name: str, card: Box, position: Position, tower_peg: str) -> list[Control]:
        draft, tower = self.draft, Position.tower(position.disks, tower_peg)

        def arrange(new: Position) -> None:
            self._edit(draft.with_start(new) if name == "start" else draft._replace(goal=new))

        top, board = card.inset(styles.M, styles.M).cut_top(32, gap=styles.XS)
        geometry = Geometry(board.without_bottom(6), draft.rules.pegs, position.disks, self.canvas.pixel)
        buttons = [
            Button(f"shuffle {name}", tr("Shuffle"), lambda: arrange(draft.shuffled(position, Random()))),
            Button(f"tower {name}", tr("Tower"), lambda: arrange(tower)),
        ]
        stand = stand_for(draft.rules)
        if name == "goal":
            stand = Stand(stand.pegs, stand.arrows)  # it is reached with any faces up
        elif len(draft.rules.states(position.letters)) > 1:
            buttons.insert(
                0,
                Button(
                    "turn", tr("Turn", "turn the magnets over"), lambda: self._edit(draft.with_next_state())
                ),
            )
        arranger = Arranger(name, geometry, stand, position, self._grips[name], arrange)
        return [arranger, *row_of(buttons, top.without_left(64), "right")]

    def _layout(self) -> Layout:
        choices, rest = self.body.at_most(1400).cut_top(42, gap=styles.M)
        bottom, rest = rest.cut_bottom(HEIGHT)
        complaint, rest = rest.cut_bottom(42)
        code, cards = rest.cut_bottom(42, gap=styles.M)
        start, goal = (
            cards.rows(2, gap=styles.M) if cards.height > cards.width else cards.columns([1, 1], gap=styles.M)
        )
        return Layout(choices, {"start": start, "goal": goal}, code, complaint.inset(styles.XS, 0), bottom)

    def _optimum(self) -> str:
        build = self._build
        if not (build and self.puzzle):
            return ""
        if not build.solver:
            return build.complaint() or tr(
                "Working out the fewest moves: {done}", done=f"{build.share_done:.0%}"
            )
        if optimum := build.solver.distance(self.puzzle.start):
            return trn("Fewest: {n} move", "Fewest: {n} moves", optimum)
        return tr("The start is already the goal, so this earns nothing.")

    def _edit(self, draft: Draft) -> None:
        self.draft = draft
        self.put_disk_back()
        self._entry.set(draft.code)
        self._check()

    def _paste(self) -> None:
        self._enter(self.context.paste())

    def _enter(self, code: str) -> None:
        self._entry.set(code)
        self._read_code()

    def _read_code(self) -> None:
        """A daily result pasted whole ends in its code."""
        if "Code:" in self._entry.text:
            self._entry.set(self._entry.text.rpartition("Code:")[2].strip())
        self.put_disk_back()
        self._check()

    def _check(self) -> None:
        """The field is the truth. A bad code stays in it, and the boards keep the last good one."""
        try:
            self.puzzle = Puzzle.parse(self._entry.text)
        except NotationError as error:
            self.puzzle, self._entry.complaint = None, str(error)
            self.context.solvers.cancel()
        else:
            self.draft, self._entry.complaint = Draft.of(self.puzzle), ""
            self._build = self.context.solvers.request(self.puzzle)
            self.progress.move_to(draft=self.puzzle.code)

    def _play(self) -> None:
        if self.puzzle:
            codes = dict.fromkeys([self.puzzle.code, *self.progress.place.recent.split()])
            self.progress.move_to(recent=" ".join(list(codes)[:_MOST_RECENT]))
            self.go.play_puzzle(self.puzzle)
