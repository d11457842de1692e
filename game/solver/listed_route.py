"""A route that is short enough to keep every position."""

from itertools import pairwise

from game.puzzle import Position
from game.solver.plan import DiskMove, Part, Task
from game.solver.route import Route


class ListedRoute(Route):
    """A route through a list of positions, each one move from the last. Its plan is read off its moves."""

    def __init__(self, positions: list[Position]) -> None:
        self._positions = positions
        self._moves = [
            _move_between(before, after, number)
            for number, (before, after) in enumerate(pairwise(positions), 1)
        ]
        super().__init__(positions[0], self._task(moves_before=0, last=len(self._moves)))

    def split(self, task: Task) -> list[Part]:
        """Cut a task at each move of its largest disk. What lies between those is the smaller disks' work."""
        parts: list[Part] = []
        done = task.moves_before
        for move in self._moves[task.moves_before : task.last]:
            if move.disk != task.disks:
                continue
            if done < move.number - 1:
                parts.append(self._task(moves_before=done, last=move.number - 1))
            parts.append(move)
            done = move.number
        if done < task.last:
            parts.append(self._task(moves_before=done, last=task.last))
        return parts

    def _position_at(self, count: int) -> Position:
        return self._positions[count]

    def _task(self, moves_before: int, last: int) -> Task:
        """Describe a stretch of the route by the disks that it moves, and by where it leaves them."""
        moves = self._moves[moves_before:last]
        disks = max((move.disk for move in moves), default=1)
        end = self._positions[last]
        end_pegs = "".join(sorted(set(end.letters[-disks:])))
        target = end_pegs if len(end_pegs) == 1 else None
        return Task(
            disks=disks,
            source=None,
            target=target,
            moves_before=moves_before,
            length=len(moves),
            spread_over=end_pegs,
        )


def _move_between(before: Position, after: Position, number: int) -> DiskMove:
    (disk,) = before.differences(after)
    return DiskMove(disk, before.peg_of(disk), after.peg_of(disk), number)
