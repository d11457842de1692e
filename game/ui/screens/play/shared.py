"""What the play screen and the win screen share, so that the board stays still between them."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.lesson import LessonMode
from game.modes.mode import Mode
from game.modes.standing import standing
from game.play.scoring import Aid
from game.text import tr
from game.ui.board.board import Board
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, styles, windows_lit
from game.ui.screen import Screen

_LONG_COUNT = 10_000


class Layout(NamedTuple):
    counter: Box
    stage: Box
    message: Box
    toolbar: Box


class GameScreen(Screen):
    def __init__(self, context: Context, mode: Mode, board: Board | None = None) -> None:
        super().__init__(context)
        self.mode, self.game = mode, mode.game
        self.puzzle = None if mode.races_the_clock else mode.puzzle  # a code to copy would be help
        self.board = board or self.new_board(mode.puzzle, mode.game.position, mode.game.solver, keys=True)
        self.chapter = mode.chapter
        lit = windows_lit(*standing(self.progress, mode.chapter)[:2]) if mode.chapter else 0
        self.scene = Scene(mode.chapter, lit) if mode.chapter else Scene(mode.name) if mode.name else None
        self.slot = None if mode.name else "unsaved game"

    @property
    def title(self) -> str:
        name, made, fewest = (
            self.mode.full_name(),
            str(self.game.attempt.moves),
            str(self.game.optimum),
        )
        return tr("{name} — {made} / {fewest} moves — Hanoi", name=name, made=made, fewest=fewest)

    def shown(self) -> None:
        self.mode.remember()

    @property
    def layout(self) -> Layout:
        toolbar, rest = self.page.cut_bottom(HEIGHT, gap=styles.L if self.wide else styles.S)
        message, rest = rest.cut_bottom(72, gap=styles.XL if self.wide else styles.L)
        if self.game.optimum >= _LONG_COUNT:  # it gets a row of its own, under the heading
            counter, stage = rest.without_top(HEIGHT).cut_top(76)
            return Layout(counter.at_most(1000), stage, message.at_most(980), toolbar)
        counter, stage = rest.cut_top(76, gap=styles.XS)
        return Layout(counter.at_most(320 if self.wide else 200), stage, message.at_most(980), toolbar)

    def board_box(self, stage: Box) -> Box:
        return stage.inset(stage.width * 0.08 if self.wide else 0, 0)

    def menu_button(self, extras: Callable[[], list[Button]] = list) -> Control:
        button = Button("menu", tr("Menu"), lambda: self.go.open("menu", self.puzzle, extras))
        return row_of([button], self.header, "right")[0]

    def learn(self) -> None:
        self.go.drop(every=True).play(LessonMode.next_to_do(self.progress))

    def review(self) -> None:
        game, name = self.game, self.mode.full_name()
        game.use(Aid.REVIEW)
        self.go.open("review", game.attempt, game.solver, name, None if game.attempt.solved else self.mode)

    def draw_name(self, canvas: Canvas) -> None:
        """It leaves the middle of the header to the counter, or to a win's stars."""
        right = self.header.center[0] - (168 if self.wide else 108)
        whole, short = " · ".join(self.mode.heading()), self.mode.heading()[1]
        self.draw_heading(
            canvas, whole if self.has_room_for(whole, right) else short, self.mode.subtitle(), right
        )
