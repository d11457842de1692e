"""The replay's side panel: a method at work, worked out afresh for whichever move is shown."""

from itertools import islice
from typing import NamedTuple

from game.play.debugger import Debugger, StackStepper
from game.play.replay import Replay
from game.solver.outline import Status, outline
from game.solver.textbook import cycle
from game.solver.textbook.methods import ClassicTower, classic_tower
from game.text import mark_for_translation, tr
from game.ui.controls import HEIGHT, Control
from game.ui.controls.choices import Segments
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.replay.binary import binary_height, draw_binary
from game.ui.screens.replay.code import RunningCode, code_height, draw_code
from game.ui.screens.replay.jobs import draw_stack, stack_code
from game.ui.screens.replay.plan_rows import LeftOut, Line, draw_lines, room_for, shortened
from game.ui.screens.replay.recursion import Act, RecursionView
from game.ui.screens.replay.triangle import draw_triangle

_TITLES = {
    "recursion": mark_for_translation("Recursion"),
    "stack": mark_for_translation("Stack"),
    "cycle": mark_for_translation("Cycle"),
    "sub-goals": mark_for_translation("Sub-goals"),
    "moves": mark_for_translation("Queue"),
}
_ABOUT_SUB_GOALS = mark_for_translation(
    "The largest disk out of place sets the goal for all the smaller ones."
)
_ABOUT_QUEUE = mark_for_translation(
    "Planned moves wait in a queue, and leave from its front. Pegs list their top disk first."
)
_MOST_DISKS_LISTED = 8
_TOP_DISKS_LISTED = 4  # of a peg that has too many to list
_COMPACT_HEIGHT = 440
_COMPACT_RECURSION_HEIGHT = 664  # each open call is a button, which a finger has to hit
_COMPACT_VEILED_HEIGHT = 140


class Layout(NamedTuple):
    """Where the panel's parts go."""

    tabs: Box
    contents: Box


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

    def compact_height(self, veiled: bool) -> float:
        """Return the height that the chosen tab needs on a page that scrolls."""
        if veiled:
            return _COMPACT_VEILED_HEIGHT
        if self.recursion:
            return _COMPACT_RECURSION_HEIGHT
        return _COMPACT_HEIGHT

    def controls(self, box: Box, veiled: bool, compact: bool) -> list[Control]:
        """Return the tabs, and the controls of the chosen one."""
        layout = _layout(box, compact)
        titles = {tab: tr(_TITLES[tab]) for tab in self._tabs}
        controls: list[Control] = [Segments("method", titles, self._tab, self._choose, layout.tabs)]
        if self.recursion and not veiled:
            controls += self.recursion.controls(layout.contents, compact, calm=self._replay.blurred)
        return controls

    def draw(self, canvas: Canvas, box: Box, veiled: bool, compact: bool) -> None:
        """Draw the card, and what the chosen tab shows."""
        canvas.card(box)
        contents = _layout(box, compact).contents
        if veiled:
            canvas.text(tr("The plan appears when you begin to watch."), styles.BODY, contents, "center")
        elif self.recursion:
            self.recursion.draw(canvas, contents, compact, calm=self._replay.blurred)
        elif self.stack:
            draw_stack(canvas, contents, self.stack.state(), calm=self._replay.blurred)
        elif self._tower and self._tab == "cycle":
            self._draw_cycle(canvas, contents, self._tower)
        elif self._tab == "moves":
            self._draw_queue(canvas, contents)
        else:
            self._draw_sub_goals(canvas, contents)

    def _choose(self, tab: str) -> None:
        self._tab = tab

    def _draw_cycle(self, canvas: Canvas, box: Box, tower: ClassicTower) -> None:
        replay = self._replay
        code, rest = box.cut_top(code_height(cycle.CODE, box), gap=styles.M)
        digits, triangle = rest.cut_bottom(binary_height(tower.disks, box.width), gap=styles.S)

        draw_code(canvas, code, self._cycle_code())

        smallest_on = None
        if not replay.blurred:
            smallest_on = replay.position.peg_of(1)
        order = cycle.triangle(tower.disks, tower.source, tower.target)
        draw_triangle(canvas, triangle, order, smallest_on)
        draw_binary(canvas, digits, replay.moves_made, tower.disks, calm=replay.blurred)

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

    def _draw_sub_goals(self, canvas: Canvas, box: Box) -> None:
        replay = self._replay
        about, rest = box.cut_top(_about_height(box), gap=styles.S)
        canvas.text(tr(_ABOUT_SUB_GOALS), styles.NOTE, about)

        rows = outline(replay.route.plan, replay.route.split, replay.moves_made)
        lines = [Line(row.part, row.status, row.depth) for row in rows]
        room = room_for(rest)
        # If the whole plan is too long, what is done is dropped first, and then what is waiting.
        for dropped in (Status.DONE, Status.WAITING):
            if len(lines) > room and replay.moves_made > 0:
                lines = [line for line in lines if line.status is not dropped]
        draw_lines(canvas, rest, shortened(lines, room), calm=replay.blurred)

    def _draw_queue(self, canvas: Canvas, box: Box) -> None:
        about, rest = box.cut_top(_about_height(box), gap=styles.S)
        canvas.text(tr(_ABOUT_QUEUE), styles.NOTE, about)

        pegs = self._replay.puzzle.rules.pegs
        lists, queue = rest.cut_top(19 * len(pegs), gap=styles.XS)
        for peg, row in zip(pegs, lists.rows(len(pegs)), strict=True):
            name, disks = row.cut_left(22)
            canvas.text(peg, styles.SMALL_LABEL.colored(canvas.theme.accent), name)
            canvas.text(self._list_of_disks(peg), styles.SMALL_FIGURES.colored(canvas.theme.text), disks)

        room = room_for(queue) - 1  # one row is for the last move
        self._draw_under_last_move(canvas, queue, self._waiting_moves(room))

    def _list_of_disks(self, peg: str) -> str:
        """Return a peg's disks, top first, as "[1, 2, 3]". A long list loses its middle."""
        disks = [str(disk) for disk in reversed(self._replay.position.stack(peg))]
        if len(disks) > _MOST_DISKS_LISTED:
            top = disks[:_TOP_DISKS_LISTED]
            *middle, bottom = disks[_TOP_DISKS_LISTED:]
            disks = [*top, tr("({n} more)", n=len(middle)), bottom]
        return f"[{', '.join(disks)}]"

    def _waiting_moves(self, room: int) -> list[Line | LeftOut]:
        replay = self._replay
        waiting = replay.route.length - replay.moves_made
        if waiting == 0:
            return [Line(tr("The queue is empty"), Status.DONE)]
        listed = waiting
        if waiting > room:
            listed = room - 1  # the last row counts the rest
        moves = islice(replay.route.disk_moves(replay.moves_made), listed)
        lines: list[Line | LeftOut] = [Line(move, Status.WAITING) for move in moves]
        if listed < waiting:
            lines.append(LeftOut(waiting - listed))
        return lines

    def _draw_under_last_move(self, canvas: Canvas, box: Box, lines: list[Line | LeftOut]) -> None:
        last_move = self._replay.last_move()
        if last_move:
            lines = [Line(tr("Just moved: {move}", move=last_move), Status.CURRENT), *lines]
        draw_lines(canvas, box, lines, calm=self._replay.blurred)


def _layout(box: Box, compact: bool) -> Layout:
    if compact:
        tabs, contents = box.inset(styles.S).cut_top(HEIGHT, gap=styles.S)
    else:
        tabs, contents = box.inset(styles.L, styles.M).cut_top(38, gap=styles.S)
    return Layout(tabs, contents)


def _about_height(box: Box) -> float:
    """Return the height of the words that explain a tab, which take a third line in a narrow one."""
    return 42 if box.width > 400 else 56
