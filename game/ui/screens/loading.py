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
    """Shows a progress bar until the solver is ready, then closes and hands it to `then`.

    If the goal turns out to be out of reach, it stays open to say why.
    """

    heading = mark_for_translation("Working out every position")
    picture_height = 40

    def __init__(self, context: Context, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        super().__init__(context)
        self._wanted = puzzle
        self._then = then
        self._percent_shown = 0
        self._words_shown = ""
        self._build = context.solvers.request(puzzle)

    def shown(self) -> None:
        self._build = self.context.solvers.request(self._wanted)
        self._redraw_if_changed()

    def words(self) -> str:
        complaint = self._build.complaint()
        if complaint:
            return complaint
        return tr("No formula gives the best move here, so every position is tried.")

    def buttons(self) -> list[Button]:
        return [Button("back", tr("‹  Back"), self.go.back, Command.BACK)]

    def update(self, seconds: float) -> None:
        self._redraw_if_changed()
        solver = self._build.solver
        if solver:
            self.go.drop()
            self._then(solver)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        if self._build.why_unreachable():
            return
        bar, figure = box.at_most(420).cut_top(8, gap=styles.XS)
        canvas.bar(bar, self._build.share_done, canvas.theme.accent)
        canvas.text(f"{self._build.share_done:.0%}", styles.SMALL_FIGURES, figure, "center")

    def _redraw_if_changed(self) -> None:
        percent = int(100 * self._build.share_done)
        words = self.words()
        if self._build.why_unreachable():
            self.heading = mark_for_translation("This puzzle cannot be solved")
        if percent != self._percent_shown or words != self._words_shown:
            self._percent_shown = percent
            self._words_shown = words
            self.redraw()
