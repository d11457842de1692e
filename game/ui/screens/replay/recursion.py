"""The recursive method under a debugger: its code, the present call's arguments, and the open calls."""

from collections.abc import Callable
from functools import partial

from game.play.debugger import Debugger
from game.solver.textbook import recursive
from game.solver.textbook.recursive import Call
from game.text import tr
from game.ui.controls import Button, Command, Control, Look, lit, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.replay.code import code_height, draw_code


class CallRow(Button):
    radius = 9
    is_present = False
    status = ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, words = canvas.theme, self.box.at_most(self.box.width - styles.XL, 18)
        canvas.panel(
            self.box,
            lit(canvas, theme.accent if self.is_present else theme.selected, look),
            radius=self.radius,
        )
        ink = theme.on_accent if self.is_present else theme.text
        taken = canvas.text(
            self.label, styles.CODE.sized(min(16, self.box.height * 0.56)).colored(ink), words
        )
        canvas.text(
            self.status, styles.NOTE.sized(12).colored(ink), words.without_left(taken.width + 4), "right"
        )


class RecursionView:
    def __init__(self, debugger: Debugger, act: Callable[[Callable[[], None]], None]) -> None:
        """`act` is given each step to take."""
        self.debugger, self._act = debugger, act

    def steps(self) -> dict[Command, Callable[[], None]]:
        debugger = self.debugger
        keys = {
            (Command.STEP_IN, Command.BACK_IN): debugger.step_in,
            (Command.STEP_OVER, Command.BACK_OVER): debugger.step_over,
            (Command.STEP_OUT, Command.BACK_OUT): debugger.step_out,
        }
        return {
            key: partial(self._act, partial(step, way))
            for pair, step in keys.items()
            for key, way in zip(pair, (1, -1), strict=True)
        }

    def controls(self, box: Box, calm: bool) -> list[Control]:
        _, _, room, bottom = self._layout(box)
        steps, stop = self.steps(), self.debugger.stop
        more = stop < self.debugger.last_stop
        buttons = [
            Button("line back", tr("Step back"), steps[Command.BACK_IN], enabled=stop > 0),
            Button("step in", tr("Step in"), steps[Command.STEP_IN], Command.STEP_IN, enabled=more),
            Button("step over", tr("Step over"), steps[Command.STEP_OVER], Command.STEP_OVER, enabled=more),
            Button("step out", tr("Step out"), steps[Command.STEP_OUT], Command.STEP_OUT, enabled=more),
        ]
        calls = self.debugger.calls()
        # Where they do not all fit, the outermost stays, and the innermost that do.
        fitting = max(2, int(room.height // 26))
        shown = calls if len(calls) <= fitting else [calls[0], *calls[len(calls) - fitting + 1 :]]
        height, rows = min(42, room.height / len(shown)), []
        for index, call in enumerate(shown):
            cell = Box(room.x, room.y + index * height, room.width, height - (8 if height > 38 else 3))
            go = partial(self._act, partial(self.debugger.go_to, call.first_stop))
            row = CallRow(f"call {index}", f"hanoi({', '.join(map(str, call[:4]))})", go)
            row.box = cell.without_left(index * min(18, (room.width - 290) / len(shown)))
            row.is_present, row.status = call is calls[-1] and not calm, _status(call, call is calls[-1])
            rows.append(row)
        if len(shown) < len(calls):
            rows[0].status = tr("and {n} more", n=len(calls) - len(shown))
        return [*rows, *row_of(buttons, bottom)]

    def draw(self, canvas: Canvas, box: Box, calm: bool) -> None:
        code, arguments, _, _ = self._layout(box)
        call = self.debugger.calls()[-1]
        draw_code(canvas, code, recursive.CODE, None if calm else min(call.line, recursive.SECOND_CALL))
        for name, value, cell in zip(
            Call._fields, call[:4], arguments.columns([1] * 4, styles.S), strict=False
        ):
            canvas.panel(cell, canvas.theme.well, radius=9)
            upper, lower = cell.inset(2, 2).cut_top(cell.height * 0.42)
            canvas.text(name, styles.CODE.sized(12)._replace(muted=True), upper, "center")
            canvas.text(str(value), styles.TITLE.sized(cell.height * 0.4), lower, "center")

    def _layout(self, box: Box) -> tuple[Box, Box, Box, Box]:
        roomy = box.height > 520
        code, rest = box.cut_top(code_height(recursive.CODE, box), gap=styles.L if roomy else styles.XS)
        arguments, rest = rest.cut_top(56 if roomy else 40, gap=styles.L if roomy else styles.S)
        bottom, calls = rest.cut_bottom(38 if roomy else 32, gap=styles.XS)
        return code, arguments, calls, bottom


def _status(call: Call, present: bool) -> str:
    if not present:
        return tr("waits at line {n}", n=call.line)
    return {recursive.BASE_CASE: tr("base case"), recursive.END: tr("returns")}.get(
        call.line, tr("line {n}", n=call.line)
    )
