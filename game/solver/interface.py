"""What every solver offers, whatever the number of pegs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.puzzle import Move, Position, Rules
from game.solver.hint import Hint
from game.solver.plan import DiskMove, Part, Task, walk

ReportProgress = Callable[[float], None]
"""Is told the share of a solver's table that is built, from 0 to 1. It may raise to stop the work."""


def ignore_progress(share: float) -> None:
    """Stand in for a `ReportProgress` where nobody is watching."""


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


class Slip(NamedTuple):
    """A slip is a step that did not lower the distance by its cost. Steps are counted from 1."""

    move: int
    wasted: int


def wasted_by(distance_before: int, distance_after: int, cost: int = 1) -> int:
    """Return how many moves a step adds to the shortest finish. A best step wastes 0."""
    return distance_after + cost - distance_before


class Solver(ABC):
    """A solver gives exact answers for one goal under one rule set, from any position."""

    def __init__(self, rules: Rules, goal: Position) -> None:
        self.rules = rules
        self.goal = goal

    @abstractmethod
    def distance(self, position: Position) -> int:
        """Return the fewest moves from a position to the goal."""

    @abstractmethod
    def route(self, position: Position) -> Route:
        """Return one of the shortest routes from a position to the goal."""

    @abstractmethod
    def hint(self, position: Position) -> Hint | None:
        """Return the first move of `route` and the reason for it, or None at the goal."""

    def reaches_goal(self, position: Position) -> bool:
        """Return whether any moves lead from a position to the goal. Where none do, `distance` raises."""
        return True

    def _check(self, position: Position) -> None:
        """Raise ValueError for a position that belongs to another puzzle."""
        if len(position.letters) != len(self.goal.letters) or not position.uses_only(self.rules.pegs):
            raise ValueError(f"{position} is not a position of {self.goal.disks} disks on {self.rules.pegs}.")
