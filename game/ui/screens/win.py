"""The finished board, the result, and what to do next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.play import daily
from game.play.game import Game, ScoredGame
from game.play.lessons import LessonGame, lessons
from game.play.levels import level_after, level_of
from game.play.naming import clock_time
from game.play.scoring import MOST_STARS, UNDOS_FOR_THREE_STARS
from game.puzzle.words import counted
from game.ui import theme
from game.ui.board.board import Board
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import Button, row_of
from game.ui.controls.control import Control
from game.ui.game_screen import GameScreen
from game.ui.keys import Command
from game.ui.panels import confetti
from game.ui.symbols import draw_star, draw_tick

if TYPE_CHECKING:
    from game.ui.app import App

_SECONDS_A_STAR = 0.22


class WinScreen(GameScreen):
    fades_in = False

    def __init__(self, app: App, game: Game, board: Board) -> None:
        super().__init__(app, game, board)
        self._tally = game.attempt.tally
        self._stars = self._tally.stars(game.optimum) if isinstance(game, ScoredGame) and game.optimum else 0
        self._streak = daily.streak(app.progress.days_won(), game.attempt.day) if game.attempt.day else 0
        self._offers_lessons = self._stars == 1 and self.wants_lessons()
        self._celebrated = 0.0 if self._stars or isinstance(game, LessonGame) else confetti.SECONDS
        self.default_control = self._buttons()[-1].name

    @property
    def title(self) -> str:
        return f"Solved — {super().title}"

    def shown(self) -> None:
        if isinstance(self.game, ScoredGame | LessonGame):
            self.app.progress.change(puzzle="", lesson="")

    def controls(self) -> list[Control]:
        return [*row_of(self._buttons(), self.layout.toolbar), self.back_button(), self.menu_button()]

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if not self.board.motion.busy and self._celebrated < confetti.SECONDS:
            if not self._celebrated:
                self.app.speaker.play("win")
            self._celebrated += confetti.SECONDS if self.app.settings.reduced_motion else max(seconds, 0.001)
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout
        board_box = self.board_box(layout.stage)
        self.board.draw(canvas, board_box)
        if 0 < self._celebrated < confetti.SECONDS:
            geometry = self.board.geometry(board_box)
            origin = Box.around(
                (geometry.peg_x(self.game.puzzle.goal.peg_of(1)), geometry.peg_top + 40), 0, 0
            )
            confetti.draw_confetti(canvas, origin, self._celebrated, 40 + 30 * self._stars)
        self.draw_name(canvas)
        award, headline = layout.counter.inset(0, -4).cut_top(46, gap=6)
        self._draw_award(canvas, award)
        title, remark = self._verdict()
        canvas.text(title, theme.TITLE.sized(26).colored(theme.GOLD), headline.inset(-100, 0), "center")
        canvas.text(remark, theme.BODY.colored(theme.SOFT), layout.stage.cut_top(24)[0], "center")
        self._draw_figures(canvas, layout.message.at_most(760))

    def _buttons(self) -> list[Button]:
        """The last is the one that Enter presses."""
        game, go = self.game, self.app.go
        choices: list[tuple[str, Callable[[], object], Command | None]] = []
        if game.optimum:
            choices += [("Review", self.review, Command.REVIEW), ("Again", self._again, Command.RESTART)]
        if game.attempt.day:
            result = daily.shared_result(game.attempt, game.optimum, self._streak)
            choices.append(("Copy result", partial(self.app.copy, result, "Result"), None))
        choices.append((*self._onward(), None))
        if self._offers_lessons:
            choices.append(("Learn the method", go.learn, None))
        return [Button(*choice, primary=choice is choices[-1]) for choice in choices]

    def _onward(self) -> tuple[str, Callable[[], object]]:
        game, go = self.game, self.app.go
        if isinstance(game, LessonGame):
            if later := lessons()[game.lesson.number :]:
                return "Next lesson", lambda: go.drop().lesson(later[0])
            return "On to the levels", lambda: go.levels(chapter="tower")
        level = level_of(game.puzzle) if isinstance(game, ScoredGame) else None
        if following := level and level_after(level):
            return "Next level", lambda: go.drop().play(following.puzzle)
        return "Done", go.back

    def _again(self) -> None:
        self.game.restart(self.app.today())
        self.app.go.drop().game(self.game)

    def _verdict(self) -> tuple[str, str]:
        game, tally = self.game, self._tally
        if not game.optimum:
            return "Nothing to do", "This puzzle starts at its goal, so it earns nothing."
        if isinstance(game, LessonGame):
            return "Lesson learned", game.lesson.moral
        if not self._stars:
            return "Practice finished", "Practice earns no stars and sets no record."
        over = tally.moves - game.optimum
        if self._stars == MOST_STARS:
            flawless = tally.flawless(game.optimum)
            remark = (
                "The optimum, with no help of any kind."
                if flawless
                else "With no undo and no map, it would be flawless."
            )
            return "Flawless!" if flawless else "Perfect!", remark
        if tally.assisted:
            return "Solved with help", "An assisted finish earns one star, and sets no best moves or time."
        if over:
            return "Solved!", f"{counted(over, 'move')} over the optimum. Review shows where."
        return "Solved!", f"Three stars need no hint, and at most {UNDOS_FOR_THREE_STARS} undos."

    def _draw_award(self, canvas: Canvas, box: Box) -> None:
        if not self._stars:
            canvas.dot(box.center, 42, theme.GOOD if self.game.optimum else theme.DIM)
            draw_tick(canvas, box.center, 20, theme.INK)
            return
        for index, cell in enumerate(box.at_most(168).columns([1] * MOST_STARS)):
            grown = min(1, self._celebrated / _SECONDS_A_STAR - index) if index < self._stars else 0
            if grown < 1:
                draw_star(canvas, cell.center, 46, theme.UNEARNED)
            if grown > 0:
                draw_star(canvas, cell.center, round(46 * grown * (3 - 2 * grown)) or 1)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        tally = self._tally
        figures = {
            "MOVES": f"{tally.moves:,}",
            "OPTIMUM": f"{self.game.optimum:,}",
            "TIME": clock_time(tally.seconds),
        }
        if self._streak:
            figures["STREAK"] = counted(self._streak, "day")
        figures["HELP USED"] = tally.help_used
        canvas.panel(box, theme.PANEL, theme.LINE, radius=16)
        cells = box.inset(12, 11).columns([max(10, len(value)) for value in figures.values()], gap=8)
        for (name, value), cell in zip(figures.items(), cells, strict=True):
            upper, lower = cell.cut_top(18, gap=2)
            canvas.text(name, theme.OVERLINE, upper, "center")
            canvas.text(value, theme.TITLE, lower, "center")
