"""The replay's side panel: a method at work, worked out afresh for whichever move is shown."""

from collections.abc import Sequence
from itertools import islice

from game.play.replay import Replay
from game.solver.plan import Row, Status, outline
from game.solver.textbook import stack
from game.solver.textbook.methods import ClassicTower, classic_tower
from game.text import later, tr
from game.ui.controls import Segments
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.replay.binary import binary_height, draw_binary
from game.ui.screens.replay.plan_rows import Line, draw_lines, room_for, shortened
from game.ui.screens.replay.triangle import draw_cycle

_TITLES = {"recursion": later("Recursion"), "stack": later("Stack"), "cycle": later("Cycle")}
_TITLES |= {"sub-goals": later("Sub-goals"), "moves": later("Moves")}
_ABOUT = {
    "recursion": later(
        "To move a tower: clear the smaller one, move the big disk, put the smaller one back."
    ),
    "stack": later("Take the top job. Move a disk, or replace a tower by its three parts."),
    "cycle": later("Disk 1 steps round the triangle. In between, make the only other legal move."),
    "sub-goals": later("The largest disk out of place sets the goal for all the smaller ones."),
    "moves": later(
        "Planned moves wait in a queue, and leave from its front. Pegs list their top disk first."
    ),
}
_DISKS_LISTED = 8


class MethodPanel:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._tower = classic_tower(replay.puzzle)
        self._views = ["recursion", "stack", "cycle", "moves"] if self._tower else ["sub-goals", "moves"]
        self._view = self._views[0]

    def tabs(self, box: Box) -> Segments:
        def choose(view: str) -> None:
            self._view = view

        titles = {view: tr(_TITLES[view]) for view in self._views}
        return Segments("method", titles, self._view, choose, box.inset(styles.L).cut_top(38)[0])

    def draw(self, canvas: Canvas, box: Box, veiled: bool) -> None:
        canvas.card(box)
        about, rest = box.inset(styles.L, styles.L).cut_top(38, gap=styles.S)[1].cut_top(42, gap=styles.S)
        canvas.text(tr(_ABOUT[self._view]), styles.NOTE, about)
        if veiled:
            canvas.text(tr("The plan appears when you begin to watch."), styles.BODY, rest, "center")
            return
        replay, tower = self._replay, self._tower
        if tower:
            digits, rest = rest.cut_bottom(binary_height(tower.disks), gap=styles.XS)
            draw_binary(canvas, digits, replay.moves_made, tower.disks, replay.blurred)
        if self._view == "moves":
            self._draw_queue(canvas, rest)
        elif self._view == "recursion" or not tower:
            self._draw_plan(canvas, rest, outline(replay.route.plan, replay.route.split, replay.moves_made))
        elif self._view == "stack":
            self._draw_stack(canvas, rest, tower)
        else:
            draw_cycle(canvas, rest, replay, tower)

    def _draw_plan(self, canvas: Canvas, box: Box, rows: Sequence[Row]) -> None:
        """If the whole plan is too long, what is done goes first, and then what is waiting."""
        lines = [Line(part, status, depth) for part, depth, status in rows]
        for spared in (Status.DONE, Status.WAITING):
            if len(lines) > room_for(box) and self._replay.moves_made:
                lines = [line for line in lines if line.status is not spared]
        draw_lines(canvas, box, shortened(lines, room_for(box)), self._replay.blurred)

    def _draw_stack(self, canvas: Canvas, box: Box, tower: ClassicTower) -> None:
        jobs = stack.stack_after(*tower, self._replay.moves_made)
        label, box = box.cut_top(18, gap=styles.XS)
        canvas.text(
            tr("TOP OF THE STACK: THE NEXT JOB") if jobs else tr("THE STACK IS EMPTY: DONE"),
            styles.OVERLINE,
            label,
        )
        lines = [Line(job, Status.CURRENT if job is jobs[-1] else Status.OPEN) for job in jobs]
        draw_lines(canvas, box, shortened(lines, room_for(box))[::-1], self._replay.blurred)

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
        waiting, room = replay.route.length - replay.moves_made, room_for(box)
        moves = islice(replay.route.disk_moves(replay.moves_made), room if waiting <= room else room - 1)
        lines: list[Line | int] = [
            Line(move, Status.WAITING) if index else Line(tr("Next: {move}", move=move), Status.CURRENT)
            for index, move in enumerate(moves)
        ]
        if waiting > room:
            lines.append(waiting - len(lines))
        draw_lines(canvas, box, lines or [Line(tr("The queue is empty"), Status.DONE)], replay.blurred)
