"""The layout that play, a win and Rush share, so that the board stays still between them."""

from collections.abc import Callable

from game.modes.mode import Heading
from game.play.game import Game
from game.text import language, tr, trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Control, row_of
from game.ui.drawing import Align, Box, Canvas, styles
from game.ui.playing.layout import Layout, low_layout, regular_layout, upright_layout
from game.ui.screen import Screen

_LONG_COUNT = 10_000
_NAME_HEIGHT = 26
_TWO_LINES = 38


class GameScreen(Screen):
    """A screen with a game on it."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self._layouts: dict[tuple[Canvas, str, float], Layout] = {}

    def heading(self) -> Heading:
        """Name the game."""
        raise NotImplementedError

    @property
    def name(self) -> str:
        """What the heading calls the game."""
        return self.heading().part

    @property
    def title(self) -> str:
        return trn(
            "{name} — {made} / {fewest} move — Hanoi",
            "{name} — {made} / {fewest} moves — Hanoi",
            self.game.optimum,
            name=self.heading().full_name,
            made=str(self.game.attempt.moves),
            fewest=str(self.game.optimum),
        )

    @property
    def layout(self) -> Layout:
        """Where the parts go. A frame asks a dozen times, so the latest answer is kept."""
        asked = (self.canvas, language(), self.scrolling.offset)
        if asked not in self._layouts:
            self._layouts = {asked: self._lay_out()}
        return self._layouts[asked]

    def _lay_out(self) -> Layout:
        between_buttons = self.heading_room().without_right(self.menu_button().box.width, gap=styles.M)
        if self.upright:
            return upright_layout(self.page, between_buttons.inset(-styles.XS, 0))
        if self.low:
            return low_layout(self.page, between_buttons)
        long_count = self.game.optimum >= _LONG_COUNT
        return regular_layout(self.page, between_buttons, wide=self.wide, long_count=long_count)

    @property
    def has_side_margins(self) -> bool:
        """Whether the board leaves room on either side of it."""
        return self.wide and not self.compact

    @property
    def board_box(self) -> Box:
        """Where the board is drawn, while no panel stands beside it."""
        stage = self.layout.stage
        if self.has_side_margins:
            return stage.inset(stage.width * 0.08, 0)
        return stage

    @property
    def columns_area(self) -> Box:
        """Where the pointer reaches a peg: the outer columns run to the window's edges."""
        stage = self.layout.stage
        if self.low:  # the message stands on the right
            return stage._replace(x=0, width=stage.right)
        return stage._replace(x=0, width=self.canvas.box.width)

    @property
    def clock_box(self) -> Box:
        return self.layout.clock

    def menu_button(self, tools: Callable[[], list[Button]] = to.no_tools) -> Control:
        """Return the button in the top right corner. `tools` gives buttons that wait in the menu."""
        button = self.header_button("menu", tr("Menu"), lambda: self.go.open(to.Menu(self.puzzle, tools)))
        row_of([button], self.header, "right")
        return button

    def draw_name(self, canvas: Canvas, subtitle: str) -> None:
        """Write the game's name, and under it a subtitle if there is one."""
        room = self.layout.heading
        align: Align = "center" if self.upright else "left"
        name = self.name
        if not subtitle:
            canvas.text(name, styles.TITLE, room, align)
            return
        upper, lower = room.cut_top(_NAME_HEIGHT)
        canvas.text(name, styles.TITLE, upper, align)
        if canvas.width_of(subtitle, styles.NOTE) > lower.width:
            lower = lower._replace(height=_TWO_LINES)
        canvas.text(subtitle, styles.NOTE, lower, align)
