"""Solvers are made on demand. Those that need a table are built in the background, one at a time."""

from collections.abc import Callable
from functools import partial

from game.puzzle import Puzzle
from game.solver import Solver, UnreachableGoalError, check_reachable
from game.solver.choose import solver_towards, takes_a_while
from game.solver.interface import ReportProgress
from game.text import tr

Work = Callable[[ReportProgress], Solver]


class _CancelledError(Exception):
    """This is raised inside a job, to stop it."""


def outcome_of(work: Work, progress: ReportProgress) -> Solver | Exception:
    """Do a job's work, and return its solver or else the error that stopped it."""
    try:
        return work(progress)
    except MemoryError:
        # The error that was caught would keep the half-built table alive, through its traceback.
        return MemoryError()
    except Exception as error:
        return error


class SolverJob:
    """A job makes the solver for one goal under one rule set. `solver` is None until it is ready.

    A thread can simply `run` it. Or its `work` can be pickled and done elsewhere, and then given to `finish`.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.work: Work = partial(solver_towards, puzzle.rules, puzzle.goal)
        self.solver: Solver | None = None
        self.share_done = 0.0
        self.failure: Exception | None = None
        self.is_cancelled = False
        self._puzzle = puzzle

    def serves(self, puzzle: Puzzle) -> bool:
        """Tell whether this job has, or will have, a solver for a puzzle. The start makes no difference."""
        if puzzle.rules != self._puzzle.rules or puzzle.goal != self._puzzle.goal:
            return False
        if self.solver is not None:
            return True
        return not self.is_cancelled and self.failure is None

    def cancel(self) -> None:
        """Stop the work. A solver that is ready stays."""
        self.is_cancelled = True

    def run(self) -> None:
        """Do the work here and now."""
        self.finish(outcome_of(self.work, self._note_progress))

    def finish(self, outcome: Solver | Exception) -> None:
        """Take what came of the work."""
        if isinstance(outcome, Solver):
            self.solver = outcome
        elif not isinstance(outcome, _CancelledError):
            self.failure = outcome

    def _note_progress(self, share: float) -> None:
        if self.is_cancelled:
            raise _CancelledError
        self.share_done = share


class Build:
    """A build is one puzzle's wait for its solver. Puzzles that differ only in their start share the work."""

    def __init__(self, puzzle: Puzzle, job: SolverJob) -> None:
        self._puzzle = puzzle
        self._job = job

    @property
    def share_done(self) -> float:
        """How far the work has got, from 0 to 1."""
        return self._job.share_done

    @property
    def download_failed(self) -> bool:
        """Whether a web page could not fetch what the work needs."""
        return isinstance(self._job.failure, ConnectionError)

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
        """Tell the player that the goal is out of reach, or that memory or a download failed, if so.

        Any other failure is raised again here, on the window's own thread.
        """
        failure = self._job.failure
        if failure is None:
            return self.why_unreachable()
        if isinstance(failure, MemoryError):
            return tr("There is not enough memory for this puzzle. Try fewer disks.")
        if self.download_failed:
            return tr(
                "This puzzle needs a download, which failed. "
                "You may be offline, or the game may have been updated."
            )
        raise failure


class SolverCache:
    """The cache hands out builds. Tables are large, so it keeps only the latest job that has one."""

    def __init__(self, run_in_background: Callable[[SolverJob], None] = SolverJob.run) -> None:
        self._run_in_background = run_in_background
        self._kept: SolverJob | None = None

    def request(self, puzzle: Puzzle) -> Build:
        """Return a build for a puzzle. Unless the kept job serves, cancel that and start another."""
        if self._kept and self._kept.serves(puzzle):
            return Build(puzzle, self._kept)
        self.cancel()
        job = SolverJob(puzzle)
        if takes_a_while(puzzle):
            self._kept = job
            self._run_in_background(job)
        else:
            job.run()
        return Build(puzzle, job)

    def cancel(self) -> None:
        """Stop the job that is under way, if there is one."""
        if self._kept:
            self._kept.cancel()
