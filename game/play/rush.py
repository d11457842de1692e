"""A run of Rush, as a value: its score, its misses and its clock."""

from __future__ import annotations

from typing import NamedTuple

from game.play.attempt import Attempt
from game.puzzle import Puzzle
from game.puzzle.position import Step

SECONDS = 180
MOST_MISSES = 3


class Round(NamedTuple):
    """One puzzle of a run, and the steps made in it."""

    puzzle: Puzzle
    steps: tuple[Step, ...] = ()

    def attempt(self) -> Attempt:
        """Make its steps again."""
        attempt = Attempt(self.puzzle)
        for step in self.steps:
            attempt.play(step)
        return attempt


class Run(NamedTuple):
    """How a run stands."""

    seconds_left: float = SECONDS
    score: int = 0
    misses: tuple[Round, ...] = ()
    """The puzzles that ended with a wasted move."""
    present: Round | None = None
    """The puzzle in play, or None until the next is dealt."""
    given_up: bool = False

    @property
    def over(self) -> bool:
        return self.given_up or self.seconds_left <= 0 or len(self.misses) >= MOST_MISSES

    def after_solve(self) -> Run:
        return self._replace(score=self.score + 1, present=None)

    def after_miss(self, missed: Round) -> Run:
        return self._replace(misses=(*self.misses, missed), present=None)

    def after_seconds(self, seconds: float) -> Run:
        return self._replace(seconds_left=max(0, self.seconds_left - seconds))
