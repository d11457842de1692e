"""Measure what 40,000 wins in the save file cost, against none."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from time import perf_counter
from typing import TypeVar
from unittest.mock import patch

from game.frontends.desktop.frontend import DesktopFrontend
from game.modes.daily import DailyMode
from game.modes.session import begin
from game.play.attempt import Attempt
from game.play.puzzles.levels import all_levels
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.solver import solver_for
from game.storage.connections import create_file
from game.storage.formats import empty_database
from game.storage.importing import import_file
from game.storage.players import Players
from game.storage.progress import Progress
from game.ui import destinations as to
from game.ui.app import App
from tools.measure.result import Result
from tools.measure.sampling import medians_in_turn
from tools.measure.window import launch_ms

Subject = TypeVar("Subject")

WINS = 40_000
_FEWER_WINS = 4_000
STREAK_DAYS = 3650
_SHORT_LEVEL_MOVES = 40
_FIRST_UNPLAYED_DAY = date(2040, 1, 3)


def measure() -> Iterator[Result]:
    """Yield each result of a full save against an empty one, as soon as it is known."""
    with tempfile.TemporaryDirectory() as folder:
        full_path = Path(folder) / "full" / "progress.sqlite3"
        empty_path = Path(folder) / "empty" / "progress.sqlite3"
        _fill(full_path, WINS)
        yield _migration(full_path)
        yield _import(full_path)
        yield _compare("launch", _launch_ms, full_path, empty_path)
        with closing(Progress(full_path)) as full, closing(Progress(empty_path)) as empty:
            frontend = DesktopFrontend(full)
            full_app = App(frontend, full, Players(full_path))
            empty_app = App(frontend, empty, Players(empty_path))
            yield _compare("the level screen", _levels_ms, full_app, empty_app)
            yield _compare("the statistics", _statistics_ms, full_path, empty_path)
            yield _statistics_against_fewer_wins(full_path)
            yield _daily_win(full, empty)
            size_before = _file_megabytes(full_path)
            yield _reset(full)
        yield Result("the file after Reset, against before", _file_megabytes(full_path), size_before, "MB")


def _compare(what: str, time_ms: Callable[[Subject], float], full: Subject, empty: Subject) -> Result:
    full_ms, empty_ms = medians_in_turn(lambda: time_ms(full), lambda: time_ms(empty), turns=41)
    return Result(f"{what} with {WINS:,} wins, against none", full_ms, empty_ms, "ms", at_most=1.3)


def _wins(how_many: int) -> Iterator[Attempt]:
    """Yield wins of the short levels, each a game of its own. They span ten years, with a daily every day."""
    rng = random.Random(0)
    models = [_won(level.puzzle) for level in all_levels() if level.optimum < _SHORT_LEVEL_MOVES]
    for number in range(how_many):
        model = rng.choice(models)
        win = Attempt(model.puzzle, steps=model.steps, cursor=model.cursor, seconds=rng.uniform(5, 90))
        win.won_on = date.today() - timedelta(days=STREAK_DAYS - number % (STREAK_DAYS + 1))
        if number <= STREAK_DAYS:
            win.day = win.won_on
            win.owner = f"daily {win.day}"
        yield win


def _fill(path: Path, wins: int) -> None:
    with closing(Progress(path)) as progress:
        with progress.transaction():
            for win in _wins(wins):
                progress.save(win)
        assert progress.total().wins == wins


def _fill_in_format_4(path: Path) -> None:
    with closing(empty_database(4)) as old, closing(create_file(path)) as file:
        for number, win in enumerate(_wins(WINS), 1):
            day = win.day.isoformat() if win.day else None
            counts = (win.cursor, win.moves, win.seconds)
            old.execute(
                "INSERT INTO attempts VALUES (?, ?, ?, 1, 1, ?, ?, ?, ?, 0, '', 0, NULL, ?)",
                (number, win.owner, win.puzzle.code, day, *counts, str(win.won_on)),
            )
            steps = [(number, order, str(played.step)) for order, played in enumerate(win.steps, 1)]
            old.executemany("INSERT INTO moves VALUES (?, ?, ?)", steps)
        old.backup(file)


def _won(puzzle: Puzzle) -> Attempt:
    attempt = Attempt(puzzle)
    route = solver_for(puzzle).route(puzzle.start)
    for move in route.moves():
        attempt.play(move)
    return attempt


def _launch_ms(path: Path) -> float:
    with patch.dict(os.environ, HANOI_HOME=str(path.parent)):
        return launch_ms("game")


def _levels_ms(app: App) -> float:
    start = perf_counter()
    app.go.levels("tower")
    app.frame([], seconds=1)
    return 1000 * (perf_counter() - start)


def _statistics_against_fewer_wins(full_path: Path) -> Result:
    """An empty save has no records to read and no bars to draw, so this shows whether the cost grows."""
    fewer_path = full_path.with_name("fewer.sqlite3")
    _fill(fewer_path, _FEWER_WINS)
    result = _compare("the statistics", _statistics_ms, full_path, fewer_path)
    return result._replace(what=f"the statistics with {WINS:,} wins, against {_FEWER_WINS:,}")


def _statistics_ms(path: Path) -> float:
    """Open the statistics in a new window, which has yet to read any of them from the file."""
    with closing(Progress(path)) as progress:
        app = App(DesktopFrontend(progress), progress, Players(progress.path))
        app.go.home()
        app.frame([], seconds=1)
        start = perf_counter()
        app.go.open(to.Statistics())
        app.frame([], seconds=1)
        return 1000 * (perf_counter() - start)


def _migration(path: Path) -> Result:
    """Compare the first opening of an old save with its second."""
    older = path.with_name("older.sqlite3")
    _fill_in_format_4(older)
    first_ms = _opening_ms(older)
    second_ms = _opening_ms(older)
    return Result(f"opening {WINS:,} wins of format 4, against once converted", first_ms, second_ms, "ms")


def _import(path: Path) -> Result:
    """Compare an import in which every win is new with one in which none is."""
    with closing(Progress(path.with_name("importer.sqlite3"))) as progress:
        first_ms = _import_ms(progress, path)
        second_ms = _import_ms(progress, path)
        assert progress.total().wins == WINS
    return Result(f"importing {WINS:,} wins, against doing it again", first_ms, second_ms, "ms")


def _import_ms(progress: Progress, path: Path) -> float:
    start = perf_counter()
    import_file(progress, path)
    return 1000 * (perf_counter() - start)


def _opening_ms(path: Path) -> float:
    start = perf_counter()
    with closing(Progress(path)) as progress:
        opening_ms = 1000 * (perf_counter() - start)
        assert progress.total().wins == WINS
    return opening_ms


def _daily_win(full: Progress, empty: Progress) -> Result:
    """Compare wins of dailies that are each new, and all on the same day of the week."""
    days = (_FIRST_UNPLAYED_DAY + timedelta(weeks=week) for week in count())
    return _compare("a daily win", lambda progress: _win_ms(progress, next(days)), full, empty)


def _win_ms(progress: Progress, day: date) -> float:
    """Win a day's puzzle, and return the time of the last move and of working out the result."""
    mode = DailyMode(progress, day)
    game = begin(mode, solver_for(mode.puzzle)).game
    route = game.solver.route(mode.puzzle.start)
    *earlier_moves, last_move = route.moves()
    for move in earlier_moves:
        game.play(Step(move.source, move.target))
    start = perf_counter()
    game.play(Step(last_move.source, last_move.target))
    mode.result(game)
    return 1000 * (perf_counter() - start)


def _reset(progress: Progress) -> Result:
    start = perf_counter()
    was_reset = progress.reset()
    reset_ms = 1000 * (perf_counter() - start)
    assert was_reset
    return Result(f"Reset of {WINS:,} wins, against a frame", reset_ms, baseline=16.7, unit="ms")


def _file_megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6
