"""The home screen's large buttons, which have a second line."""

from game.ui.controls import Button, Look, lit
from game.ui.drawing import Box, Canvas, styles

_WORDS_HEIGHT = 48
_LABEL_HEIGHT = 27


class Tile(Button):
    """A way to play, such as the daily, with a note on how it stands."""

    radius = 16

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.panel(self.box, lit(canvas, theme.panel, look), theme.border, self.radius)
        upper, lower = self._words(margin=styles.M).cut_top(_LABEL_HEIGHT)
        canvas.text(self.label, styles.HEADING, upper)
        canvas.text(self._note, styles.NOTE, lower)

    def _words(self, margin: float) -> Box:
        return self.box.inset(margin, 0).at_most(self.box.width, _WORDS_HEIGHT)


class ContinueTile(Tile):
    """The brightest thing on the screen, with a play symbol at its end."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink = canvas.theme.on_accent
        canvas.panel(self.box, lit(canvas, canvas.theme.accent, look), radius=self.radius)
        symbol, words = self._words(margin=styles.XL).cut_right(18, gap=styles.M)
        x, y = symbol.center
        canvas.polygon([(x - 7, y - 11), (x + 8, y), (x - 7, y + 11)], ink, rounding=2)
        upper, lower = words.cut_top(_LABEL_HEIGHT)
        canvas.text(self.label, styles.TITLE.sized(22).colored(ink), upper)
        canvas.text(self._note, styles.NOTE.colored(ink), lower)
