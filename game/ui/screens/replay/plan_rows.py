"""A nested plan as a list of rows, shortened in the middle when it is too long."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.play.words.naming import roughly
from game.solver.outline import RowStatus
from game.text import tr
from game.ui.drawing import Box, Canvas, draw_tick, mix, styles
from game.ui.tree import Node

_TALLEST_ROW = 44
_SHORTEST_ROW = 29
_FEWEST_ROWS = 4
_WIDEST_INDENT = 22
_NARROWEST_ROW = 210
_LARGEST_TEXT = 20
_SIZES_TO_A_ROW = 26  # the longest texts are about this many times as wide as their size

_Item = TypeVar("_Item")


class Line(NamedTuple):
    """One row of a plan."""

    what: object
    """It is turned into text only if it is shown."""
    status: RowStatus
    depth: int = 0


class LeftOut(NamedTuple):
    """A row that stands for lines that there is no room to show."""

    lines: int


class PlanRows(Node):
    """A diagram of a plan, with as many rows as its box has room for."""

    grow = 1

    def __init__(
        self,
        lines: Callable[[int], Sequence[Line | LeftOut]],
        calm: bool,
        shortest_row: float = _SHORTEST_ROW,
    ) -> None:
        """`lines` is told how many fit. If `calm`, none is highlighted, as that would flash."""
        self._lines = lines
        self._calm = calm
        self._shortest_row = shortest_row

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _FEWEST_ROWS * self._shortest_row

    def paint(self, canvas: Canvas) -> None:
        room = max(_FEWEST_ROWS, int(self.box.height // self._shortest_row))
        _draw_lines(canvas, self.box, self._lines(room), self._calm)


def outermost_and_innermost(nested: Sequence[_Item], most: int) -> list[_Item]:
    """Return at most `most` items: the first, and as many of the last as there is room for.

    >>> outermost_and_innermost("abcdef", 3)
    ['a', 'e', 'f']
    """
    outermost, *inner = nested
    too_many = max(0, len(nested) - most)
    return [outermost, *inner[too_many:]]


def shortened(lines: Sequence[Line], room: int) -> list[Line | LeftOut]:
    """Fit the lines into `room` rows. If some must go, the second row says how many."""
    if len(lines) <= room:
        return list(lines)
    most = room - 1
    outermost, *innermost = outermost_and_innermost(lines, most)
    return [outermost, LeftOut(len(lines) - most), *innermost]


def _draw_lines(canvas: Canvas, box: Box, lines: Sequence[Line | LeftOut], calm: bool) -> None:
    """Draw the lines from the top down, each indented by its depth."""
    height = min(_TALLEST_ROW, box.height / max(1, len(lines)))
    gap = 8 if height > 38 else 4
    # Only the depths that are shown take up an indent.
    depths = sorted({line.depth for line in lines if isinstance(line, Line)})
    indent = min(_WIDEST_INDENT, (box.width - _NARROWEST_ROW) / max(1, len(depths) - 1))
    for index, line in enumerate(lines):
        row = Box(box.x, box.y + index * height, box.width, height - gap)
        if isinstance(line, LeftOut):
            text = tr("· · ·  {n} more  · · ·", n=roughly(line.lines))
            canvas.text(text, styles.SMALL_FIGURES, row.at_most(row.width, 20), "center")
            continue
        status = line.status
        if calm and status is RowStatus.CURRENT:
            status = RowStatus.OPEN
        indented = row.without_left(indent * depths.index(line.depth))
        _draw_line(canvas, indented, str(line.what), status)


def _draw_line(canvas: Canvas, row: Box, text: str, status: RowStatus) -> None:
    size_with_room = min(_LARGEST_TEXT, row.height * 0.6, row.width / _SIZES_TO_A_ROW)
    size = max(styles.BODY.size, size_with_room)
    style = styles.HEADING
    words = row.at_most(row.width - 26, 20)
    if status is RowStatus.DONE:
        tick, words = words.cut_right(12)
        draw_tick(canvas, tick.center, 10, canvas.theme.good)
        style = styles.BODY.colored(canvas.theme.muted)
    elif status is RowStatus.WAITING:
        canvas.panel(row, None, canvas.theme.border, radius=10)
        style = styles.BODY.colored(canvas.theme.secondary)
    elif status is RowStatus.CURRENT:
        canvas.panel(row, canvas.theme.accent, radius=10)
        style = style.colored(canvas.theme.on_accent)
    else:
        canvas.panel(row, mix(canvas.theme.control, canvas.theme.selected, 0.4), radius=10)
    canvas.text(text, style.sized(size), words)
