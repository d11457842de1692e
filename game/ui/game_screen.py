"""What the play screen and the win screen share, so that the board stays still between them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.play.game import Game, ScoredGame
from game.play.lessons import LessonGame, lessons
from game.play.naming import name_of, task_of
from game.puzzle.rule_sets import CLASSIC
from game.puzzle.words import counted
from game.ui.board.board import Board
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App


class Layout(NamedTuple):
    counter: Box
    stage: Box
    message: Box
    toolbar: Box


class GameScreen(Screen):
    def __init__(self, app: App, game: Game, board: Board) -> None:
        super().__init__(app)
        self.game = game
        self.board = board
        self.puzzle = game.puzzle
        if isinstance(game, LessonGame):
            self.name = "Learn", f"Lesson {game.lesson.number}"
        else:
            self.name = (
                name_of(game.attempt)
                if isinstance(game, ScoredGame)
                else ("Practice", counted(game.puzzle.disks, "disk"))
            )

    @property
    def title(self) -> str:
        return f"{', '.join(self.name)} — {self.game.attempt.moves} / {self.game.optimum} moves — Hanoi"

    @property
    def layout(self) -> Layout:
        toolbar, rest = self.page.cut_bottom(HEIGHT, gap=16 if self.wide else 10)
        message, rest = rest.cut_bottom(72, gap=22 if self.wide else 12)
        counter, stage = rest.cut_top(82, gap=4)
        return Layout(counter.at_most(240 if self.wide else 200), stage, message.at_most(980), toolbar)

    def board_box(self, stage: Box) -> Box:
        return stage.inset(52 if self.wide else 0, 0)

    def menu_button(self) -> Button:
        return Button("Menu", self.app.go.menu, box=self.header.cut_right(96 if self.wide else 76)[0])

    def wants_lessons(self) -> bool:
        """The lessons teach the classic rules, and are offered until all are done."""
        return self.game.puzzle.rules == CLASSIC and len(self.app.progress.lessons_done()) < len(lessons())

    def review(self) -> None:
        self.app.go.review_game(self.game, ", ".join(self.name))

    def draw_name(self, canvas: Canvas) -> None:
        game = self.game
        subtitle = game.lesson.name if isinstance(game, LessonGame) else task_of(game.puzzle)
        self.draw_heading(canvas, " · ".join(self.name), subtitle, right=self.layout.counter.x - 8)
