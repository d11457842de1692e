"""The recursive method under a debugger: its code, the present call's arguments, and the open calls."""

from collections.abc import Callable
from functools import partial

from game.play.replay.debugger import Debugger
from game.solver.textbook import recursive
from game.solver.textbook.recursive import Call
from game.text import tr
from game.ui.controls import Button, Command
from game.ui.drawing import styles
from game.ui.screens.replay.calls import CallStack
from game.ui.screens.replay.code import CodeListing, RunningCode
from game.ui.screens.replay.well import Well
from game.ui.tree import Column, Node, Row, Text, Wrap

Act = Callable[[Callable[[], None]], None]
"""Runs an action that moves the replay, so that the screen can charge for it and follow it."""

_FORWARD = 1
_BACKWARD = -1
_NAME_STYLE = styles.CODE.sized(14)._replace(muted=True)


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

    def view(self, compact: bool, calm: bool) -> Node:
        """Return the tab. Its buttons are right under the code, so that a small window shows both."""
        calls = self.debugger.calls()
        buttons = [button.growing() for button in self._step_buttons()]
        return Column(
            CodeListing(self.running_code(calm)),
            Wrap(*buttons, gap=styles.XS) if compact else Row(*buttons, gap=styles.XS),
            _arguments(calls[-1]),
            CallStack(calls, self._go_to_start, for_fingers=compact, calm=calm),
        )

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

    def _go_to_start(self, call: Call) -> None:
        self._act(partial(self.debugger.go_to, call.first_stop))


def _arguments(call: Call) -> Node:
    arguments = {"n": str(call.n), "source": call.source, "target": call.target, "spare": call.spare}
    cells = [
        Well(Column(Text(name, _NAME_STYLE, "center"), Text(value, styles.TITLE, "center"), gap=0))
        for name, value in arguments.items()
    ]
    return Row(*(cell.growing() for cell in cells), gap=styles.XS)
