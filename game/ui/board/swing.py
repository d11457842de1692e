"""Pegs that sink and rise with their disks, and swing a little before they come to rest."""

import math
from collections.abc import Mapping

from game.puzzle.position import Peg

_SECONDS = 0.9
_HALF_SWINGS = 2.5


class Swing:
    """How far each peg that moves has sunk just now."""

    def __init__(self, sinking: Mapping[Peg, float]) -> None:
        self._from = self._to = sinking
        self._left = 0.0
        """The share of the swing that is still to come."""

    @property
    def is_moving(self) -> bool:
        """Whether it needs more frames."""
        return self._left > 0

    @property
    def sinking(self) -> dict[Peg, float]:
        """Where the pegs are. They pass their place of rest, and come back to it."""
        wave = self._left**3 * math.cos(math.pi * _HALF_SWINGS * (1 - self._left))
        return {peg: rest + (self._from[peg] - rest) * wave for peg, rest in self._to.items()}

    def swing_to(self, sinking: Mapping[Peg, float]) -> None:
        """Set off for another place of rest."""
        if sinking != self._to:
            self._from = self.sinking
            self._to = sinking
            self._left = 1

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        self._left = max(0, self._left - seconds / _SECONDS)
