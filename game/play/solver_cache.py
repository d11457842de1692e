"""Solvers are made on demand. Those that need a table are built in the background, one at a time."""

from collections.abc import Callable

from game.puzzle import Puzzle
from game.solver import Solver, solver_for
from game.solver.choose import takes_a_while
from game.text import tr

Runner = Callable[[Callable[[], None]], None]
"""A runner does a piece of slow work, either at once or beside its caller."""


def _run_at_once(work: Callable[[], None]) -> None:
    work()


class _CancelledError(Exception):
    """This is raised inside a build, to stop it."""


class Build:
    """A build makes one puzzle's solver, and says how far it has got. `solver` is None until it is ready."""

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
        """Tell whether this build has, or will have, a solver for a puzzle. The start makes no difference."""
        if puzzle.rules != self._puzzle.rules or puzzle.goal != self._puzzle.goal:
            return False
        if self.solver is not None:
            return True
        return not self._cancelled and self.failure is None

    def complaint(self) -> str | None:
        """Return a sentence for the player if the build ran out of memory.

        Any other failure is raised again here, on the window's own thread.
        """
        if self.failure is None:
            return None
        if isinstance(self.failure, MemoryError):
            return tr("There is not enough memory for this puzzle. Try fewer disks.")
        raise self.failure

    def cancel(self) -> None:
        """Stop the work. A solver that is ready stays."""
        self._cancelled = True

    def _run(self) -> None:
        try:
            self.solver = solver_for(self._puzzle, self._note_progress)
        except _CancelledError:
            pass
        except MemoryError:
            # The error that was caught would keep the half-built table alive, through its traceback.
            self.failure = MemoryError()
        except Exception as error:
            self.failure = error

    def _note_progress(self, share: float) -> None:
        if self._cancelled:
            raise _CancelledError
        self.share_done = share


class SolverCache:
    """The cache hands out builds. Tables are large, so it keeps only the latest build that has one."""

    def __init__(self, run_in_background: Runner = _run_at_once) -> None:
        self._run_in_background = run_in_background
        self._kept: Build | None = None

    def request(self, puzzle: Puzzle) -> Build:
        """Return a build for a puzzle. Unless the kept one serves, cancel that and start another."""
        if self._kept and self._kept.serves(puzzle):
            return self._kept
        self.cancel()
        build = Build(puzzle, self._run_in_background)
        if takes_a_while(puzzle):
            self._kept = build
        return build

    def cancel(self) -> None:
        """Stop the build that is under way, if there is one."""
        if self._kept:
            self._kept.cancel()
