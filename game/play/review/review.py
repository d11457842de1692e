"""A walk through an attempt, from one mistake to the next."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.game import Game
from game.play.review.analysis import Analysis
from game.play.review.mistakes import Cause, Mistake, cause_of, find_mistakes
from game.puzzle import Move, Position
from game.puzzle.position import Step
from game.solver import Hint, Solver
from game.solver.carries import best_step
from game.solver.interface import Slip

_SHARE_FOR_ANALYSIS = 0.8  # of the work; the rest is grouping slips into mistakes


class IllegalMove(NamedTuple):
    """What a list of moves tries after its last legal one."""

    move: Move
    line: int
    reason: str


class Findings:
    """An attempt's analysis and its mistakes, which can be worked out a slice at a time."""

    def __init__(self, attempt: Attempt, solver: Solver) -> None:
        self.analysis = Analysis(attempt, solver, up_to=0)
        self.mistakes: list[Mistake] = []
        self._attempt = attempt
        self._slips_grouped = 0

    @property
    def complete(self) -> bool:
        """Whether every step is analysed, and every slip is in a mistake."""
        return self._is_analysed and self._slips_grouped == len(self.analysis.slips)

    @property
    def share_done(self) -> float:
        """How much of the work is done, from 0 to 1. It never falls."""
        steps = self.analysis.steps_analysed
        if not self._is_analysed:
            return _SHARE_FOR_ANALYSIS * steps / self._attempt.cursor
        if self.complete:
            return 1
        share_grouped = self._slips_grouped / len(self.analysis.slips)
        return _SHARE_FOR_ANALYSIS + (1 - _SHARE_FOR_ANALYSIS) * share_grouped

    def advance(self, most: int) -> None:
        """Analyse at most so many more steps, or once all are analysed, group that many more slips."""
        if self._is_analysed:
            self._group_slips(most)
        else:
            self.analysis.follow(self._attempt, up_to=self.analysis.steps_analysed + most)

    def finish(self) -> None:
        """Do all that is left at once."""
        while not self.complete:
            self.advance(self._attempt.cursor)

    @property
    def _is_analysed(self) -> bool:
        return self.analysis.steps_analysed == self._attempt.cursor

    def _group_slips(self, most: int) -> None:
        slips = self.analysis.slips
        next_slips = slips[self._slips_grouped : self._slips_grouped + most]
        for mistake in find_mistakes(self._attempt, self.analysis.with_only(next_slips)):
            self.mistakes.append(mistake._replace(number=len(self.mistakes) + 1))
        if self.mistakes:
            # The last mistake may reach beyond the slips that it was found among.
            self._slips_grouped = bisect_right(slips, self.mistakes[-1].last, key=lambda slip: slip.move)


class Review:
    """A place in an attempt, and what can be said of the step that was made there."""

    def __init__(
        self,
        attempt: Attempt,
        solver: Solver,
        live: Game | None = None,
        illegal: IllegalMove | None = None,
        findings: Findings | None = None,
    ) -> None:
        """`live` is the game, while the attempt is still being played: help taken here counts against it.

        Give `findings` if they have been worked out beforehand.
        """
        self.attempt = attempt
        self.solver = solver
        self.live = live
        self.illegal = illegal
        if findings is None:
            findings = Findings(attempt, solver)
        findings.finish()
        self.analysis = findings.analysis
        self.mistakes = findings.mistakes
        self._causes: dict[Mistake, Cause] = {}
        self.steps_made = self._first_place_of_interest()
        # The best step is asked for in every frame, and takes a millisecond with 64 disks.
        self._best_here: Hint | None = None

    @property
    def position(self) -> Position:
        return self.attempt.position_after(self.steps_made)

    @property
    def played(self) -> Step | None:
        """The step that was made from this position."""
        if self.steps_made == self.attempt.cursor:
            return None
        return self.attempt.steps[self.steps_made].step

    @property
    def slip(self) -> Slip | None:
        """The slip that was made from this position, if the step was one."""
        if not self.played:
            return None
        step = self.steps_made + 1
        wasted = self.analysis.wasted_at(step)
        return Slip(step, wasted) if wasted else None

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that the step from this position belongs to, if any."""
        begun = bisect_right(self.mistakes, self.steps_made, key=_steps_before)
        if begun == 0:
            return None
        latest = self.mistakes[begun - 1]
        return latest if self.steps_made < latest.last else None

    @property
    def next_mistake(self) -> Mistake | None:
        """The first mistake that begins after this position."""
        begun = bisect_right(self.mistakes, self.steps_made, key=_steps_before)
        if begun == len(self.mistakes):
            return None
        return self.mistakes[begun]

    @property
    def earlier_mistake(self) -> Mistake | None:
        """The last mistake that begins before this position. Part of the way through one, it is that one."""
        begun = bisect_left(self.mistakes, self.steps_made, key=_steps_before)
        if begun == 0:
            return None
        return self.mistakes[begun - 1]

    def cause_of(self, mistake: Mistake) -> Cause:
        """Return a mistake's cause, which is worked out when it is first shown."""
        if mistake not in self._causes:
            self._causes[mistake] = cause_of(mistake, self.attempt, self.solver)
        return self._causes[mistake]

    @property
    def cause_is_hidden(self) -> bool:
        """What a mistake needed gives away the best step at its start, so it is hidden while that is."""
        mistake = self.mistake
        if not self.live or not mistake:
            return False
        return self.attempt.position_after(mistake.steps_before) not in self.attempt.hinted

    @property
    def best_is_hidden(self) -> bool:
        """In a game that is still being played, the better step is a hint, and waits to be asked for."""
        if not self.live or not self.slip:
            return False
        return self.position not in self.attempt.hinted

    def best(self) -> Hint | None:
        """At a slip, return the step that should have been played."""
        if not self.slip or self.best_is_hidden:
            return None
        if self._best_here is None:
            self._best_here = best_step(self.solver, self.position, self._carries_to_suggest())
        return self._best_here

    def reveal(self) -> None:
        """Pay for the best step, if it is hidden."""
        if self.live and self.best_is_hidden:
            self.live.reveal_best(self.position)

    def go_to(self, steps_made: int) -> None:
        """Go to the position after some steps, or to the nearer end of the attempt."""
        self.steps_made = max(0, min(steps_made, self.attempt.cursor))
        self._best_here = None

    def _first_place_of_interest(self) -> int:
        if self.illegal:
            return self.attempt.cursor
        if self.mistakes:
            return self.mistakes[0].steps_before
        return 0

    def _carries_to_suggest(self) -> list[Step]:
        """Someone who played by hand is not told to carry."""
        if not self.attempt.carried:
            return []
        return self.attempt.carries_after(self.steps_made)


def _steps_before(mistake: Mistake) -> int:
    return mistake.steps_before
