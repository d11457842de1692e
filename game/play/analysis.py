"""Where each extra move went."""

from bisect import bisect_left, bisect_right
from collections import Counter
from typing import NamedTuple

from game.play.attempt import Attempt, Played, shared_length
from game.play.state_graph import region_of
from game.solver import Solver
from game.solver.interface import Slip, wasted_by


class Stretch(NamedTuple):
    """A move as the map shows it: from one dot to another, or within a dot."""

    source: str
    target: str
    slipped: bool


class Analysis:
    """The distance after every step of a line. `follow` costs only what has changed."""

    def __init__(self, attempt: Attempt, solver: Solver) -> None:
        self.distances = [solver.distance(attempt.puzzle.start)]
        self.counts = [0]
        """The moves made after each step."""
        self.slips: list[Slip] = []
        self.trail: frozenset[Stretch] = frozenset()
        self._times_walked: Counter[Stretch] = Counter()
        self._solver = solver
        self._steps: list[Played] = []
        self._stretches: list[Stretch] = []
        self.follow(attempt)

    @property
    def wasted(self) -> int:
        return self.counts[-1] + self.distances[-1] - self.distances[0]

    def follow(self, attempt: Attempt) -> None:
        kept = min(shared_length(self._steps, attempt.steps), attempt.cursor)
        self._times_walked -= Counter(self._stretches[kept:])
        del self._steps[kept:], self._stretches[kept:], self.distances[kept + 1 :], self.counts[kept + 1 :]
        del self.slips[bisect_right(self.slips, kept, key=lambda slip: slip.move) :]
        for number, step in enumerate(attempt.steps[kept : attempt.cursor], kept + 1):
            self.distances.append(self._solver.distance(step.position))
            self.counts.append(step.moves)
            if wasted := wasted_by(self.distances[-2], self.distances[-1], step.moves - self.counts[-2]):
                self.slips.append(Slip(number, wasted))
            stretch = Stretch(
                region_of(attempt.position_after(number - 1)), region_of(step.position), wasted > 0
            )
            self._steps.append(step)
            self._stretches.append(stretch)
            self._times_walked[stretch] += 1
        self.trail = frozenset(self._times_walked)

    def slip_after(self, move: int) -> Slip | None:
        index = bisect_right(self.slips, move, key=lambda slip: slip.move)
        return self.slips[index] if index < len(self.slips) else None

    def slip_before(self, move: int) -> Slip | None:
        index = bisect_left(self.slips, move, key=lambda slip: slip.move)
        return self.slips[index - 1] if index else None
