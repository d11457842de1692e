"""Stars, ticks, arrowheads and keys."""

import math

from game.ui.drawing import styles
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Color

_BARB_ANGLE = math.radians(36)
_STAR_TIPS = 5
# How far a star's corners are from its middle, as shares of its size.
_TIP_REACH = 0.48
_NOTCH_REACH = 0.23


def draw_star(canvas: Canvas, center: Point, size: float, color: Color) -> None:
    """Draw a five-pointed star that is about `size` across."""
    x, y = center
    y += size * 0.04  # a star reaches further up than down
    corners = []
    for index in range(2 * _STAR_TIPS):
        is_tip = index % 2 == 0
        share = _TIP_REACH if is_tip else _NOTCH_REACH
        reach = size * share
        angle = index * math.pi / _STAR_TIPS
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    canvas.polygon(corners, color, rounding=size * 0.05)


def draw_stars(canvas: Canvas, box: Box, earned: int, most: int = 3) -> None:
    """Draw a row of `most` stars, of which the first `earned` are lit."""
    theme = canvas.theme
    for index, cell in enumerate(box.columns([1] * most)):
        color = theme.star if index < earned else theme.inactive
        draw_star(canvas, cell.center, cell.width * 0.78, color)


def draw_tick(canvas: Canvas, center: Point, size: float, color: Color) -> None:
    """Draw a check mark that is `size` wide."""
    x, y = center
    start = (x - size / 2, y)
    corner = (x - size / 6, y + size / 3)
    end = (x + size / 2, y - size / 3)
    canvas.line([start, corner, end], color, thickness=size / 5)


def draw_arrowhead(canvas: Canvas, tail: Point, tip: Point, size: float, color: Color) -> None:
    """Draw two barbs, each `size` long, at the tip of an arrow. The shaft is not drawn."""
    tail_x, tail_y = tail
    x, y = tip
    backward = math.atan2(tail_y - y, tail_x - x)

    def barb(angle: float) -> Point:
        return x + size * math.cos(angle), y + size * math.sin(angle)

    path = [barb(backward + _BARB_ANGLE), tip, barb(backward - _BARB_ANGLE)]
    canvas.line(path, color, thickness=size / 5)


def draw_key(canvas: Canvas, center: Point, name: str) -> None:
    """Draw a key of the keyboard."""
    cap = Box.around(center, width=18, height=18)
    canvas.panel(cap, canvas.theme.well, border=canvas.theme.faint, radius=4)
    canvas.text(name, styles.OVERLINE, cap, "center")
