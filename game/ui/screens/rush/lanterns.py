"""Rush's lives, as a row of paper lanterns."""

from game.ui.drawing import Box, Canvas
from game.ui.playing.lights import Lantern

_PITCH = 38


def draw_lanterns(canvas: Canvas, box: Box, lit: int, count: int) -> None:
    """Draw a row of lanterns, of which the first `lit` still burn."""
    burning = Lantern(lit=True, edge=canvas.theme.accent)
    gone_out = Lantern(lit=False, edge=canvas.theme.muted)
    cells = box.at_most(_PITCH * count).columns([1] * count)
    for index, cell in enumerate(cells):
        lantern = burning if index < lit else gone_out
        lantern.draw(canvas, cell.center)
