"""The cycle method's triangle."""

import math

from game.play.help.state_graph import HEIGHT
from game.ui.drawing import DISK_INK, Box, Canvas, Point, disk_color, draw_arrowhead, styles


def draw_triangle(canvas: Canvas, box: Box, order: str, smallest_on: str | None) -> None:
    """Draw the three pegs, with arrows that go round them in `order`. The smallest disk's peg is lit."""
    diameter = min(46, box.height * 0.32)
    corners = _corners(box, diameter)
    for index, peg in enumerate(order):
        next_peg = order[(index + 1) % len(order)]
        _draw_arrow(canvas, corners[peg], corners[next_peg], margin=diameter / 2 + 5)
        _draw_peg(canvas, peg, corners[peg], diameter, is_lit=peg == smallest_on)


def _corners(box: Box, diameter: float) -> dict[str, Point]:
    """Return each peg's corner of the largest triangle that leaves room for their circles."""
    side = min(box.width - 2 * diameter, (box.height - diameter - 6) / HEIGHT)
    frame = box.at_most(side, side * HEIGHT)
    middle, _ = frame.center
    return {"A": (middle, frame.y), "B": (frame.x, frame.bottom), "C": (frame.right, frame.bottom)}


def _draw_arrow(canvas: Canvas, start: Point, end: Point, margin: float) -> None:
    """Draw an arrow between two points, which stops `margin` short of each."""
    tail = _toward(start, end, margin)
    tip = _toward(end, start, margin)
    canvas.line([tail, tip], canvas.theme.secondary, thickness=2)
    draw_arrowhead(canvas, tail, tip, size=10, color=canvas.theme.secondary)


def _draw_peg(canvas: Canvas, peg: str, center: Point, diameter: float, is_lit: bool) -> None:
    if is_lit:
        fill = disk_color(1)
        ink = DISK_INK
    else:
        fill = canvas.theme.selected
        ink = canvas.theme.text
    canvas.dot(center, diameter, fill)
    label = Box.around(center, width=diameter, height=22)
    canvas.text(peg, styles.HEADING.colored(ink), label, "center")


def _toward(start: Point, end: Point, distance: float) -> Point:
    """Return the point at a distance from `start`, on the way to `end`."""
    start_x, start_y = start
    end_x, end_y = end
    share = distance / math.dist(start, end)
    return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share
