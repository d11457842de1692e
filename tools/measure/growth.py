"""What 40,000 wins in the save file cost, against none."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar
from unittest.mock import patch

from game.frontends.desktop.frontend import DesktopFrontend
from game.modes.daily import DailyMode
from game.play.attempt import Attempt
from game.play.levels import all_levels
from game.puzzle import Puzzle
from game.solver import solver_for
from game.storage.progress import Progress
from game.ui.app import App
from tools.measure.result import Result
from tools.measure.window import launch_ms

T = TypeVar("T")
WINS = 40_000


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / name / "progress.sqlite3" for name in ("full", "empty")]
        _fill(paths[0])
        yield _compared("launch", paths, _launch_ms)
        with closing(Progress(paths[0])) as full, closing(Progress(paths[1])) as empty:
            frontend = DesktopFrontend(full)
            yield _compared("the level screen", [App(frontend, each) for each in (full, empty)], _levels_ms)
            days = (date(2040, 1, 3) + timedelta(weeks=week) for week in range(1000))
            yield _compared("a daily win", [full, empty], lambda progress: _win_ms(progress, next(days)))
            before, start = paths[0].stat().st_size, perf_counter()
            assert full.reset()
            yield Result(
                f"Reset of {WINS:,} wins, against a frame", 1000 * (perf_counter() - start), 16.7, "ms"
            )
        yield Result(
            "the file after Reset, against before", paths[0].stat().st_size / 1e6, before / 1e6, "MB"
        )


def _compared(what: str, subjects: list[T], work: Callable[[T], float]) -> Result:
    turns = [[work(subject) for subject in subjects] for _ in range(41)]
    full, empty = map(median, zip(*turns, strict=True))
    return Result(f"{what} with {WINS:,} wins, against none", full, empty, "ms", at_most=1.3)


def _fill(path: Path) -> None:
    """A streak of ten years, and the other wins spread over the short levels."""
    rng, puzzles = random.Random(0), [level.puzzle for level in all_levels() if level.optimum < 40]
    won = [_won(puzzle) for puzzle in puzzles]
    with closing(Progress(path)) as progress:
        for number in range(WINS):
            model, day = rng.choice(won), date.today() - timedelta(3650 - number) if number <= 3650 else None
            owner = f"daily {day}" if day else ""
            progress.save(Attempt(model.puzzle, owner, day, model.steps, model.cursor, rng.uniform(5, 90)))


def _won(puzzle: Puzzle) -> Attempt:
    attempt = Attempt(puzzle)
    for move in solver_for(puzzle).route(puzzle.start).moves():
        attempt.play(move)
    return attempt


def _launch_ms(path: Path) -> float:
    with patch.dict(os.environ, HANOI_HOME=str(path.parent)):
        return launch_ms("game")


def _levels_ms(app: App) -> float:
    start = perf_counter()
    app.go.levels()
    app.frame([], 1)
    return 1000 * (perf_counter() - start)


def _win_ms(progress: Progress, day: date) -> float:
    """The last move, and working out its result."""
    mode = DailyMode(progress, day)
    mode.begin(solver_for(mode.puzzle))
    *moves, last = mode.game.solver.route(mode.puzzle.start).moves()
    for move in moves:
        mode.play(move)
    start = perf_counter()
    mode.play(last)
    mode.result()
    return 1000 * (perf_counter() - start)
