"""The replay's side panel: a method at work, worked out afresh for whichever move is shown."""

from functools import partial

from game.play.replay.debugger import Debugger, StackStepper
from game.play.replay.replay import Replay
from game.solver.textbook import cycle
from game.solver.textbook.methods import ClassicTower, classic_tower
from game.text import mark_for_translation, tr
from game.ui.controls.choices import Segments
from game.ui.drawing import Color, styles
from game.ui.screens.replay.binary import binary_view
from game.ui.screens.replay.code import CodeListing, RunningCode
from game.ui.screens.replay.jobs import stack_code, stack_view
from game.ui.screens.replay.plans import queue_view, sub_goals_view
from game.ui.screens.replay.recursion import Act, RecursionView
from game.ui.screens.replay.triangle import draw_triangle
from game.ui.tree import Column, Drawing, Node, Panel, Text

_TITLES = {
    "recursion": mark_for_translation("Recursion"),
    "stack": mark_for_translation("Stack"),
    "cycle": mark_for_translation("Cycle"),
    "sub-goals": mark_for_translation("Sub-goals"),
    "moves": mark_for_translation("Queue"),
}
_COMPACT_HEIGHT = 380  # of a tab, on a page that scrolls
_LOWEST_TRIANGLE = 90


class MethodPanel:
    """A card with a tab for each way to see the solution. Each highlights what has just been done.

    While `veiled`, the player has not yet agreed to watch, and only the tabs show.
    """

    def __init__(self, replay: Replay, act: Act) -> None:
        self._replay = replay
        self._tower = classic_tower(replay.puzzle)
        self._recursion: RecursionView | None = None
        self._stack: StackStepper | None = None
        if self._tower:  # the textbook methods solve nothing else
            self._recursion = RecursionView(Debugger(replay, self._tower), act)
            self._stack = StackStepper(replay, self._tower)
            self._tabs = ["recursion", "stack", "cycle", "moves"]
        else:
            self._tabs = ["sub-goals", "moves"]
        self._tab = self._tabs[0]

    @property
    def recursion(self) -> RecursionView | None:
        """The Recursion tab while it is chosen, or else None."""
        if self._tab == "recursion":
            return self._recursion
        return None

    @property
    def stack(self) -> StackStepper | None:
        """The place in the stack method while its tab is chosen, or else None."""
        if self._tab == "stack":
            return self._stack
        return None

    def running_code(self) -> RunningCode | None:
        """Return the chosen tab's code, or None if it has none."""
        if self.recursion:
            return self.recursion.running_code(calm=self._replay.blurred)
        if self.stack:
            return stack_code(self.stack.state(), calm=self._replay.blurred)
        if self._tab == "cycle":
            return self._cycle_code()
        return None

    def view(self, veiled: bool, compact: bool, accent: Color) -> Node:
        """Return the card, with its tabs over what the chosen one shows."""
        titles = {tab: tr(_TITLES[tab]) for tab in self._tabs}
        tabs = Segments("method", titles, self._tab, self._choose)
        if veiled:
            contents: Node = Text(tr("The plan appears when you begin to watch."), align="center")
        else:
            contents = self._chosen_tab(compact, accent).at_least(height=_COMPACT_HEIGHT if compact else 0)
        padding = (styles.S, styles.S) if compact else (styles.L, styles.M)
        return Panel(Column(tabs, contents.growing()), padding)

    def _choose(self, tab: str) -> None:
        self._tab = tab

    def _chosen_tab(self, compact: bool, accent: Color) -> Node:
        calm = self._replay.blurred
        if self.recursion:
            return self.recursion.view(compact, calm)
        if self.stack:
            return stack_view(self.stack.state(), calm)
        if self._tower and self._tab == "cycle":
            return self._cycle_view(self._tower)
        if self._tab == "moves":
            return queue_view(self._replay, accent)
        return sub_goals_view(self._replay)

    def _cycle_view(self, tower: ClassicTower) -> Node:
        replay = self._replay
        smallest_on = None if replay.blurred else replay.position.peg_of(1)
        order = cycle.triangle(tower.disks, tower.source, tower.target)
        triangle = Drawing(partial(draw_triangle, order=order, smallest_on=smallest_on))
        return Column(
            CodeListing(self._cycle_code()),
            triangle.at_least(height=_LOWEST_TRIANGLE).growing(),
            binary_view(replay.moves_made, tower.disks, calm=replay.blurred),
        )

    def _cycle_code(self) -> RunningCode:
        replay = self._replay
        if replay.blurred:
            line = None
        elif replay.moves_made == 0:
            line = 1
        elif cycle.is_turn_of_smallest(replay.moves_made):  # so the last move was another disk's
            line = cycle.OTHER_MOVES
        else:
            line = cycle.SMALLEST_MOVES
        return RunningCode(cycle.CODE, line)
