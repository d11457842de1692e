"""The cycle method's triangle, and whose turn it is."""

from pygame import Vector2

from game.play.replay import Replay
from game.play.state_graph import HEIGHT
from game.solver.plan import Status
from game.solver.textbook import cycle
from game.solver.textbook.methods import ClassicTower
from game.text import tr
from game.ui.drawing import DISK_INK, Box, Canvas, disk_color, draw_arrowhead, styles
from game.ui.screens.replay.plan_rows import Line, draw_lines


def draw_cycle(canvas: Canvas, box: Box, replay: Replay, tower: ClassicTower) -> None:
    order, here = cycle.triangle(*tower), replay.position.peg_of(1)
    turns, picture = box.cut_bottom(min(88, box.height * 0.4), gap=styles.XS)
    _draw_triangle(canvas, picture, order, None if replay.blurred else here)
    if replay.at_end or replay.blurred:
        status = Status.DONE if replay.at_end else Status.OPEN
        lines = [Line(tr("Disk 1 steps on"), status), Line(tr("The only other move"), status)]
    elif cycle.is_turn_of_smallest(replay.moves_made):
        step = tr("Next: disk 1 steps {a} → {b}", a=here, b=cycle.peg_after(order, here))
        lines = [Line(step, Status.CURRENT), Line(tr("Then the only other move"), Status.WAITING)]
    else:
        a, b = sorted(order.replace(here, ""))
        other = tr("Next: the move between {a} and {b}", a=a, b=b)
        lines = [Line(tr("Then disk 1 steps on"), Status.WAITING), Line(other, Status.CURRENT)]
    draw_lines(canvas, turns, lines)


def _draw_triangle(canvas: Canvas, box: Box, order: str, smallest_on: str | None) -> None:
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
