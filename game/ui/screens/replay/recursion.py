"""The recursive method under a debugger: its code, the present call's arguments, and the open calls."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.debugger import Debugger
from game.solver.textbook import recursive
from game.solver.textbook.recursive import Call
from game.text import tr
from game.ui.controls import HEIGHT, Button, Command, Control, Look, lit, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.replay.code import (
    RunningCode,
    code_height,
    code_size,
    code_style,
    draw_code,
    line_height,
)
from game.ui.screens.replay.plan_rows import outermost_and_innermost

Act = Callable[[Callable[[], None]], None]
"""Runs an action that moves the replay, so that the screen can charge for it and follow it."""

_FORWARD = 1
_BACKWARD = -1
_TALLEST_ROW = 42
_FINGER_ROW = HEIGHT + styles.XS
_NARROWEST_ROW_OF_BUTTONS = 500  # in a compact layout, whose buttons have full labels
_SHORTEST_ROW = 0.9  # of a line of code
_TEXT_SHARE_OF_ROW = 0.85
_WIDEST_INDENT = 18
_MOST_INDENT = 0.15  # of the width


class CallRow(Button):
    """An open call. A click goes back to where it began."""

    radius = 9

    def __init__(
        self,
        control_id: str,
        label: str,
        action: Callable[[], object],
        box: Box,
        status: str,
        highlighted: bool,
        text_size: float,
    ) -> None:
        super().__init__(control_id, label, action, box=box)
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


class Layout(NamedTuple):
    """Where the view's parts go."""

    code: Box
    arguments: Box
    calls: Box
    button_rows: list[Box]


class RecursionView:
    """The side panel's Recursion tab. Where `calm` is true, it highlights nothing, as that would flash."""

    def __init__(self, debugger: Debugger, act: Act) -> None:
        self.debugger = debugger
        self._act = act

    def steps(self) -> dict[Command, Callable[[], None]]:
        """Return what each of the debugger's keys does."""
        debugger = self.debugger
        return {
            Command.STEP_IN: self._action(debugger.step_in, _FORWARD),
            Command.BACK_IN: self._action(debugger.step_in, _BACKWARD),
            Command.STEP_OVER: self._action(debugger.step_over, _FORWARD),
            Command.BACK_OVER: self._action(debugger.step_over, _BACKWARD),
            Command.STEP_OUT: self._action(debugger.step_out, _FORWARD),
            Command.BACK_OUT: self._action(debugger.step_out, _BACKWARD),
        }

    def present_call(self) -> Call:
        """Return the innermost open call, which is the one that is running."""
        return self.debugger.calls()[-1]

    def controls(self, box: Box, compact: bool, calm: bool) -> list[Control]:
        """Return a row for each open call, and the buttons that step."""
        layout = _layout(box, compact)
        calls = self._call_rows(box, compact, calm)
        buttons = self._step_buttons()
        if compact:
            _share_rows(buttons, layout.button_rows)
            return [*buttons, *calls]
        (row,) = layout.button_rows
        return calls + row_of(buttons, row)

    def draw(self, canvas: Canvas, box: Box, compact: bool, calm: bool) -> None:
        """Draw the code, and the arguments of the present call."""
        layout = _layout(box, compact)
        draw_code(canvas, layout.code, self.running_code(calm))
        _draw_arguments(canvas, layout.arguments, self.present_call())

    def running_code(self, calm: bool) -> RunningCode:
        """Return the code, lit where the present call stands."""
        if calm:
            return RunningCode(recursive.CODE, lit_line=None)
        line = self.present_call().line
        return RunningCode(recursive.CODE, min(line, recursive.SECOND_CALL))  # a return is past the last line

    def _action(self, move_debugger: Callable[[int], None], argument: int) -> Callable[[], None]:
        return lambda: self._act(partial(move_debugger, argument))

    def _step_buttons(self) -> list[Button]:
        steps = self.steps()
        stop = self.debugger.stop
        more = stop < self.debugger.last_stop
        return [
            Button("line back", tr("Step back"), steps[Command.BACK_IN], enabled=stop > 0),
            Button("step in", tr("Step in"), steps[Command.STEP_IN], Command.STEP_IN, enabled=more),
            Button("step over", tr("Step over"), steps[Command.STEP_OVER], Command.STEP_OVER, enabled=more),
            Button("step out", tr("Step out"), steps[Command.STEP_OUT], Command.STEP_OUT, enabled=more),
        ]

    def _call_rows(self, box: Box, compact: bool, calm: bool) -> list[Control]:
        calls = self.debugger.calls()
        layout = _layout(box, compact)
        text_size = code_size(recursive.CODE, layout.code)
        shortest_row = line_height(box) * _SHORTEST_ROW
        tallest_row = _TALLEST_ROW
        if compact:
            shortest_row = _FINGER_ROW
            tallest_row = _FINGER_ROW
        room = max(2, int(layout.calls.height // shortest_row))
        shown = outermost_and_innermost(calls, room)
        left_out = len(calls) - len(shown)
        cells = _indented_rows(layout.calls, len(shown), tallest_row)

        rows: list[Control] = []
        for index, (call, cell) in enumerate(zip(shown, cells, strict=True)):
            is_present = call is calls[-1]
            status = _status(call, is_present)
            if index == 0 and left_out:
                status = tr("and {n} more", n=left_out)
            label = f"hanoi({call.n}, {call.source}, {call.target}, {call.spare})"
            go_to_start = self._action(self.debugger.go_to, call.first_stop)
            highlighted = is_present and not calm
            rows.append(CallRow(f"call {index}", label, go_to_start, cell, status, highlighted, text_size))
        return rows


def _layout(box: Box, compact: bool) -> Layout:
    if compact:
        return _compact_layout(box)
    roomy = box.height > 450
    code, rest = box.cut_top(code_height(recursive.CODE, box), gap=styles.S if roomy else styles.XS)
    arguments, rest = rest.cut_top(52 if roomy else 42, gap=styles.S)
    buttons, calls = rest.cut_bottom(38 if roomy else 32, gap=styles.XS)
    return Layout(code, arguments, calls, [buttons])


def _compact_layout(box: Box) -> Layout:
    """Put the buttons right under the code, so that both are in view while the calls are not."""
    row_count = 1 if box.width >= _NARROWEST_ROW_OF_BUTTONS else 2
    code, rest = box.cut_top(code_height(recursive.CODE, box), gap=styles.S)
    buttons, rest = rest.cut_top(row_count * (HEIGHT + styles.XS) - styles.XS, gap=styles.S)
    arguments, calls = rest.cut_top(42, gap=styles.S)
    return Layout(code, arguments, calls, buttons.rows(row_count, gap=styles.XS))


def _share_rows(buttons: list[Button], rows: list[Box]) -> None:
    """Give each button an equal part of the rows."""
    in_each_row = len(buttons) // len(rows)
    cells = []
    for row in rows:
        cells += row.columns([1] * in_each_row, gap=styles.XS)
    for button, cell in zip(buttons, cells, strict=True):
        button.box = cell


def _indented_rows(box: Box, count: int, tallest: float) -> list[Box]:
    """Return rows that each begin a little further in than the one above."""
    height = min(tallest, box.height / count)
    gap = 8 if height > 38 else 3
    if height == _FINGER_ROW:
        gap = styles.XS
    indent = min(_WIDEST_INDENT, box.width * _MOST_INDENT / count)
    rows = []
    for index in range(count):
        row = Box(box.x, box.y + index * height, box.width, height - gap)
        rows.append(row.without_left(index * indent))
    return rows


def _draw_arguments(canvas: Canvas, box: Box, call: Call) -> None:
    arguments = {"n": str(call.n), "source": call.source, "target": call.target, "spare": call.spare}
    cells = box.columns([1] * len(arguments), gap=styles.S)
    for (name, value), cell in zip(arguments.items(), cells, strict=True):
        canvas.panel(cell, canvas.theme.well, radius=9)
        upper, lower = cell.inset(2, 2).cut_top(cell.height * 0.42)
        name_size = max(styles.SMALLEST_TEXT, cell.height * 0.3)
        canvas.text(name, styles.CODE.sized(name_size)._replace(muted=True), upper, "center")
        canvas.text(value, styles.TITLE.sized(cell.height * 0.4), lower, "center")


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
