"""The replay's side panel: a method at work, worked out afresh for whichever move is shown."""

from collections.abc import Callable, Sequence
from itertools import islice

from game.play.debugger import Debugger
from game.play.replay import Replay
from game.solver.plan import Row, Status, outline
from game.solver.textbook import cycle, stack
from game.solver.textbook.methods import ClassicTower, classic_tower
from game.text import mark_for_translation, tr
from game.ui.controls import Control, Segments
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.replay.binary import binary_height, draw_binary
from game.ui.screens.replay.code import code_height, draw_code
from game.ui.screens.replay.plan_rows import Line, draw_lines, room_for, shortened
from game.ui.screens.replay.recursion import RecursionView
from game.ui.screens.replay.triangle import draw_triangle

_TITLES = {
    "recursion": mark_for_translation("Recursion"),
    "stack": mark_for_translation("Stack"),
    "cycle": mark_for_translation("Cycle"),
}
_TITLES |= {"sub-goals": mark_for_translation("Sub-goals"), "moves": mark_for_translation("Queue")}
_ABOUT = {
    "sub-goals": mark_for_translation(
        "The largest disk out of place sets the goal for all the smaller ones."
    ),
    "moves": mark_for_translation(
        "Planned moves wait in a queue, and leave from its front. Pegs list their top disk first."
    ),
}
_DISKS_LISTED = 8


class MethodPanel:
    """On every tab, the highlight is on what has just been done."""

    def __init__(self, replay: Replay, act: Callable[[Callable[[], None]], None]) -> None:
        self._replay = replay
        self._tower = tower = classic_tower(replay.puzzle)
        self._views = ["recursion", "stack", "cycle", "moves"] if tower else ["sub-goals", "moves"]
        self._view = self._views[0]
        self._recursion = RecursionView(Debugger(replay, tower), act) if tower else None

    @property
    def recursion(self) -> RecursionView | None:
        """While its tab is chosen."""
        return self._recursion if self._view == "recursion" else None

    def controls(self, box: Box, veiled: bool) -> list[Control]:
        def choose(view: str) -> None:
            self._view = view

        (top, rest), titles = self._layout(box), {view: tr(_TITLES[view]) for view in self._views}
        tabs = Segments("method", titles, self._view, choose, top)
        return (
            [tabs, *self.recursion.controls(rest, self._replay.blurred)]
            if self.recursion and not veiled
            else [tabs]
        )

    def draw(self, canvas: Canvas, box: Box, veiled: bool) -> None:
        canvas.card(box)
        replay, tower, rest = self._replay, self._tower, self._layout(box)[1]
        if veiled:
            canvas.text(tr("The plan appears when you begin to watch."), styles.BODY, rest, "center")
        elif self.recursion:
            self.recursion.draw(canvas, rest, replay.blurred)
        elif tower and self._view == "stack":
            self._draw_stack(canvas, self._draw_code(canvas, rest, stack.CODE, stack.MOVE), tower)
        elif tower and self._view == "cycle":
            line = cycle.OTHER_MOVES if cycle.is_turn_of_smallest(replay.moves_made) else cycle.SMALLEST_MOVES
            digits, rest = self._draw_code(canvas, rest, cycle.CODE, line).cut_bottom(
                binary_height(tower.disks), gap=styles.S
            )
            draw_triangle(
                canvas, rest, cycle.triangle(*tower), None if replay.blurred else replay.position.peg_of(1)
            )
            draw_binary(canvas, digits, replay.moves_made, tower.disks, replay.blurred)
        else:
            about, rest = rest.cut_top(42, gap=styles.S)
            canvas.text(tr(_ABOUT[self._view]), styles.NOTE, about)
            if self._view == "moves":
                self._draw_queue(canvas, rest)
            else:
                self._draw_plan(
                    canvas, rest, outline(replay.route.plan, replay.route.split, replay.moves_made)
                )

    def _layout(self, box: Box) -> tuple[Box, Box]:
        return box.inset(styles.L, styles.M).cut_top(38, gap=styles.S)

    def _draw_code(self, canvas: Canvas, box: Box, code: str, line_of_last_move: int) -> Box:
        """Returns the room that is left."""
        lines, rest = box.cut_top(code_height(code, box), gap=styles.M)
        lit = None if self._replay.blurred else line_of_last_move if self._replay.moves_made else 1
        draw_code(canvas, lines, code, lit)
        return rest

    def _last_move(self) -> list[Line | int]:
        last = self._replay.last_move()
        return [Line(tr("Just moved: {move}", move=last), Status.CURRENT)] if last else []

    def _draw_plan(self, canvas: Canvas, box: Box, rows: Sequence[Row]) -> None:
        """If the whole plan is too long, what is done goes first, and then what is waiting."""
        lines = [Line(part, status, depth) for part, depth, status in rows]
        for spared in (Status.DONE, Status.WAITING):
            if len(lines) > room_for(box) and self._replay.moves_made:
                lines = [line for line in lines if line.status is not spared]
        draw_lines(canvas, box, shortened(lines, room_for(box)), self._replay.blurred)

    def _draw_stack(self, canvas: Canvas, box: Box, tower: ClassicTower) -> None:
        jobs = stack.stack_after(*tower, self._replay.moves_made)
        waiting = shortened([Line(job, Status.WAITING) for job in jobs], room_for(box) - 1)[::-1]
        draw_lines(
            canvas,
            box,
            self._last_move() + (waiting or [Line(tr("No job is left"), Status.DONE)]),
            self._replay.blurred,
        )

    def _draw_queue(self, canvas: Canvas, box: Box) -> None:
        replay = self._replay
        pegs = replay.puzzle.rules.pegs
        lists, box = box.cut_top(19 * len(pegs), gap=styles.XS)
        for peg, row in zip(pegs, lists.rows(len(pegs)), strict=True):
            disks = [str(disk) for disk in reversed(replay.position.stack(peg))]
            if len(disks) > _DISKS_LISTED:
                disks[_DISKS_LISTED - 4 : -1] = [tr("({n} more)", n=len(disks) - _DISKS_LISTED + 3)]
            name, contents = row.cut_left(22)
            canvas.text(peg, styles.SMALL_LABEL.colored(canvas.theme.accent), name)
            canvas.text(f"[{', '.join(disks)}]", styles.SMALL_FIGURES.colored(canvas.theme.text), contents)
        waiting, room = replay.route.length - replay.moves_made, room_for(box) - 1
        moves = islice(replay.route.disk_moves(replay.moves_made), room if waiting <= room else room - 1)
        lines: list[Line | int] = [Line(move, Status.WAITING) for move in moves]
        if waiting > room:
            lines.append(waiting - len(lines))
        lines = lines or [Line(tr("The queue is empty"), Status.DONE)]
        draw_lines(canvas, box, self._last_move() + lines, replay.blurred)
