"""The cycle method's triangle."""

import math

from game.play.state_graph import HEIGHT
from game.ui.drawing import DISK_INK, Box, Canvas, Point, disk_color, draw_arrowhead, styles


def draw_triangle(canvas: Canvas, box: Box, order: str, smallest_on: str | None) -> None:
    size = min(46, box.height * 0.32)
    side = min(box.width - 2 * size, (box.height - size - 6) / HEIGHT)
    frame = box.at_most(side, side * HEIGHT)
    corners = {
        "A": (frame.center[0], frame.y),
        "B": (frame.x, frame.bottom),
        "C": (frame.right, frame.bottom),
    }
    for peg, following in zip(order, order[1:] + order[0], strict=True):
        center = corners[peg]
        next_center = corners[following]
        margin = size / 2 + 5
        tail = _toward(center, next_center, margin)
        tip = _toward(next_center, center, margin)
        canvas.line([tail, tip], canvas.theme.secondary, 2)
        draw_arrowhead(canvas, tail, tip, 10, canvas.theme.secondary)
        occupied = peg == smallest_on
        canvas.dot(center, size, disk_color(1) if occupied else canvas.theme.selected)
        canvas.text(
            peg,
            styles.HEADING.colored(DISK_INK if occupied else canvas.theme.text),
            Box.around(center, size, 22),
            "center",
        )


def _toward(start: Point, end: Point, distance: float) -> Point:
    """Return the point at a distance from `start`, on the way to `end`."""
    start_x, start_y = start
    end_x, end_y = end
    share = distance / math.dist(start, end)
    return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share
