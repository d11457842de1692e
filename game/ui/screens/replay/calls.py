"""The open calls of the recursive method, each a little further in than the one that made it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.solver.textbook import recursive
from game.solver.textbook.recursive import Call
from game.text import tr
from game.ui.controls import HEIGHT, Button, Look, lit
from game.ui.drawing import Canvas, styles
from game.ui.screens.replay.code import code_size, code_style
from game.ui.screens.replay.plan_rows import outermost_and_innermost
from game.ui.tree import Node

_FEWEST_ROWS = 5  # every call of four disks
_TALLEST_ROW = 42
_SHORTEST_ROW = 20
_FINGER_ROW = HEIGHT + styles.XS
_ROW_TO_TEXT = 1.25
_TEXT_SHARE_OF_ROW = 0.85
_WIDEST_INDENT = 18
_MOST_INDENT = 0.15  # of the width


class CallStack(Node):
    """A row for each call, or for the outermost and as many of the innermost as fit."""

    grow = 1

    def __init__(
        self, calls: Sequence[Call], go_to: Callable[[Call], None], for_fingers: bool, calm: bool
    ) -> None:
        """If `calm`, the present call is not highlighted, as that would flash."""
        self._calls = calls
        self._go_to = go_to
        self._shortest_row = _FINGER_ROW if for_fingers else _SHORTEST_ROW
        self._calm = calm

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _FEWEST_ROWS * self._shortest_row

    def arrange(self, canvas: Canvas) -> None:
        text_size = code_size(canvas, recursive.CODE, self.box.width)
        wanted_row = max(self._shortest_row, text_size * _ROW_TO_TEXT)
        shown = outermost_and_innermost(self._calls, max(_FEWEST_ROWS, int(self.box.height // wanted_row)))
        left_out = len(self._calls) - len(shown)
        self.children = [self._row(index, call, left_out, text_size) for index, call in enumerate(shown)]

        height = max(self._shortest_row, min(_TALLEST_ROW, self.box.height / len(shown)))
        gap = styles.XS if height > _TALLEST_ROW * 0.75 else 2
        indent = min(_WIDEST_INDENT, self.box.width * _MOST_INDENT / len(shown))
        rest = self.box
        for row in self.children:
            strip, rest = rest.cut_top(height - gap, gap)
            row.place(canvas, strip)
            rest = rest.without_left(indent)

    def _row(self, index: int, call: Call, left_out: int, text_size: float) -> Node:
        is_present = call is self._calls[-1]
        status = _status(call, is_present)
        if index == 0 and left_out:
            status = tr("and {n} more", n=left_out)
        label = f"hanoi({call.n}, {call.source}, {call.target}, {call.spare})"
        highlighted = is_present and not self._calm
        return CallRow(f"call {index}", label, partial(self._go_to, call), status, highlighted, text_size)


class CallRow(Button):
    """An open call. A click goes back to where it began."""

    radius = 9
    stretches = True

    def __init__(
        self,
        control_id: str,
        label: str,
        action: Callable[[], object],
        status: str,
        highlighted: bool,
        text_size: float,
    ) -> None:
        super().__init__(control_id, label, action)
        self._status = status
        self._highlighted = highlighted
        self._text_size = text_size

    def spoken(self) -> list[str]:
        return [self.label, self._status]

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        fill = theme.accent if self._highlighted else theme.selected
        ink = theme.on_accent if self._highlighted else theme.text
        canvas.panel(self.box, lit(canvas, fill, look), radius=self.radius)

        words = self.box.at_most(self.box.width - styles.XL, 18)
        size_with_room = min(self._text_size, self.box.height * _TEXT_SHARE_OF_ROW)
        size = max(styles.SMALLEST_TEXT, size_with_room)
        label = canvas.text(self.label, code_style(canvas, size).colored(ink), words)
        beside_label = self.box.inset(styles.M, 0).without_left(label.width + 4)
        status_style = styles.NOTE.sized(max(styles.SMALLEST_TEXT, size * 0.75))
        canvas.text(self._status, status_style.colored(ink), beside_label, "right")


def _status(call: Call, is_present: bool) -> str:
    if not is_present:
        return tr("waits at line {n}", n=call.line)
    if call.about_to_move:
        return tr("about to move")
    if call.line == recursive.BASE_CASE:
        return tr("base case")
    if call.line == recursive.END:
        return tr("returns")
    return tr("line {n}", n=call.line)
