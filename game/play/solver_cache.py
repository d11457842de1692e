"""Solvers are made on demand. Those that need a table are built in the background, one at a time."""

from collections.abc import Callable

from game.puzzle import Puzzle
from game.solver import Solver, UnreachableGoalError, check_reachable
from game.solver.choose import solver_towards, takes_a_while
from game.text import tr

Runner = Callable[[Callable[[], None]], None]
"""A runner does a piece of slow work, either at once or beside its caller."""


def _run_at_once(work: Callable[[], None]) -> None:
    work()


class _CancelledError(Exception):
    """This is raised inside a job, to stop it."""


class _Job:
    """A job makes the solver for one goal under one rule set. `solver` is None until it is ready."""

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
        """Tell whether this job has, or will have, a solver for a puzzle. The start makes no difference."""
        if puzzle.rules != self._puzzle.rules or puzzle.goal != self._puzzle.goal:
            return False
        if self.solver is not None:
            return True
        return not self._cancelled and self.failure is None

    def cancel(self) -> None:
        """Stop the work. A solver that is ready stays."""
        self._cancelled = True

    def _run(self) -> None:
        try:
            self.solver = solver_towards(self._puzzle.rules, self._puzzle.goal, self._note_progress)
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


class Build:
    """A build is one puzzle's wait for its solver. Puzzles that differ only in their start share the work."""

    def __init__(self, puzzle: Puzzle, job: _Job) -> None:
        self._puzzle = puzzle
        self._job = job

    @property
    def share_done(self) -> float:
        """How far the work has got, from 0 to 1."""
        return self._job.share_done

    @property
    def solver(self) -> Solver | None:
        """The solver, once it is ready. A puzzle that cannot be solved never gets one."""
        solver = self._job.solver
        if solver is None or not solver.reaches_goal(self._puzzle.start):
            return None
        return solver

    def why_unreachable(self) -> str:
        """Return why the start cannot reach the goal. It is empty if it can, and until that is known."""
        solver = self._job.solver
        if solver is None:
            return ""
        try:
            check_reachable(solver, self._puzzle)
        except UnreachableGoalError as error:
            return str(error)
        return ""

    def complaint(self) -> str:
        """Tell the player that the goal is out of reach, or that memory ran out. It is empty otherwise.

        Any other failure is raised again here, on the window's own thread.
        """
        failure = self._job.failure
        if failure is None:
            return self.why_unreachable()
        if isinstance(failure, MemoryError):
            return tr("There is not enough memory for this puzzle. Try fewer disks.")
        raise failure


class SolverCache:
    """The cache hands out builds. Tables are large, so it keeps only the latest job that has one."""

    def __init__(self, run_in_background: Runner = _run_at_once) -> None:
        self._run_in_background = run_in_background
        self._kept: _Job | None = None

    def request(self, puzzle: Puzzle) -> Build:
        """Return a build for a puzzle. Unless the kept job serves, cancel that and start another."""
        if self._kept and self._kept.serves(puzzle):
            return Build(puzzle, self._kept)
        self.cancel()
        job = _Job(puzzle, self._run_in_background)
        if takes_a_while(puzzle):
            self._kept = job
        return Build(puzzle, job)

    def cancel(self) -> None:
        """Stop the job that is under way, if there is one."""
        if self._kept:
            self._kept.cancel()
