"""The home screen's large buttons, which have a second line."""

from game.ui.controls import Button, Look, lit
from game.ui.drawing import Canvas, styles

_WORDS_HEIGHT = 48
_LABEL_HEIGHT = 27
_SECOND_LINE = 16


class Tile(Button):
    """A way to play, such as the daily, with a note on how it stands."""

    radius = 16

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.panel(self.box, lit(canvas, theme.panel, look), theme.border, self.radius)
        upper, lower = self.box.inset(styles.M, styles.S).cut_top(_LABEL_HEIGHT)
        canvas.text(self.label, styles.HEADING, upper)
        canvas.text(self._note, styles.NOTE, lower)


class ContinueTile(Tile):
    """The brightest thing on the screen, with a play symbol at its end."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink = canvas.theme.on_accent
        canvas.panel(self.box, lit(canvas, canvas.theme.accent, look), radius=self.radius)
        symbol, words = self.box.inset(styles.XL, 0).cut_right(18, gap=styles.M)
        x, y = symbol.center
        canvas.polygon([(x - 7, y - 11), (x + 8, y), (x - 7, y + 11)], ink, rounding=2)
        height = _WORDS_HEIGHT
        if canvas.width_of(self._note, styles.NOTE) > words.width:
            height += _SECOND_LINE
        upper, lower = words.at_most(words.width, height).cut_top(_LABEL_HEIGHT)
        canvas.text(self.label, styles.TITLE.sized(22).colored(ink), upper)
        canvas.text(self._note, styles.NOTE.colored(ink), lower)
