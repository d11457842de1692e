"""An attempt in play."""

from collections.abc import Callable

from game.play.attempt import Attempt
from game.play.scoring import Aid
from game.puzzle import IllegalMoveError, Move, Position
from game.puzzle.position import Step
from game.solver import Hint, Solver
from game.solver.carries import best_step
from game.text import tr

_STEPS_WHEN_LOST = 8


class Game:
    def __init__(self, attempt: Attempt, solver: Solver, changed: Callable[[Attempt | None], None]) -> None:
        """`changed` is called after every action, with the attempt that it made obsolete, if any."""
        self.attempt = attempt
        self.solver = solver
        self.puzzle = attempt.puzzle
        self.optimum = solver.distance(self.puzzle.start)
        self.carrying = True
        """Whether the player wants to be offered carries."""
        self._changed = changed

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
    def lost(self) -> bool:
        """Whether the last several steps have brought the goal no nearer."""
        earlier = self.attempt.cursor - _STEPS_WHEN_LOST
        return earlier >= 0 and self.distance >= self.solver.distance(self.attempt.position_after(earlier))

    @property
    def can_undo(self) -> bool:
        return not self.attempt.solved and bool(self.attempt.cursor or self.attempt.replaced)

    @property
    def can_redo(self) -> bool:
        return self.attempt.cursor < len(self.attempt.steps)

    def carries(self) -> list[Step]:
        return self.attempt.carries_after(self.attempt.cursor) if self.carrying else []

    def legal_steps(self) -> list[Step]:
        return [*self.carries(), *(Step(*move) for move in self.puzzle.rules.legal_moves(self.position))]

    def best(self) -> Hint | None:
        """The best step, without counting as help."""
        return best_step(self.solver, self.position, self.carries())

    def move(self, move: Move | Step) -> None:
        if self.attempt.solved:
            raise IllegalMoveError(tr("The puzzle is solved."))
        self.attempt.play(move)
        replaced, self.attempt.replaced = self.attempt.replaced, None
        self._changed(replaced)

    def undo(self, steps: int = 1) -> None:
        attempt = self.attempt
        if not self.can_undo:
            return
        if attempt.replaced:
            self.attempt = attempt.replaced
            self._changed(attempt)
        else:
            attempt.cursor -= steps
            attempt.undos += steps
            self._changed(None)

    def redo(self) -> None:
        if self.can_redo:
            self.attempt.cursor += 1
            self._changed(None)

    def restart(self, keeping_help: bool = False) -> None:
        old = self.attempt
        if old.started:
            self.attempt = Attempt(self.puzzle, old.owner, old.day, replaced=None if old.solved else old)
            if keeping_help:
                self.attempt.aids, self.attempt.hinted = set(old.aids), set(old.hinted)
            self._changed(None)

    def hint(self) -> Hint | None:
        if hint := self.best():
            self.note_hint(self.position)
        return hint

    def note_hint(self, position: Position) -> None:
        """Each position counts once."""
        for attempt in self._helped:
            attempt.hinted.add(position)
        self._changed(None)

    def watch(self) -> None:
        self._note(lambda attempt: Aid.SOLUTION if attempt.started else Aid.PREVIEW)

    def use(self, aid: Aid) -> None:
        self._note(lambda attempt: aid)

    def _note(self, aid_to: Callable[[Attempt], Aid]) -> None:
        if news := [attempt for attempt in self._helped if aid_to(attempt) not in attempt.aids]:
            for attempt in news:
                attempt.aids.add(aid_to(attempt))
            self._changed(None)

    @property
    def _helped(self) -> list[Attempt]:
        """Help also counts against an attempt that Undo could still bring back."""
        return [each for each in (self.attempt, self.attempt.replaced) if each and not each.solved]
