"""Waiting for a table of distances, so that every other screen gets a solver that is ready."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.play.solver_cache import Build
from game.puzzle import Puzzle
from game.solver import Solver
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import Button
from game.ui.dialog import Dialog
from game.ui.keys import Command

if TYPE_CHECKING:
    from game.ui.app import App


class LoadingScreen(Dialog):
    heading = "Working out every position"
    picture_height = 40

    def __init__(self, app: App, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        super().__init__(app)
        pegs = len(puzzle.rules.pegs)
        self.words = (
            f"On {pegs} pegs no formula gives the best move from every position, so hints need the distance "
            f"of all {pegs**puzzle.disks:,} of them."
        )
        self._wanted = puzzle
        self._then = then
        self._build: Build = app.solvers.request(puzzle)
        self._percent = 0

    def shown(self) -> None:
        self._build = self.app.solvers.request(self._wanted)

    def buttons(self) -> list[Button]:
        return [Button("‹  Back", self.app.go.back, Command.BACK)]

    def update(self, seconds: float) -> None:
        build = self._build
        if build.solver:
            self.app.go.drop()
            self._then(build.solver)
            return
        percent = int(100 * build.share_done)
        if percent != self._percent or build.failure not in (None, self.words):
            self._percent, self.words = percent, build.failure or self.words
            self.app.redraw()

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        bar, figure = box.at_most(420).cut_top(8, gap=6)
        canvas.bar(bar, self._percent / 100, theme.GOLD)
        canvas.text(f"{self._percent}%", theme.SMALL_FIGURES, figure, "center")
