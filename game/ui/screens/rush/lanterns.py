"""Rush's lives, as paper lanterns. One that has gone out is hollow and crossed, so colour is not needed."""

from typing import NamedTuple

from game.ui.drawing import Box, Canvas, Color, Point, Size
from game.ui.drawing.theme import color_of

_WIDTH = 32
_HEIGHT = 42
_PITCH = 38
_GLOW_SIZE = 70
_FLAME = color_of("ffb45a")
_OUTLINE = "M2 11 Q2 2 16 2 Q30 2 30 11 Q29 24 24 38 Q16 42 8 38 Q3 24 2 11 Z"
_CROSS = "M11 14 L21 24 M21 14 L11 24"
_PAPER = (
    f'<linearGradient id="paper" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{_HEIGHT}">'
    '<stop offset="0" stop-color="#f08c3a"/><stop offset="1" stop-color="#ffe7a8"/>'
    "</linearGradient>"
)


class _Lantern(NamedTuple):
    """The picture of one lantern."""

    lit: bool
    edge: Color

    def svg(self, size: Size) -> str:
        width, height = size
        stroke = f'stroke="#{bytes(self.edge).hex()}" stroke-width="1.6" stroke-linecap="round"'
        if self.lit:
            shapes = f'<defs>{_PAPER}</defs><path d="{_OUTLINE}" fill="url(#paper)" {stroke}/>'
        else:
            shapes = f'<path d="{_OUTLINE} {_CROSS}" fill="none" {stroke}/>'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {_WIDTH} {_HEIGHT}">{shapes}</svg>'
        )


def draw_lanterns(canvas: Canvas, box: Box, lit: int, count: int) -> None:
    """Draw a row of lanterns, of which the first `lit` still burn."""
    cells = box.at_most(_PITCH * count).columns([1] * count)
    for index, cell in enumerate(cells):
        if index < lit:
            canvas.glow(Box.around(cell.center, _GLOW_SIZE, _GLOW_SIZE), _FLAME, opacity=0.3)
            _draw_lantern(canvas, cell.center, _Lantern(lit=True, edge=canvas.theme.accent))
        else:
            _draw_lantern(canvas, cell.center, _Lantern(lit=False, edge=canvas.theme.muted))


def _draw_lantern(canvas: Canvas, center: Point, lantern: _Lantern) -> None:
    canvas.picture(Box.around(center, _WIDTH, _HEIGHT), lantern)
