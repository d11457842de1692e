"""The cycle method's triangle."""

from pygame import Vector2

from game.play.state_graph import HEIGHT
from game.ui.drawing import DISK_INK, Box, Canvas, disk_color, draw_arrowhead, styles


def draw_triangle(canvas: Canvas, box: Box, order: str, smallest_on: str | None) -> None:
    size = min(46, box.height * 0.32)
    side = min(box.width - 2 * size, (box.height - size - 6) / HEIGHT)
    frame = box.at_most(side, side * HEIGHT)
    corners = {
        "A": Vector2(frame.center[0], frame.y),
        "B": Vector2(frame.x, frame.bottom),
        "C": Vector2(frame.right, frame.bottom),
    }
    for peg, following in zip(order, order[1:] + order[0], strict=True):
        margin = (corners[following] - corners[peg]).normalize() * (size / 2 + 5)
        tail, tip = corners[peg] + margin, corners[following] - margin
        canvas.line([(tail.x, tail.y), (tip.x, tip.y)], canvas.theme.secondary, 2)
        draw_arrowhead(canvas, (tail.x, tail.y), (tip.x, tip.y), 10, canvas.theme.secondary)
        center, occupied = (corners[peg].x, corners[peg].y), peg == smallest_on
        canvas.dot(center, size, disk_color(1) if occupied else canvas.theme.selected)
        canvas.text(
            peg,
            styles.HEADING.colored(DISK_INK if occupied else canvas.theme.text),
            Box.around(center, size, 22),
            "center",
        )
