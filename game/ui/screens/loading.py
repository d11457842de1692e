"""Waiting for a table of distances, so that every other screen gets a solver that is ready."""

from collections.abc import Callable

from game.puzzle import Puzzle
from game.solver import Solver
from game.text import mark_for_translation, tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog
from game.ui.drawing import Box, Canvas, styles


class LoadingScreen(Dialog):
    heading = mark_for_translation("Working out every position")
    picture_height = 40

    def __init__(self, context: Context, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        super().__init__(context)
        self._wanted, self._then, self._shown = puzzle, then, (0, "")
        self._build = context.solvers.request(puzzle)

    def shown(self) -> None:
        self._build = self.context.solvers.request(self._wanted)

    def words(self) -> str:
        return self._build.complaint() or tr(
            "No formula gives the best move here, so every position is tried."
        )

    def buttons(self) -> list[Button]:
        return [Button("back", tr("‹  Back"), self.go.back, Command.BACK)]

    def update(self, seconds: float) -> None:
        if (state := (int(100 * self._build.share_done), self.words())) != self._shown:
            self._shown = state
            self.redraw()
        if solver := self._build.solver:
            self.go.drop()
            self._then(solver)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        bar, figure = box.at_most(420).cut_top(8, gap=styles.XS)
        canvas.bar(bar, self._build.share_done, canvas.theme.accent)
        canvas.text(f"{self._build.share_done:.0%}", styles.SMALL_FIGURES, figure, "center")
