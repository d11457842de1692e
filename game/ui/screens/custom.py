"""The editor: make a puzzle, or bring its code."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.play.draft import Draft
from game.play.settings import Settings
from game.play.solver_cache import Build
from game.puzzle import RULES, NotationError, Position, Puzzle
from game.puzzle.words import counted
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.compat import pasted_text
from game.ui.controls.arranger import Arranger, Grip
from game.ui.controls.button import HEIGHT, Button, row_of
from game.ui.controls.choices import Segments
from game.ui.controls.control import Control
from game.ui.controls.field import Entry, Field
from game.ui.keys import Command
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_RULE_LABELS = {
    name: f"{name.title()}{' pegs' if len(rules.pegs) > 3 else ''}" for name, rules in RULES.items()
}


class Layout(NamedTuple):
    rules: Box
    disks: list[Box]
    cards: dict[str, Box]
    code: Box
    complaint: Box
    optimum: Box
    actions: Box


class CustomScreen(Screen):
    default_control = "Play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = Draft.of(Puzzle.parse(Settings().draft))
        self._entry = Entry(app.settings.draft)
        self._grips = {"Start": Grip(), "Goal": Grip()}
        self._random = Random()
        self._complaint = ""
        self._build: Build | None = None
        self._optimum_shown = ""

    @property
    def title(self) -> str:
        return "Custom puzzle — Hanoi"

    def shown(self) -> None:
        self._check()

    def controls(self) -> list[Control]:
        draft, layout, ready = self.draft, self._layout(), self.puzzle is not None
        disks, (fewer, _, more) = draft.start.disks, layout.disks
        controls: list[Control] = [
            Segments(
                "Rules",
                layout.rules,
                _RULE_LABELS,
                draft.rules.name,
                lambda name: self._edit(draft.with_rules(RULES[name])),
            ),
            Button(
                "−", lambda: self._edit(draft.with_disks(disks - 1)), Command.SLOWER, fewer, enabled=disks > 1
            ),
            Button(
                "+",
                lambda: self._edit(draft.with_disks(disks + 1)),
                Command.FASTER,
                more,
                enabled=disks < draft.rules.most_disks,
            ),
        ]
        controls += self._card_controls("Start", layout.cards["Start"], draft.start, draft.rules.pegs[0])
        controls += self._card_controls("Goal", layout.cards["Goal"], draft.goal, draft.rules.pegs[-1])
        _, field, copy, paste = layout.code.columns([48, layout.code.width - 258, 90, 90], gap=10)
        controls += [
            Field(
                "Type or paste a code", field, self._entry, self._read_code, self._play, bool(self._complaint)
            ),
            Button(
                "Copy",
                lambda: self.app.copy(self.draft.puzzle().code, "Puzzle code"),
                box=copy,
                enabled=ready,
            ),
            Button("Paste", self._paste, Command.PASTE, paste),
        ]
        actions = [
            Button("Watch", lambda: self.app.go.watch(self.draft.puzzle()), enabled=ready),
            Button("Play", self._play, primary=True, enabled=ready),
        ]
        return [*controls, *row_of(actions, layout.actions, "right"), self.back_button()]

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
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        by_keys = self.interaction.focused in self._grips
        how = (
            "↑ ↓ choose a disk, ← → move it."
            if by_keys
            else "Drag any disk to any peg, or bring a puzzle code."
        )
        self.draw_heading(canvas, "Custom puzzle", how)
        canvas.text(counted(self.draft.start.disks, "disk"), theme.LABEL, layout.disks[1], "center")
        for name, card in layout.cards.items():
            canvas.card(card)
            canvas.text(name, theme.HEADING, card.inset(18, 12).cut_top(32)[0])
        canvas.text("Code", theme.LABEL, layout.code.inset(4, 8))
        canvas.text(self._complaint, theme.NOTE.colored(theme.SLIP), layout.complaint)
        canvas.text(self._optimum_shown, theme.HEADING.colored(theme.GOLD), layout.optimum)

    def _card_controls(self, name: str, card: Box, position: Position, tower_peg: str) -> list[Control]:
        draft, arrange = self.draft, partial(self._arrange, name)
        top, board = card.inset(14, 12).cut_top(32, gap=6)
        shuffle, tower = top.cut_right(180)[0].columns([1, 1], gap=8)
        geometry = Geometry(board.cut_bottom(6)[1], draft.rules.pegs, position.disks, self.app.pixel)
        return [
            Arranger(name, geometry, draft.rules, position, self._grips[name], arrange),
            Button(
                "Shuffle",
                lambda: arrange(draft.shuffled(position, self._random)),
                box=shuffle,
                name=f"Shuffle {name}",
            ),
            Button(
                "Tower",
                lambda: arrange(Position.tower(position.disks, tower_peg)),
                box=tower,
                name=f"Tower {name}",
            ),
        ]

    def _layout(self) -> Layout:
        choices, rest = self.body.at_most(1400).cut_top(42, gap=12)
        bottom, rest = rest.cut_bottom(HEIGHT)
        complaint, rest = rest.cut_bottom(38)
        code, cards = rest.cut_bottom(42, gap=12)
        disks, rules = choices.cut_right(200, gap=20)
        start, goal = cards.rows(2, gap=14) if cards.height > cards.width else cards.columns([1, 1], gap=14)
        actions, optimum = bottom.cut_right(260, gap=10)
        rules = rules._replace(width=min(rules.width, 600))
        return Layout(
            rules,
            disks.columns([46, 100, 46], gap=4),
            {"Start": start, "Goal": goal},
            code,
            complaint.inset(4, 0),
            optimum,
            actions,
        )

    def _optimum(self) -> str:
        build = self._build
        if not (build and self.puzzle):
            return ""
        if not build.solver:
            return build.failure or f"Working out the optimum: {build.share_done:.0%}"
        if self.puzzle.start == self.puzzle.goal:
            return "The start is already the goal, so this earns nothing."
        return f"Optimum: {counted(build.solver.distance(self.puzzle.start), 'move')}"

    def _arrange(self, name: str, position: Position) -> None:
        self._edit(
            self.draft._replace(start=position) if name == "Start" else self.draft._replace(goal=position)
        )

    def _edit(self, draft: Draft) -> None:
        self.draft = draft
        self.put_disk_back()
        self._entry.set(draft.code)
        self._check()

    def _paste(self) -> None:
        self._entry.set(pasted_text().strip())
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
            self.puzzle, self._complaint = None, str(error)
            self.app.solvers.cancel()
        else:
            self.draft, self._complaint = Draft.of(self.puzzle), ""
            self._build = self.app.solvers.request(self.puzzle)
            self.app.progress.change(draft=self.puzzle.code)

    def _play(self) -> None:
        if self.puzzle:
            self.app.go.play(self.puzzle)
