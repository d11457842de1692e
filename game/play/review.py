"""A walk through an attempt, slip by slip."""

from game.play.analysis import Analysis
from game.play.attempt import Attempt
from game.play.game import Game
from game.puzzle import Move, Position
from game.solver import Hint, Solver
from game.solver.interface import Slip


class Review:
    """`live` is the game, while the attempt is still being played: help taken here counts against it."""

    def __init__(self, attempt: Attempt, solver: Solver, live: Game | None = None) -> None:
        self.attempt = attempt
        self.solver = solver
        self.live = live
        self.analysis = Analysis(attempt, solver)
        first = self.analysis.slip_after(0)
        self.moves_made = first.move - 1 if first else 0

    @property
    def position(self) -> Position:
        return self.attempt.position_after(self.moves_made)

    @property
    def played(self) -> Move | None:
        """The move that was made from this position."""
        return self.attempt.steps[self.moves_made].move if self.moves_made < self.attempt.cursor else None

    @property
    def slip(self) -> Slip | None:
        slip = self.analysis.slip_after(self.moves_made)
        return slip if slip and slip.move == self.moves_made + 1 else None

    @property
    def next_slip(self) -> Slip | None:
        return self.analysis.slip_after(self.moves_made + 1)

    @property
    def last_slip(self) -> Slip | None:
        return self.analysis.slip_before(self.moves_made + 1)

    @property
    def best_is_hidden(self) -> bool:
        return bool(self.slip and self.live and self.position not in self.attempt.hinted)

    def best(self) -> Hint | None:
        """At a slip, what should have been played."""
        return self.solver.hint(self.position) if self.slip and not self.best_is_hidden else None

    def reveal(self) -> None:
        if self.live and self.best_is_hidden:
            self.live.hint(self.position)

    def go_to(self, moves_made: int) -> None:
        self.moves_made = max(0, min(moves_made, self.attempt.cursor))
