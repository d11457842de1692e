"""Every way from one screen to another. The level screen is always at the bottom of the stack.

A screen that the game cannot start on is imported when it is first opened, to keep the launch short.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from game.play.attempt import Attempt
from game.play.daily import daily_attempt, daily_puzzle
from game.play.game import Game, Practice, ScoredGame
from game.play.lessons import Lesson, LessonGame, lessons
from game.play.review import Review
from game.puzzle import NotationError, Puzzle
from game.solver import Solver
from game.ui.board.board import Board
from game.ui.game_screen import GameScreen
from game.ui.screen import Screen
from game.ui.screens.levels import LevelsScreen
from game.ui.screens.play import PlayScreen

if TYPE_CHECKING:
    from game.ui.app import App


class Navigator:
    def __init__(self, app: App) -> None:
        self._app = app
        self.stack: list[Screen] = [LevelsScreen(app)]

    @property
    def back_leads_to_levels(self) -> bool:
        return len(self.stack) == 2

    def push(self, screen: Screen) -> None:
        self.stack[-1].interaction.cancel()
        self.stack.append(screen)
        self._show_top()

    def drop(self) -> Navigator:
        """Remove the top screen without showing the one beneath, on the way to another."""
        self.stack.pop()
        return self

    def back(self) -> None:
        self._app.solvers.cancel()
        self.stack.pop()
        self._show_top()

    def levels(self, chapter: str | None = None) -> None:
        self._app.progress.change(chapter=chapter or self._app.settings.chapter)
        del self.stack[1:]
        self._show_top()

    def resume(self) -> None:
        """Go to where the player last was."""
        settings = self._app.settings
        for lesson in lessons():
            if lesson.id == settings.lesson:
                return self.lesson(lesson, settings.lesson_moves)
        with suppress(NotationError):
            return self.play(Puzzle.parse(settings.puzzle))
        return self.levels()

    def play(self, puzzle: Puzzle, day: date | None = None) -> None:
        progress = self._app.progress

        def begin(solver: Solver) -> None:
            attempt = daily_attempt(progress, puzzle, day) if day else progress.unfinished(puzzle)
            self.game(ScoredGame(attempt or Attempt(puzzle), solver, progress))

        self._with_solver(puzzle, begin)

    def game(self, game: Game) -> None:
        self.push(PlayScreen(self._app, game))

    def win(self, game: Game, board: Board) -> None:
        from game.ui.screens.win import WinScreen

        self.push(WinScreen(self._app, game, board))

    def practise(self, practice: Practice) -> None:
        """It takes the place of any practice that it came from, so that Back always leads out."""
        for index, screen in enumerate(self.stack):
            if isinstance(screen, GameScreen) and isinstance(screen.game, Practice):
                del self.stack[index:]
                break
        self.game(practice)

    def daily(self) -> None:
        today = self._app.today()
        self.play(daily_puzzle(today), today)

    def lesson(self, lesson: Lesson, moves_made: int = 0) -> None:
        self.game(LessonGame(lesson, self._app.progress, moves_made))

    def learn(self) -> None:
        """The first lesson that is still to do."""
        done = self._app.progress.lessons_done()
        del self.stack[1:]
        self.lesson(next((lesson for lesson in lessons() if lesson.id not in done), lessons()[0]))

    def watch(self, puzzle: Puzzle) -> None:
        self._with_solver(puzzle, lambda solver: self._replay(puzzle, solver, None))

    def solve(self, game: Game) -> None:
        self._replay(Puzzle(game.puzzle.rules, game.position, game.puzzle.goal), game.solver, game)

    def review(self, attempt: Attempt, name: str) -> None:
        self._with_solver(attempt.puzzle, lambda solver: self._review(Review(attempt, solver), name))

    def review_game(self, game: Game, name: str) -> None:
        self._review(Review(game.attempt, game.solver, None if game.attempt.solved else game), name)

    def custom(self) -> None:
        from game.ui.screens.custom import CustomScreen

        self.push(CustomScreen(self._app))

    def legend(self) -> None:
        from game.ui.screens.legend import LegendScreen

        self.push(LegendScreen(self._app))

    def menu(self) -> None:
        from game.ui.screens.menu import MenuScreen

        self.push(MenuScreen(self._app, self.stack[-1].puzzle))

    def confirm_reset(self) -> None:
        from game.ui.screens.reset import ResetScreen

        self.push(ResetScreen(self._app))

    def help(self) -> None:
        from game.ui.screens.help import HelpScreen

        if not isinstance(self.stack[-1], HelpScreen):
            self.push(HelpScreen(self._app))

    def _replay(self, puzzle: Puzzle, solver: Solver, game: Game | None) -> None:
        from game.ui.screens.replay import ReplayScreen

        self.push(ReplayScreen(self._app, puzzle, solver, game))

    def _review(self, review: Review, name: str) -> None:
        from game.ui.screens.review import ReviewScreen

        self.push(ReviewScreen(self._app, review, name))

    def _with_solver(self, puzzle: Puzzle, then: Callable[[Solver], None]) -> None:
        build = self._app.solvers.request(puzzle)
        if build.solver:
            then(build.solver)
        else:
            from game.ui.screens.loading import LoadingScreen

            self.push(LoadingScreen(self._app, puzzle, then))

    def _show_top(self) -> None:
        self._app.redraw()
        self.stack[-1].shown()
