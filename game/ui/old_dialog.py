"""A screen that is one card: a title, a few words, perhaps a picture, and some buttons."""

from typing import NamedTuple

from game.text import tr
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.controls.grid import ButtonGrid
from game.ui.drawing import Box, Canvas, styles
from game.ui.old_screen import OldScreen

_WIDTH = 640
_HEADING = styles.TITLE.sized(24)
_LEAST_HEADING_HEIGHT = 34
_REGULAR_WORDS_HEIGHT = 84
_ABOVE_PICTURE = 14
_TALLEST_COMPACT_PICTURE = 208
_TALLEST_UNDER_WORDS = 100  # in a low window, a taller picture stands beside them


class Layout(NamedTuple):
    """Where a dialog's parts go."""

    card: Box
    heading: Box
    words: Box
    picture: Box
    buttons: Box


class Dialog(OldScreen):
    """A card in the middle of the window. A subclass gives `heading`, `words` and `buttons`.

    The card is as tall as its words need, and scrolls if the window is not.
    """

    heading = ""
    """The card's title, in English. It is translated when it is drawn."""
    picture_height = 0
    """The room to leave for `draw_picture`. A compact layout may give as little as 280 by 208."""

    def words(self) -> str:
        """Return the text under the heading, already translated."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Return the buttons along the bottom, from left to right."""
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        """Draw whatever goes with the words. Set `picture_height` to make room."""

    @property
    def body_height(self) -> float:
        # There is no header, so the card has that room too.
        return self._layout_from(0, 0).card.height - HEIGHT - styles.S

    @property
    def picture_box(self) -> Box:
        """The room for the picture, just above the buttons."""
        return self._layout().picture

    def spoken(self) -> list[str]:
        return [tr(self.heading), self.words()]

    def controls(self) -> list[Control]:
        box = self._layout().buttons
        if self._needs_grid(box.width):
            return ButtonGrid(self.buttons(), box.width).place(box)
        return row_of(self.buttons(), box)

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        canvas.card(layout.card)
        canvas.text(tr(self.heading), self._heading_style, layout.heading, "center")
        canvas.text(self.words(), styles.BODY.colored(canvas.theme.secondary), layout.words, "center")
        self.draw_picture(canvas, layout.picture)

    @property
    def _heading_style(self) -> styles.Style:
        return styles.TITLE if self.compact else _HEADING

    @property
    def _picture_room(self) -> float:
        if self.compact:
            return min(self.picture_height, _TALLEST_COMPACT_PICTURE)
        return self.picture_height

    def _layout(self) -> Layout:
        """Measure the card, and then lay it out in the middle of the page."""
        measured = self._layout_from(0, 0).card
        card = Box.around(self.page.center, measured.width, measured.height)
        return self._layout_from(card.x, card.y)

    def _layout_from(self, x: float, y: float) -> Layout:
        """Lay the parts out downward from the card's top left corner."""
        margin = styles.L if self.compact else styles.XL
        width = min(_WIDTH, self.page_width)
        top_edge = Box(x + margin, y + margin, width - 2 * margin, 0)
        heading_height = self.canvas.height_of(tr(self.heading), self._heading_style, top_edge.width)
        heading, rest = top_edge.cut_top(max(_LEAST_HEADING_HEIGHT, heading_height), gap=styles.XS)
        if self.low and self.picture_height > _TALLEST_UNDER_WORDS:
            words, picture = self._side_by_side(rest)
        else:
            words, picture = self._one_above_the_other(rest)
        buttons_top = picture.bottom + styles.L
        buttons = Box(rest.x, buttons_top, rest.width, self._buttons_height(rest.width))
        card = Box(x, y, width, buttons.bottom + margin - y)
        return Layout(card, heading, words, picture, buttons)

    def _one_above_the_other(self, room: Box) -> tuple[Box, Box]:
        height = self.canvas.height_of(self.words(), styles.BODY, room.width)
        if not self.compact:
            height = max(height, _REGULAR_WORDS_HEIGHT)
        words, rest = room.cut_top(height, gap=_ABOVE_PICTURE)
        return words, rest.top_part(self._picture_room)

    def _side_by_side(self, room: Box) -> tuple[Box, Box]:
        words, picture = room.columns([1, 1], gap=styles.L)
        words_height = self.canvas.height_of(self.words(), styles.BODY, words.width)
        height = max(words_height, self._picture_room)
        return words.top_part(height), picture.top_part(height)

    def _needs_grid(self, width: float) -> bool:
        """Tell whether the buttons are to fill the card's width, on as many rows as they need."""
        if self.compact:
            return True
        buttons = self.buttons()
        gaps = styles.S * (len(buttons) - 1)
        return sum(button.width for button in buttons) + gaps > width

    def _buttons_height(self, width: float) -> float:
        if self._needs_grid(width):
            return ButtonGrid(self.buttons(), width).height
        return HEIGHT
