"""Waiting for a table of distances, so that every other screen gets a solver that is ready."""

from collections.abc import Callable

from game.puzzle import Puzzle
from game.solver import Solver
from game.text import tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog, progress_bar
from game.ui.page import Page
from game.ui.screen import Screen


class LoadingScreen(Screen):
    """Shows a progress bar until the solver is ready, then closes and hands it to `then`.

    If the goal turns out to be out of reach, it stays open to say why.
    """

    def __init__(self, context: Context, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        super().__init__(context)
        self._wanted = puzzle
        self._then = then
        self._shown = (0, "")
        self._build = context.solvers.request(puzzle)

    def shown(self) -> None:
        self._build = self.context.solvers.request(self._wanted)
        self._redraw_if_changed()

    def view(self) -> Page:
        build = self._build
        buttons = [Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK)]
        if cause := build.why_unreachable():
            return dialog(tr("This puzzle cannot be solved"), cause, buttons=buttons)
        browser = self.context.frontend.browser
        if browser and build.download_failed:
            reload = Button("reload", tr("Reload"), lambda: browser.reload(self._wanted.code), primary=True)
            return dialog(tr("Working out every position"), build.complaint(), buttons=[*buttons, reload])
        words = build.complaint() or tr("No formula gives the best move here, so every position is tried.")
        return dialog(
            tr("Working out every position"), words, progress_bar(build.share_done), buttons=buttons
        )

    def update(self, seconds: float) -> None:
        self._redraw_if_changed()
        solver = self._build.solver
        if solver:
            self.go.drop()
            self._then(solver)

    def _redraw_if_changed(self) -> None:
        news = (int(100 * self._build.share_done), self._build.complaint())
        if news != self._shown:
            self._shown = news
            self.redraw()
