"""The editor: make a puzzle, or bring its code."""

from functools import partial
from typing import NamedTuple

from game.play.draft import Draft
from game.play.solver_cache import Build
from game.puzzle import NotationError, Puzzle
from game.storage.place import Place
from game.text import tr, trn
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, Entry, Field, Label, row_of
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.drawing.glyphs import showable
from game.ui.panels.disk_stepper import disk_stepper
from game.ui.screen import Screen
from game.ui.screens.editor.cards import Cards, draw_card
from game.ui.screens.editor.rule_choices import base_choice, piece_choices

_ROW_HEIGHT = 42
_LONGEST_RECENT_CODE = 15
_BEFORE_A_SHARED_CODE = "Code:"


class Layout(NamedTuple):
    """The editor's rows, from the top down."""

    base: Box
    pieces: Box
    start: Box
    goal: Box
    code: Box
    complaint: Box
    bottom: Box


class EditorScreen(Screen):
    """The code in its field is the truth. A bad code stays there, while the boards keep the last good one."""

    default_control = "play"
    scene = Scene("custom")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = Draft.of(Puzzle.parse(Place().draft))
        self._entry = Entry(self.progress.place.draft)
        self._cards = Cards(self._edit)
        self._build: Build | None = None
        self._optimum_shown = ""
        self._complaint_shown = ""

    @property
    def title(self) -> str:
        return tr("Custom puzzle — Hanoi")

    def shown(self) -> None:
        self._check_code()

    def controls(self) -> list[Control]:
        layout = self._layout()
        pixel = self.canvas.pixel
        return [
            *row_of([base_choice(self.draft, self._edit)], layout.base),
            *row_of(piece_choices(self.draft, self._edit), layout.pieces),
            *self._disk_stepper(),
            *self._cards.start_controls(layout.start, self.draft, pixel),
            *self._cards.goal_controls(layout.goal, self.draft, pixel),
            *row_of(self._code_controls(), layout.code),
            *self._recent_codes(layout.complaint),
            *self._watch_and_play(layout.bottom),
            self.back_button(),
        ]

    def handle_command(self, command: Command) -> bool:
        if command is Command.BACK and self._cards.holds_a_disk:
            self.put_disk_back()
            return True
        return False

    def put_disk_back(self) -> None:
        self._cards.let_go()

    def update(self, seconds: float) -> None:
        optimum = self._describe_optimum()
        complaint = self._complaint
        if optimum != self._optimum_shown or complaint != self._complaint_shown:
            self._complaint_shown = complaint
            self._optimum_shown = optimum
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        how = tr("Drag any disk to any peg, or type a code.")
        if self._cards.is_board(self.interaction.focused):
            how = tr("↑ ↓ choose a disk, ← → move it.")
        self.draw_heading(canvas, tr("Custom puzzle"), how, right=self._disk_stepper()[0].box.x - styles.S)
        draw_card(canvas, layout.start, tr("Start", "the first position"))
        draw_card(canvas, layout.goal, tr("Goal"))
        canvas.text(self._complaint, styles.NOTE.colored(canvas.theme.bad), layout.complaint)
        first_button = self._watch_and_play(layout.bottom)[0]
        beside_the_buttons = layout.bottom.left_part(first_button.box.x - layout.bottom.x)
        canvas.text(self._optimum_shown, styles.HEADING.colored(canvas.theme.accent), beside_the_buttons)

    def _disk_stepper(self) -> list[Control]:
        def choose(disks: int) -> None:
            self._edit(self.draft.with_disks(disks))

        stepper = disk_stepper(self.draft.start.disks, self.draft.rules.most_disks, choose)
        return row_of(stepper, self.header, "right")

    def _code_controls(self) -> list[Control]:
        return [
            Label("code label", tr("Code")),
            Field("code", tr("Type or paste a code"), self._entry, self._read_code, self._play),
            Button("copy", tr("Copy"), lambda: self.context.copy(self.draft.code), enabled=self._playable),
            Button("paste", tr("Paste"), lambda: self._enter(self.context.paste()), Command.PASTE),
        ]

    def _recent_codes(self, row: Box) -> list[Control]:
        """Return a button for each code that was played lately. A complaint takes their place."""
        codes = self.progress.place.recent
        if self._complaint or not codes:
            return []
        controls: list[Control] = [Label("recent", tr("Recent"))]
        for index, code in enumerate(codes):
            controls.append(Button(f"recent {index}", _shortened(code), partial(self._enter, code)))
        return row_of(controls, row.inset(0, styles.XS), "left")

    def _watch_and_play(self, row: Box) -> list[Control]:
        watch = Button("watch", tr("Watch"), self._watch, enabled=self._playable)
        play = Button("play", tr("Play"), self._play, primary=True, enabled=self._playable)
        return row_of([watch, play], row, "right")

    def _layout(self) -> Layout:
        base, rest = self.body.at_most(1400).cut_top(_ROW_HEIGHT, gap=styles.S)
        pieces, rest = rest.cut_top(_ROW_HEIGHT, gap=styles.M)
        bottom, rest = rest.cut_bottom(HEIGHT)
        complaint, rest = rest.cut_bottom(_ROW_HEIGHT)
        code, cards = rest.cut_bottom(_ROW_HEIGHT, gap=styles.M)
        if cards.height > cards.width:
            start, goal = cards.rows(2, gap=styles.M)
        else:
            start, goal = cards.columns([1, 1], gap=styles.M)
        return Layout(base, pieces, start, goal, code, complaint.inset(styles.XS, 0), bottom)

    @property
    def _playable(self) -> bool:
        return self.puzzle is not None and not self._complaint

    @property
    def _complaint(self) -> str:
        """Why the puzzle cannot be played, if it cannot. An unreachable goal is known only after a search."""
        if self.puzzle is None or self._build is None:
            return self._entry.complaint
        return self._build.why_unreachable()

    def _describe_optimum(self) -> str:
        build = self._build
        if build is None or self.puzzle is None or self._complaint:
            return ""
        if complaint := build.complaint():
            return complaint
        if build.solver is None:
            return tr("Working out the fewest moves: {done}", done=f"{build.share_done:.0%}")
        optimum = build.solver.distance(self.puzzle.start)
        if optimum == 0:
            return tr("The start is already the goal, so this earns nothing.")
        return trn("Fewest: {n} move", "Fewest: {n} moves", optimum)

    def _edit(self, draft: Draft) -> None:
        self.draft = draft
        self._enter(draft.code)

    def _enter(self, code: str) -> None:
        self._entry.set(code)
        self._read_code()

    def _read_code(self) -> None:
        """A daily's result that is pasted whole ends in its code."""
        _, marker, code = self._entry.text.rpartition(_BEFORE_A_SHARED_CODE)
        if marker:
            self._entry.set(code.strip())
        self.put_disk_back()
        self._check_code()

    def _check_code(self) -> None:
        try:
            self.puzzle = Puzzle.parse(self._entry.text)
        except NotationError as error:
            self.puzzle = None
            self._entry.complaint = str(error)
            self.context.solvers.cancel()
            return
        self.draft = Draft.of(self.puzzle)
        self._entry.complaint = ""
        self._build = self.context.solvers.request(self.puzzle)
        self.progress.keep_draft(self.puzzle.code)

    def _watch(self) -> None:
        if self.puzzle and self._playable:
            self.go.watch(self.puzzle)

    def _play(self) -> None:
        if self.puzzle and self._playable:
            self.progress.note_recent(self.puzzle.code)
            self.go.play_puzzle(self.puzzle)


def _shortened(code: str) -> str:
    label = showable(code)
    if len(label) <= _LONGEST_RECENT_CODE:
        return label
    return f"{label[: _LONGEST_RECENT_CODE - 3]}..."
