"""Stars, ticks and arrowheads."""

import math

from game.ui.drawing import styles
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Color

_BARB_ANGLE = math.radians(36)


def draw_star(canvas: Canvas, center: Point, size: float, color: Color) -> None:
    def corner(index: int) -> Point:
        reach, angle = size * (0.23 if index % 2 else 0.48), index * math.pi / 5
        return center[0] + reach * math.sin(angle), center[1] + size * 0.04 - reach * math.cos(angle)

    canvas.polygon([corner(index) for index in range(10)], color, rounding=size * 0.05)


def draw_stars(canvas: Canvas, box: Box, earned: int, most: int = 3) -> None:
    for index, cell in enumerate(box.columns([1] * most)):
        draw_star(
            canvas,
            cell.center,
            cell.width * 0.78,
            canvas.theme.star if index < earned else canvas.theme.inactive,
        )


def draw_tick(canvas: Canvas, center: Point, size: float, color: Color) -> None:
    x, y = center
    canvas.line(
        [(x - size / 2, y), (x - size / 6, y + size / 3), (x + size / 2, y - size / 3)], color, size / 5
    )


def draw_arrowhead(canvas: Canvas, tail: Point, tip: Point, size: float, color: Color) -> None:
    tail_x, tail_y = tail
    x, y = tip
    backward = math.atan2(tail_y - y, tail_x - x)
    left, right = (
        (x + size * math.cos(angle), y + size * math.sin(angle))
        for angle in (backward + _BARB_ANGLE, backward - _BARB_ANGLE)
    )
    canvas.line([left, tip, right], color, size / 5)


def draw_key(canvas: Canvas, center: Point, name: str) -> None:
    """A key of the keyboard."""
    cap = Box.around(center, 18, 18)
    canvas.panel(cap, canvas.theme.well, canvas.theme.faint, radius=4)
    canvas.text(name, styles.OVERLINE, cap, "center")
