"""Slips grouped into mistakes: a run of wasted moves with one cause is one mistake."""

from typing import NamedTuple

from game.play.analysis import Analysis
from game.play.attempt import Attempt

_STEPS_TO_RECOVER = 3
"""After this many best steps in a row the player is back on course, and a new slip has a new cause."""


class Mistake(NamedTuple):
    """A mistake is the steps from `first` to `last`, which wasted `cost` moves. All count from 1."""

    number: int
    first: int
    last: int
    cost: int

    @property
    def steps_before(self) -> int:
        """How many steps had been made when it began."""
        return self.first - 1

    @property
    def steps(self) -> range:
        """The number of each of its steps."""
        return range(self.first, self.last + 1)


def find_mistakes(attempt: Attempt, analysis: Analysis) -> list[Mistake]:
    """Return an attempt's mistakes in order, in one pass. Every slip is in exactly one of them."""
    mistakes: list[Mistake] = []
    last = 0
    for slip in analysis.slips:
        if slip.move <= last:
            continue
        last = _last_step(attempt, analysis, first=slip.move)
        cost = analysis.wasted_after(last) - analysis.wasted_after(slip.move - 1)
        mistakes.append(Mistake(number=len(mistakes) + 1, first=slip.move, last=last, cost=cost))
    return mistakes


def _last_step(attempt: Attempt, analysis: Analysis, first: int) -> int:
    """Return where the mistake that begins with a slip ends.

    It is over once the player is back where it began, is nearer the goal than that, or has recovered.
    """
    start = attempt.position_after(first - 1)
    distance_at_start = analysis.distances[first - 1]
    last_slip = first
    for step in range(first, attempt.cursor + 1):
        distance = analysis.distances[step]
        if distance == distance_at_start and attempt.position_after(step) == start:
            return step
        if analysis.wasted_at(step):
            last_slip = step
        if distance < distance_at_start or step - last_slip == _STEPS_TO_RECOVER:
            break
    return last_slip
