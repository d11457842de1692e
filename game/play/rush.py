"""A run of Rush, as a value: its score, its misses and its clock."""

from __future__ import annotations

from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.ladder import EDITION, STEPS, deal
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.solver import Solver

SECONDS = 180
MOST_MISSES = 3


class Miss(NamedTuple):
    """A puzzle that ended with a wasted move."""

    score: int
    """The score at that time, which decides the puzzle."""
    steps: tuple[Step, ...]


class Run(NamedTuple):
    """Every puzzle of a run follows from its edition, its seed, its score and its misses."""

    seed: int
    seconds_left: float = SECONDS
    score: int = 0
    misses: tuple[Miss, ...] = ()
    steps: tuple[Step, ...] = ()
    """Those made so far in the present puzzle."""
    edition: int = EDITION
    """That of the ladder that the run was begun on."""
    given_up: bool = False

    @property
    def over(self) -> bool:
        return self.given_up or self.seconds_left <= 0 or len(self.misses) >= MOST_MISSES

    def after_step(self, step: Step) -> Run:
        return self._replace(steps=(*self.steps, step))

    def after_solve(self) -> Run:
        return self._replace(score=self.score + 1, steps=())

    def after_miss(self) -> Run:
        miss = Miss(self.score, self.steps)
        return self._replace(misses=(*self.misses, miss), steps=())

    def after_seconds(self, seconds: float) -> Run:
        return self._replace(seconds_left=max(0, self.seconds_left - seconds))

    def after_giving_up(self) -> Run:
        return self._replace(given_up=True)

    def present_attempt(self) -> tuple[Attempt, Solver]:
        """Deal the puzzle that is in play, and make its steps again."""
        puzzle, solver = self._deal(self.score, len(self.misses))
        return _replayed(puzzle, self.steps), solver

    def missed_attempts(self) -> list[Attempt]:
        attempts = []
        for earlier_misses, miss in enumerate(self.misses):
            puzzle, _ = self._deal(miss.score, earlier_misses)
            attempts.append(_replayed(puzzle, miss.steps))
        return attempts

    def _deal(self, score: int, misses: int) -> tuple[Puzzle, Solver]:
        step = min(score + 1, STEPS)
        return deal(step, f"{self.seed} {score} {misses}", self.edition)


def _replayed(puzzle: Puzzle, steps: tuple[Step, ...]) -> Attempt:
    attempt = Attempt(puzzle)
    for step in steps:
        attempt.play(step)
    return attempt
