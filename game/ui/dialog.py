"""A screen that is one card: a title, a few words, and a row of buttons."""

from game.text import tr
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.screen import Screen

_WIDTH = 640
_HEIGHT_WITHOUT_PICTURE = 246


class Dialog(Screen):
    """A card in the middle of the window. A subclass gives `heading`, `words` and `buttons`."""

    heading = ""
    """The card's title, in English. It is translated when it is drawn."""
    picture_height = 0
    """The room to leave for `draw_picture`."""

    def words(self) -> str:
        """Return the text under the heading, already translated."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Return the buttons along the bottom, from left to right."""
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        """Draw whatever goes between the words and the buttons. Set `picture_height` to make room."""

    def controls(self) -> list[Control]:
        return row_of(self.buttons(), self._inside.bottom_part(HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self._card)
        heading, rest = self._inside.cut_top(34, gap=styles.XS)
        words = rest.top_part(84)
        canvas.text(tr(self.heading), styles.TITLE.sized(24), heading, "center")
        canvas.text(self.words(), styles.BODY.colored(canvas.theme.secondary), words, "center")
        self.draw_picture(canvas, self.picture_box)

    @property
    def picture_box(self) -> Box:
        """The room for the picture, just above the buttons."""
        above_buttons = self._inside.without_bottom(HEIGHT, gap=styles.L)
        return above_buttons.bottom_part(self.picture_height)

    @property
    def _card(self) -> Box:
        return self.page.at_most(_WIDTH, _HEIGHT_WITHOUT_PICTURE + self.picture_height)

    @property
    def _inside(self) -> Box:
        return self._card.inset(styles.XL)
