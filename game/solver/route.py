"""A shortest way to the goal, worked out as it is needed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.puzzle import Move, Position
from game.solver.plan import DiskMove, Part, Task, walk


class Route(ABC):
    """A route is a shortest way from `start` to the goal. Its `length` may be too large for `len`."""

    def __init__(self, start: Position, plan: Task) -> None:
        self.start = start
        self.length = plan.length
        self.plan = plan

    @abstractmethod
    def split(self, task: Task) -> list[Part]:
        """Return the parts of a task of `plan`, in order."""

    @abstractmethod
    def _position_at(self, count: int) -> Position:
        """Answer `position_at`, for a count that is known to be on the route."""

    def position_at(self, count: int) -> Position:
        """Return the position after this many moves. Raise IndexError if the route has no such move."""
        if not 0 <= count <= self.length:
            raise IndexError(f"Move {count:,} is outside the route: choose from 0 to {self.length:,}.")
        return self._position_at(count)

    def idle_disks(self) -> set[int]:
        """Return the disks that this route never moves."""
        idle = set(range(1, self.start.disks + 1))
        # A tower that changes pegs moves all of its disks, so there is no need to look inside it.
        for part in walk(self.plan, self.split, should_open=lambda task: not task.is_tower_to_tower):
            if isinstance(part, DiskMove):
                idle.discard(part.disk)
            elif part.length:
                idle -= set(range(1, part.disks + 1))
        return idle

    def moves(self) -> Iterator[Move]:
        """Yield the moves in order, working each out only when it is asked for."""
        return (disk_move.move for disk_move in self.disk_moves())

    def disk_moves(self, skip: int = 0) -> Iterator[DiskMove]:
        """Yield each move with its disk and number. The first `skip` are left out, at no cost."""
        for part in walk(self.plan, self.split, should_open=lambda task: task.last > skip):
            if isinstance(part, DiskMove) and part.number > skip:
                yield part
