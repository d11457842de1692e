"""An attempt in play."""

from __future__ import annotations

from collections.abc import Callable

from game.play.attempt import Attempt
from game.play.scoring import Aid
from game.puzzle import IllegalMoveError, Move, Position
from game.solver import Hint, Solver
from game.text import tr


class Game:
    def __init__(
        self,
        attempt: Attempt,
        solver: Solver,
        changed: Callable[[Attempt | None], None] = lambda dropped: None,
    ) -> None:
        """`changed` is called after every action, with the attempt that it made obsolete, if any."""
        self._changed = changed
        self.origin: Game | None = None
        """The game that this one branched off, against which its help counts too."""
        self.attempt = attempt
        self.solver = solver
        self.puzzle = attempt.puzzle
        self.optimum = solver.distance(self.puzzle.start)

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def distance(self) -> int:
        return self.solver.distance(self.position)

    @property
    def best_finish(self) -> int:
        """The fewest moves in which this line can still end."""
        return self.attempt.moves + self.distance

    @property
    def can_undo(self) -> bool:
        return not self.attempt.solved and bool(self.attempt.cursor or self.attempt.replaced)

    @property
    def can_redo(self) -> bool:
        return self.attempt.cursor < len(self.attempt.steps)

    def move(self, move: Move) -> None:
        if self.attempt.solved:
            raise IllegalMoveError(tr("The puzzle is solved."))
        self.attempt.play(move)
        replaced, self.attempt.replaced = self.attempt.replaced, None
        self._changed(replaced)

    def undo(self) -> None:
        attempt = self.attempt
        if not self.can_undo:
            return
        if attempt.replaced:
            self.attempt = attempt.replaced
            self._changed(attempt)
        else:
            attempt.cursor -= 1
            attempt.undos += 1
            self._changed(None)

    def redo(self) -> None:
        if self.can_redo:
            self.attempt.cursor += 1
            self._changed(None)

    def restart(self) -> None:
        old = self.attempt
        if old.untouched:
            return
        self.attempt = Attempt(self.puzzle, old.owner, old.day)
        if old.solved:
            return
        self.attempt.replaced = old if old.started else old.replaced
        self._changed(None if old.started else old)

    def hint(self, position: Position | None = None) -> Hint | None:
        """The best move from here, or from an earlier position. Each position counts once."""
        position = position or self.position
        hint = self.solver.hint(position)
        if hint:
            for attempt in self._helped:
                attempt.hinted.add(position)
            self._changed(None)
        return hint

    def watch(self) -> None:
        """Free before the first move."""
        for attempt in self._helped:
            if attempt.started and Aid.SOLUTION not in attempt.aids:
                attempt.aids.add(Aid.SOLUTION)
                self._changed(None)

    def see_map(self) -> None:
        for attempt in self._helped:
            if Aid.MAP not in attempt.aids:
                attempt.aids.add(Aid.MAP)
                self._changed(None)

    def tick(self, seconds: float) -> None:
        if self.attempt.started and not self.attempt.solved:
            self.attempt.seconds += seconds

    @property
    def _helped(self) -> list[Attempt]:
        """Help also counts against an attempt that Undo could still bring back."""
        own = [each for each in (self.attempt, self.attempt.replaced) if each and not each.solved]
        return own + self.origin._helped if self.origin else own
