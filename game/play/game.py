"""An attempt in play. `Game` is practice, which earns nothing; `ScoredGame` is saved and counts."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from game.play.attempt import Attempt
from game.play.progress import Progress
from game.puzzle import IllegalMoveError, Move, Position, Puzzle
from game.solver import Hint, Solver


class Game:
    def __init__(self, attempt: Attempt, solver: Solver) -> None:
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
        return not self.attempt.solved and bool(self.attempt.moves or self.attempt.replaced)

    @property
    def can_redo(self) -> bool:
        return self.attempt.moves < len(self.attempt.steps)

    @property
    def watching_costs(self) -> bool:
        """Whether watching the solution now would make an attempt assisted."""
        return False

    def move(self, move: Move) -> None:
        if self.attempt.solved:
            raise IllegalMoveError("The puzzle is solved.")
        self.attempt.play(move)
        replaced, self.attempt.replaced = self.attempt.replaced, None
        self._changed(dropped=replaced)

    def undo(self) -> None:
        attempt = self.attempt
        if not self.can_undo:
            return
        if attempt.replaced:
            self.attempt = attempt.replaced
            self._changed(dropped=attempt)
        else:
            attempt.moves -= 1
            attempt.undos += 1
            self._changed()

    def redo(self) -> None:
        if self.can_redo:
            self.attempt.moves += 1
            self._changed()

    def restart(self, today: date | None = None) -> None:
        """A daily puzzle begun again on a later day is no longer that day's."""
        old = self.attempt
        if old.untouched:
            return
        self.attempt = Attempt(self.puzzle, today if old.day == today else None)
        if old.solved:
            return
        self.attempt.replaced = old if old.started else old.replaced
        self._changed(dropped=None if old.started else old)

    def hint(self, position: Position | None = None) -> Hint | None:
        """The best move from here, or from an earlier position. Each position counts once."""
        position = position or self.position
        hint = self.solver.hint(position)
        if hint:
            for attempt in self._helped:
                attempt.hinted.add(position)
            self._changed()
        return hint

    def watch(self) -> None:
        """Free before the first move."""
        for attempt in self._helped:
            if attempt.started and not attempt.watched:
                attempt.watched = True
                self._changed()

    def see_map(self) -> None:
        for attempt in self._helped:
            if not attempt.mapped:
                attempt.mapped = True
                self._changed()

    def tick(self, seconds: float) -> None:
        if self.attempt.started and not self.attempt.solved:
            self.attempt.seconds += seconds

    @property
    def _helped(self) -> list[Attempt]:
        """Help also counts against an attempt that Undo could still bring back."""
        return [
            attempt for attempt in (self.attempt, self.attempt.replaced) if attempt and not attempt.solved
        ]

    def _changed(self, dropped: Attempt | None = None) -> None:
        """Called after every action, with the attempt that it made obsolete, if any."""


class Practice(Game):
    """Play from some position with an empty history.

    Practice that branches off an unfinished attempt passes the help it uses on to that attempt.
    """

    def __init__(self, puzzle: Puzzle, start: Position, solver: Solver, origin: Game | None = None) -> None:
        super().__init__(Attempt(replace(puzzle, start=start)), solver)
        self.origin: Game | None = origin.origin if isinstance(origin, Practice) else origin

    @property
    def watching_costs(self) -> bool:
        return self.origin is not None and self.origin.watching_costs

    def hint(self, position: Position | None = None) -> Hint | None:
        if self.origin:
            self.origin.hint(position or self.position)
        return super().hint(position)

    def watch(self) -> None:
        if self.origin:
            self.origin.watch()
        super().watch()

    def see_map(self) -> None:
        if self.origin:
            self.origin.see_map()
        super().see_map()


class ScoredGame(Game):
    def __init__(self, attempt: Attempt, solver: Solver, progress: Progress) -> None:
        super().__init__(attempt, solver)
        self._progress = progress

    @property
    def watching_costs(self) -> bool:
        return self.attempt.started and not self.attempt.watched

    @property
    def stars_in_reach(self) -> int:
        return self.attempt.tally._replace(moves=self.best_finish).stars(self.optimum)

    @property
    def struggling(self) -> bool:
        """Whether the player would gain from being taught the method."""
        return self.attempt.tally.stars(self.optimum) == 1

    def tick(self, seconds: float) -> None:
        shown = int(self.attempt.seconds)
        super().tick(seconds)
        if int(self.attempt.seconds) != shown:
            self._progress.save_clock(self.attempt)

    def _changed(self, dropped: Attempt | None = None) -> None:
        if self.optimum:
            self._progress.save(self.attempt, dropped)
