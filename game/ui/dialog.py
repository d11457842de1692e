"""A screen that is one card: a title, a few words, and a row of buttons."""

from game.text import tr
from game.ui.controls import HEIGHT, Button, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.screen import Screen


class Dialog(Screen):
    heading = ""
    picture_height = 0

    def words(self) -> str:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        """Between the words and the buttons, if `picture_height` leaves room."""

    def controls(self) -> list[Control]:
        return row_of(self.buttons(), self._card.inset(styles.XL).bottom_part(HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        canvas.card(self._card)
        heading, rest = self._card.inset(styles.XL).cut_top(34, gap=styles.XS)
        words = rest.top_part(84)
        canvas.text(tr(self.heading), styles.TITLE.sized(24), heading, "center")
        canvas.text(self.words(), styles.BODY.colored(canvas.theme.secondary), words, "center")
        self.draw_picture(canvas, self.picture_box)

    @property
    def picture_box(self) -> Box:
        return (
            self._card.inset(styles.XL).without_bottom(HEIGHT, gap=styles.L).bottom_part(self.picture_height)
        )

    @property
    def _card(self) -> Box:
        return self.page.at_most(640, 246 + self.picture_height)
