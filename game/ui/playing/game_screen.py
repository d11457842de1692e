"""The layout that play, a win and Rush share, so that the board stays still between them."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.mode import Heading
from game.play.game import Game
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Control, SignButton, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.screen import Screen

_LONG_COUNT = 10_000
_COUNTER_HEIGHT = 76
_MESSAGE_HEIGHT = 96
_WIDEST_MESSAGE = 1090
_CLOCK_WIDTH = 66


class Layout(NamedTuple):
    """The bands of a game's screen, from the top down."""

    counter: Box
    stage: Box
    message: Box
    toolbar: Box


class GameScreen(Screen):
    """A screen with a game on it."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game

    def heading(self) -> Heading:
        """Name the game."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return tr(
            "{name} — {made} / {fewest} moves — Hanoi",
            name=self.heading().full_name,
            made=str(self.game.attempt.moves),
            fewest=str(self.game.optimum),
        )

    @property
    def layout(self) -> Layout:
        toolbar, rest = self.page.cut_bottom(HEIGHT, gap=styles.M if self.wide else styles.S)
        message, rest = rest.cut_bottom(_MESSAGE_HEIGHT, gap=styles.L if self.wide else styles.M)
        if self.game.optimum >= _LONG_COUNT:
            # So long a count gets a row of its own, under the heading.
            counter, stage = rest.without_top(HEIGHT).cut_top(_COUNTER_HEIGHT)
            counter_width = 1000
        else:
            counter, stage = rest.cut_top(_COUNTER_HEIGHT, gap=styles.XS)
            counter_width = 320 if self.wide else 200
        return Layout(counter.at_most(counter_width), stage, message.at_most(_WIDEST_MESSAGE), toolbar)

    @property
    def board_box(self) -> Box:
        """Where the board is drawn, while no panel stands beside it."""
        stage = self.layout.stage
        if self.wide:
            return stage.inset(stage.width * 0.08, 0)
        return stage

    @property
    def columns_area(self) -> Box:
        """Where the pointer reaches a peg: the outer columns run to the window's edges."""
        return self.layout.stage._replace(x=0, width=self.canvas.box.width)

    @property
    def clock_box(self) -> Box:
        beside_the_menu = self.header.without_right(self.menu_button().box.width, gap=styles.M)
        return beside_the_menu.right_part(_CLOCK_WIDTH).at_most(_CLOCK_WIDTH, 32)

    def menu_button(self, tools: Callable[[], list[Button]] = to.no_tools) -> Control:
        """Return the button in the top right corner. `tools` gives buttons that wait in the menu."""
        kind = SignButton if self.compact else Button
        button = kind("menu", tr("Menu"), lambda: self.go.open(to.Menu(self.puzzle, tools)))
        row_of([button], self.header, "right")
        return button

    def draw_name(self, canvas: Canvas, subtitle: str) -> None:
        """Write the heading, leaving the middle of the header to the counter or to a win's stars."""
        middle, _ = self.header.center
        right = middle - (168 if self.wide else 108)
        heading = self.heading()
        title = f"{heading.group} · {heading.part}"
        if not self.has_room_for(title, right):
            title = heading.part
        self.draw_heading(canvas, title, subtitle, right)
