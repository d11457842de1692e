"""Slow work. A page has no threads, so a second Python does it, in a web worker: see `page/worker.js`."""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path

from game.frontends.web.bridge import Bridge
from game.play.solver_cache import SolverJob, outcome_of

_WORK = Path("/tmp/work.pickle")


class Worker:
    """The page's end. It has one job at a time."""

    def __init__(self, page: Bridge) -> None:
        self._page = page
        self._job: SolverJob | None = None

    def start(self, job: SolverJob) -> None:
        """Begin a job, in place of any other."""
        self._job = job
        _WORK.write_bytes(pickle.dumps(job.work))
        self._page.start_work(str(_WORK))

    def stop_if_cancelled(self) -> None:
        """Stop working for a job that is no longer wanted."""
        if self._job and self._job.is_cancelled:
            self._job = None
            self._page.stop_work()

    def note_progress(self, share: float) -> None:
        """Hear how far the work has got."""
        if self._job:
            self._job.share_done = share

    def finish(self, outcome: Path) -> None:
        """Take what came of the work out of a file, which can be large and so is removed."""
        try:
            if self._job:
                with outcome.open("rb") as file:
                    self._job.finish(pickle.load(file))
        except MemoryError:
            self.fail(MemoryError())
        finally:
            self._job = None
            outcome.unlink()

    def fail(self, error: Exception) -> None:
        """Hear that the worker could not do the work."""
        if self._job:
            self._job.finish(error)
        self._job = None


def run_job(path: str, progress: Callable[[float], None]) -> bool:
    """The worker's end: replace the work in a file with its outcome, or return False if it needs numpy."""
    outcome = outcome_of(pickle.loads(Path(path).read_bytes()), progress)
    if isinstance(outcome, ModuleNotFoundError) and outcome.name == "numpy":
        sys.path_importer_cache.clear()  # or Python would remember that numpy was not there
        return False
    with Path(path).open("wb") as file:
        pickle.dump(outcome, file)
    return True
