"""A nested plan as a list of rows, shortened in the middle when it is too long."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.naming import roughly
from game.solver.plan import Status
from game.text import tr
from game.ui.drawing import Box, Canvas, draw_tick, mix, styles

_TALLEST, _SHORTEST = 44, 29


class Line(NamedTuple):
    what: object
    """Turned into text only if it is shown."""
    status: Status
    depth: int = 0


def room_for(box: Box) -> int:
    return max(3, int(box.height // _SHORTEST))


def shortened(lines: Sequence[Line], room: int) -> list[Line | int]:
    """The outermost line, a count of those left out, and the innermost that fit."""
    if len(lines) <= room:
        return list(lines)
    return [lines[0], len(lines) - room + 1, *lines[len(lines) - room + 2 :]]


def draw_lines(canvas: Canvas, box: Box, lines: Sequence[Line | int], calm: bool = False) -> None:
    """A number stands for that many lines left out. `calm` is for speeds at which a highlight would flash."""
    height = min(_TALLEST, box.height / max(1, len(lines)))
    depths = sorted({line.depth for line in lines if isinstance(line, Line)})
    indent = min(22, (box.width - 210) / max(1, len(depths) - 1))
    for index, line in enumerate(lines):
        row = Box(box.x, box.y + index * height, box.width, height - (8 if height > 38 else 4))
        if isinstance(line, int):
            canvas.text(
                tr("· · ·  {n} more  · · ·", n=roughly(line)),
                styles.SMALL_FIGURES,
                row.at_most(row.width, 20),
                "center",
            )
        else:
            status = Status.OPEN if calm and line.status is Status.CURRENT else line.status
            _draw_line(canvas, row.without_left(indent * depths.index(line.depth)), str(line.what), status)


def _draw_line(canvas: Canvas, row: Box, text: str, status: Status) -> None:
    style = styles.HEADING.sized(15)
    words = row.at_most(row.width - 26, 20)
    if status is Status.DONE:
        tick, words = words.cut_right(12)
        draw_tick(canvas, tick.center, 10, canvas.theme.good)
        style = styles.BODY.colored(canvas.theme.muted)
    elif status is Status.WAITING:
        canvas.panel(row, None, canvas.theme.border, radius=10)
        style = styles.BODY.colored(canvas.theme.secondary)
    elif status is Status.CURRENT:
        canvas.panel(row, canvas.theme.accent, radius=10)
        style = style.colored(canvas.theme.on_accent)
    else:
        canvas.panel(row, mix(canvas.theme.control, canvas.theme.selected, 0.4), radius=10)
    canvas.text(text, style, words)
