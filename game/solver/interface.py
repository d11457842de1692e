"""What every solver offers, whatever the number of pegs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle import Move, Position, Rules
from game.solver.hint import Hint
from game.solver.plan import DiskMove, Part, Task, walk


class Route(ABC):
    """A shortest way from `start` to the goal. Its `length` may be too large for `len`."""

    def __init__(self, start: Position, plan: Task) -> None:
        self.start = start
        self.length = plan.length
        self.plan = plan

    @abstractmethod
    def split(self, task: Task) -> list[Part]:
        """The parts of a task of `plan`, in order."""

    @abstractmethod
    def _position_at(self, count: int) -> Position: ...

    def position_at(self, count: int) -> Position:
        """The position after this many moves."""
        if not 0 <= count <= self.length:
            raise IndexError(f"Move {count:,} is outside the route: choose from 0 to {self.length:,}.")
        return self._position_at(count)

    def idle_disks(self) -> set[int]:
        """The disks that this route never moves."""
        idle = set(range(1, self.start.disks + 1))
        for part in walk(self.plan, self.split, lambda task: not (task.source and task.target)):
            if isinstance(part, DiskMove):
                idle.discard(part.disk)
            elif part.length:
                idle -= set(range(1, part.disks + 1))
        return idle

    def moves(self) -> Iterator[Move]:
        return (step.move for step in self.disk_moves())

    def disk_moves(self, skip: int = 0) -> Iterator[DiskMove]:
        """The moves after the first `skip`, which cost nothing to pass."""
        for part in walk(self.plan, self.split, lambda task: task.last > skip):
            if isinstance(part, DiskMove) and part.number > skip:
                yield part


class Slip(NamedTuple):
    """A step that did not lower the distance by its cost. Steps are counted from 1."""

    move: int
    wasted: int


def wasted_by(distance_before: int, distance_after: int, cost: int = 1) -> int:
    return distance_after + cost - distance_before


class Solver(ABC):
    """Answers for one goal under one rule set."""

    def __init__(self, rules: Rules, goal: Position) -> None:
        self.rules = rules
        self.goal = goal

    @abstractmethod
    def distance(self, position: Position) -> int:
        """The fewest moves from a position to the goal."""

    @abstractmethod
    def route(self, position: Position) -> Route:
        """One of the shortest routes from a position to the goal."""

    @abstractmethod
    def hint(self, position: Position) -> Hint | None:
        """The first move of `route`, and why. None at the goal."""

    def _check(self, position: Position) -> None:
        letters = position.letters
        if len(letters) != len(self.goal.letters) or letters.strip(self.rules.pegs):
            raise ValueError(f"{position} is not a position of {self.goal.disks} disks on {self.rules.pegs}.")
