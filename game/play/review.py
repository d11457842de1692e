"""A walk through an attempt, slip by slip."""

from typing import NamedTuple

from game.play.analysis import Analysis
from game.play.attempt import Attempt
from game.play.game import Game
from game.puzzle import Move, Position
from game.puzzle.position import Step
from game.solver import Hint, Solver
from game.solver.carries import best_step
from game.solver.interface import Slip


class IllegalMove(NamedTuple):
    """What a list of moves tries after its last legal one."""

    move: Move
    line: int
    reason: str


class Review:
    """`live` is the game, while the attempt is still being played: help taken here counts against it."""

    def __init__(
        self, attempt: Attempt, solver: Solver, live: Game | None = None, illegal: IllegalMove | None = None
    ) -> None:
        self.attempt = attempt
        self.solver = solver
        self.live = live
        self.analysis = Analysis(attempt, solver)
        self._best: dict[int, Hint | None] = {}
        first = self.analysis.slip_after(0)
        self.illegal = illegal
        self.steps_made = attempt.cursor if illegal else first.move - 1 if first else 0

    @property
    def position(self) -> Position:
        return self.attempt.position_after(self.steps_made)

    @property
    def played(self) -> Step | None:
        """The step that was made from this position."""
        return self.attempt.steps[self.steps_made].step if self.steps_made < self.attempt.cursor else None

    @property
    def slip(self) -> Slip | None:
        slip = self.analysis.slip_after(self.steps_made)
        return slip if slip and slip.move == self.steps_made + 1 else None

    @property
    def next_slip(self) -> Slip | None:
        return self.analysis.slip_after(self.steps_made + 1)

    @property
    def last_slip(self) -> Slip | None:
        return self.analysis.slip_before(self.steps_made + 1)

    @property
    def best_is_hidden(self) -> bool:
        return bool(self.slip and self.live and self.position not in self.attempt.hinted)

    def best(self) -> Hint | None:
        """At a slip, what should have been played."""
        if not self.slip or self.best_is_hidden:
            return None
        if self.steps_made not in self._best:
            carries = self.attempt.carries_after(self.steps_made) if self.attempt.carried else []
            self._best = {self.steps_made: best_step(self.solver, self.position, carries)}
        return self._best[self.steps_made]

    def reveal(self) -> None:
        if self.live and self.best_is_hidden:
            self.live.note_hint(self.position)

    def go_to(self, steps_made: int) -> None:
        self.steps_made = max(0, min(steps_made, self.attempt.cursor))
