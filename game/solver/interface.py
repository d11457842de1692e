"""What every solver offers, whatever the number of pegs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.puzzle import Position, Rules
from game.solver.hint import Hint
from game.solver.route import Route
from game.solver.waypoints import Waypoint

ReportProgress = Callable[[float], None]
"""Is told the share of a solver's table that is built, from 0 to 1. It may raise to stop the work."""


def ignore_progress(share: float) -> None:
    """Stand in for a `ReportProgress` where nobody is watching."""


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

    def hint_keeping_to(self, position: Position, shown: Sequence[Waypoint]) -> Hint | None:
        """Return a hint that, among equally short routes, keeps to the waypoints that were last shown."""
        return self.hint(position)

    def reaches_goal(self, position: Position) -> bool:
        """Return whether any moves lead from a position to the goal. Where none do, `distance` raises."""
        return True

    def _way_to(self, position: Position, waypoint: Position) -> list[Position] | None:
        """Return the positions from one to a waypoint, by best moves alone, or None if none lead there."""
        distance = self.distance(position)
        distance_there = self.distance(waypoint)
        ways = {position: [position]}
        for left in range(distance - 1, distance_there - 1, -1):
            farther: dict[Position, list[Position]] = {}
            for here, way in ways.items():
                for nearer in self._neighbours_at(here, left):
                    # Each disk that is out of place takes a move at least.
                    if len(nearer.differences(waypoint)) <= left - distance_there:
                        farther.setdefault(nearer, [*way, nearer])
            ways = farther
        return ways.get(waypoint)

    def _neighbours_at(self, position: Position, distance: int) -> Iterator[Position]:
        """Yield the positions, one move away, that are at this distance from the goal."""
        for move in self.rules.legal_moves(position):
            neighbour = self.rules.play(position, move)
            if self.reaches_goal(neighbour) and self.distance(neighbour) == distance:
                yield neighbour

    def _check(self, position: Position) -> None:
        """Raise ValueError for a position that belongs to another puzzle."""
        if len(position.letters) != len(self.goal.letters) or not position.uses_only(self.rules.pegs):
            raise ValueError(f"{position} is not a position of {self.goal.disks} disks on {self.rules.pegs}.")
