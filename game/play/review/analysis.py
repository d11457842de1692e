"""Where each extra move went."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from copy import copy
from typing import NamedTuple

from game.play.attempt import Attempt, Played, shared_length
from game.play.help.state_graph import region_of
from game.puzzle import Position
from game.solver import Solver
from game.solver.interface import Slip, wasted_by


class Stretch(NamedTuple):
    """A move as the map shows it: from one dot to another, or within a dot."""

    source: str
    target: str
    slipped: bool


class Analysis:
    """The distance from the goal after every step of an attempt, and the steps that wasted moves."""

    def __init__(self, attempt: Attempt, solver: Solver, up_to: int | None = None) -> None:
        """Analyse the whole attempt, or only `up_to` a number of its steps."""
        self.distances = [solver.distance(attempt.puzzle.start)]
        """The distance at the start, and then after each step."""
        self.counts = [0]
        """The moves made at the start, and then after each step."""
        self.slips: list[Slip] = []
        self.trail: frozenset[Stretch] = frozenset()
        """Every stretch of the map that has been walked."""
        self._times_walked: Counter[Stretch] = Counter()
        self._solver = solver
        self._steps: list[Played] = []
        self._stretches: list[Stretch] = []
        self.follow(attempt, up_to)

    @property
    def steps_analysed(self) -> int:
        """How many of the attempt's steps it covers."""
        return len(self._steps)

    @property
    def wasted(self) -> int:
        """How many moves over the optimum the attempt will be, if the rest of it is perfect."""
        return self.wasted_after(len(self._steps))

    def wasted_after(self, steps: int) -> int:
        """Return how many moves had been wasted after a number of steps."""
        optimum = self.distances[0]
        best_finish = self.counts[steps] + self.distances[steps]
        return best_finish - optimum

    def wasted_at(self, step: int) -> int:
        """Return how many moves one step wasted. Steps count from 1."""
        cost = self.counts[step] - self.counts[step - 1]
        return wasted_by(self.distances[step - 1], self.distances[step], cost)

    def with_only(self, slips: list[Slip]) -> Analysis:
        """Return a view of this analysis that lists only some of its slips. It is for reading only."""
        view = copy(self)
        view.slips = slips
        return view

    def follow(self, attempt: Attempt, up_to: int | None = None) -> None:
        """Catch up with an attempt, or `up_to` one of its steps. Only what has changed is analysed again."""
        end = attempt.cursor
        if up_to is not None:
            end = min(end, up_to)
        kept = min(shared_length(self._steps, attempt.steps), end)
        self._forget_after(kept)
        for index in range(kept, end):
            self._add(attempt.steps[index], before=attempt.position_after(index))
        self.trail = frozenset(self._times_walked)

    def _forget_after(self, steps: int) -> None:
        # Subtracting a Counter also drops whatever falls to zero.
        self._times_walked -= Counter(self._stretches[steps:])
        del self._steps[steps:]
        del self._stretches[steps:]
        del self.distances[steps + 1 :]
        del self.counts[steps + 1 :]
        slips_kept = bisect_right(self.slips, steps, key=_step_number)
        del self.slips[slips_kept:]

    def _add(self, step: Played, before: Position) -> None:
        distance = self._solver.distance(step.position)
        cost = step.moves - self.counts[-1]
        wasted = wasted_by(self.distances[-1], distance, cost)
        self._steps.append(step)
        self.distances.append(distance)
        self.counts.append(step.moves)
        if wasted:
            self.slips.append(Slip(move=len(self._steps), wasted=wasted))
        stretch = Stretch(region_of(before), region_of(step.position), slipped=wasted > 0)
        self._stretches.append(stretch)
        self._times_walked[stretch] += 1


def _step_number(slip: Slip) -> int:
    return slip.move
