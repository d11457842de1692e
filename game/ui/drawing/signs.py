"""The signs on the tools' buttons, as strokes in a square that reaches 9 units each way from its middle."""

import math

from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Color

SIGN_SIZE = 20
Stroke = tuple[Point, ...]
Sign = tuple[Stroke, ...]
_POINTS_OF_AN_ARC = 16


def _arc(center: Point, radius: float, start: float, end: float) -> Stroke:
    """Return part of a circle. Its angles are degrees, clockwise from the right."""
    x, y = center
    shares = [index / _POINTS_OF_AN_ARC for index in range(_POINTS_OF_AN_ARC + 1)]
    angles = [math.radians(start + (end - start) * share) for share in shares]
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


UNDO: Sign = (((-7, -2.5), *_arc((2.5, 2.25), 4.75, -90, 90), (-2, 7)), ((-3, -7), (-7.5, -2.5), (-3, 2)))
RESTART: Sign = (_arc((0, 0.5), 7, 20, 315), ((6, -8), (5.5, -3.6), (1.2, -4)))
QUESTION: Sign = ((*_arc((0, -3.5), 4.2, 180, 410), (0, 1.6), (0, 3)), ((0, 7.4), (0, 7.6)))
BULB: Sign = (((-2.4, 4.5), *_arc((0, -2.6), 5.4, 125, 415), (2.4, 4.5), (-2.4, 4.5)), ((-2, 8), (2, 8)))
ARROW: Sign = (((-7.5, 0), (7, 0)), ((1.5, -5.5), (7, 0), (1.5, 5.5)))
PLAY: Sign = (((-5, -7.5), (7, 0), (-5, 7.5), (-5, -7.5)),)
LENS: Sign = (_arc((-1.5, -1.5), 5.6, 0, 360), ((3, 3), (7.5, 7.5)))
FLAG: Sign = (((-5.5, 8), (-5.5, -7.5), (7, -3.5), (-5.5, 1)),)
BOOK: Sign = (((0, -5), (-8, -7), (-8, 5), (0, 7), (8, 5), (8, -7), (0, -5), (0, 7)),)
SHARE: Sign = (
    ((-4, -1), (-7, -1), (-7, 8), (7, 8), (7, -1), (4, -1)),
    ((0, 3), (0, -8)),
    ((-3.5, -4.5), (0, -8), (3.5, -4.5)),
)


def draw_sign(canvas: Canvas, sign: Sign, color: Color) -> None:
    """Draw a sign in the middle of a canvas of its own."""
    x, y = canvas.box.center
    for stroke in sign:
        canvas.line([(x + right, y + down) for right, down in stroke], color, thickness=1.9)
