"""A screen that is one card: a title, a few words, and a row of buttons."""

from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button, row_of
from game.ui.controls.control import Control
from game.ui.screen import Screen


class Dialog(Screen):
    heading = ""
    words = ""
    picture_height = 0

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        """Between the words and the buttons, if `picture_height` leaves room."""

    def controls(self) -> list[Control]:
        return row_of(self.buttons(), self._card.inset(28).cut_bottom(HEIGHT)[0])

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self._card)
        heading, rest = self._card.inset(28).cut_top(34, gap=6)
        words, rest = rest.cut_top(84, gap=6)
        canvas.text(self.heading, theme.TITLE.sized(24), heading, "center")
        canvas.text(self.words, theme.BODY.colored(theme.SOFT), words, "center")
        self.draw_picture(canvas, rest.cut_top(self.picture_height)[0])

    @property
    def _card(self) -> Box:
        return self.page.at_most(640, 246 + self.picture_height)
