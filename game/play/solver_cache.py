"""Solvers on demand. Those that need a table are built on another thread, one at a time."""

from threading import Thread

from game.puzzle import Puzzle
from game.solver import Solver, solver_for
from game.solver.choose import takes_a_while
from game.text import tr


class _CancelledError(Exception):
    pass


class Build:
    """A solver that is ready, or on its way."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.solver: Solver | None = None
        self.share_done = 0.0
        self.failure: Exception | None = None
        self._puzzle = puzzle
        self._cancelled = False
        if takes_a_while(puzzle):
            Thread(target=self._run, name="distance table", daemon=True).start()
        else:
            self._run()

    def serves(self, puzzle: Puzzle) -> bool:
        alive = self.solver is not None or not (self._cancelled or self.failure)
        return alive and (puzzle.rules, puzzle.goal) == (self._puzzle.rules, self._puzzle.goal)

    def complaint(self) -> str | None:
        """Any failure but a lack of memory is raised again here, on the window's own thread."""
        if self.failure and not isinstance(self.failure, MemoryError):
            raise self.failure
        return tr("There is not enough memory for this puzzle. Try fewer disks.") if self.failure else None

    def cancel(self) -> None:
        """Stop the work. A solver that is ready stays."""
        self._cancelled = True

    def _run(self) -> None:
        try:
            self.solver = solver_for(self._puzzle, self._note_progress)
        except _CancelledError:
            pass
        except Exception as error:
            self.failure = MemoryError() if isinstance(error, MemoryError) else error  # frees the table

    def _note_progress(self, share: float) -> None:
        if self._cancelled:
            raise _CancelledError
        self.share_done = share


class SolverCache:
    """Keeps the latest table, and no other."""

    def __init__(self) -> None:
        self._table: Build | None = None

    def request(self, puzzle: Puzzle) -> Build:
        if self._table and self._table.serves(puzzle):
            return self._table
        self.cancel()
        build = Build(puzzle)
        if takes_a_while(puzzle):
            self._table = build
        return build

    def cancel(self) -> None:
        if self._table:
            self._table.cancel()
