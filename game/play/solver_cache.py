"""Solvers on demand. Those that need a table are built in the background, one at a time."""

from collections.abc import Callable

from game.puzzle import Puzzle
from game.solver import Solver, solver_for
from game.solver.choose import takes_a_while
from game.text import tr

Runner = Callable[[Callable[[], None]], None]
"""Runs a piece of slow work, now or beside the caller."""


def _run_at_once(work: Callable[[], None]) -> None:
    work()


class _CancelledError(Exception):
    pass


class Build:
    """A solver that is ready, or on its way."""

    def __init__(self, puzzle: Puzzle, run_in_background: Runner) -> None:
        self.solver: Solver | None = None
        self.share_done = 0.0
        self.failure: Exception | None = None
        self._puzzle = puzzle
        self._cancelled = False
        if takes_a_while(puzzle):
            run_in_background(self._run)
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

    def __init__(self, run_in_background: Runner = _run_at_once) -> None:
        self._run_in_background = run_in_background
        self._table: Build | None = None

    def request(self, puzzle: Puzzle) -> Build:
        if self._table and self._table.serves(puzzle):
            return self._table
        self.cancel()
        build = Build(puzzle, self._run_in_background)
        if takes_a_while(puzzle):
            self._table = build
        return build

    def cancel(self) -> None:
        if self._table:
            self._table.cancel()
