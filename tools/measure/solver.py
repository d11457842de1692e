"""Measure the speed of the solvers, the command line and saving."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from game.modes.custom import CustomMode
from game.modes.session import begin
from game.play.game import Game
from game.play.options import Tool
from game.puzzle import RULES, Position, Puzzle
from game.puzzle.position import Step
from game.solver import solver_for
from game.solver.interface import ignore_progress
from game.solver.lookup import TableSolver
from game.storage.progress import Progress
from tools.measure.baselines import PLAIN_RECURSION, plain_search
from tools.measure.result import Result
from tools.measure.sampling import figures_from, medians_in_turn, seconds_taken
from tools.paths import ROOT

HANOI = [sys.executable, str(ROOT / "main.py")]
FRAME_MS = 1000 / 60
_BYTES_A_MOVE = len("A -> C\n")
_MEBIBYTE = 1024 * 1024
_SECONDS_BETWEEN_MOVES = 0.002
_STEPS_OF_THE_LEGEND = 127


def measure() -> Iterator[Result]:
    """Yield each result that needs no window, as soon as it is known."""
    for code in ("26", "adjacent:17", "cyclic:18"):
        yield _solving_into_a_pipe(code)
    yield from _hint_and_seek()
    yield _four_peg_tables()
    yield _largest_table()
    yield _checking()
    yield from _saving()
    yield _playing_the_legend()


def _solving_into_a_pipe(code: str) -> Result:
    solve = [*HANOI, "solve", code]
    recursion = [sys.executable, "-c", PLAIN_RECURSION]
    rate, plain_rate = medians_in_turn(
        lambda: _million_moves_a_second(solve), lambda: _million_moves_a_second(recursion), turns=5
    )
    what = f"`solve {code}` into a pipe, against recursion with `print`"
    return Result(what, rate, plain_rate, "M moves/s", at_least=100)


def _million_moves_a_second(command: list[str]) -> float:
    """Return how fast a command prints moves, from its launch to its exit."""
    start = perf_counter()
    total_bytes = 0
    buffer = bytearray(_MEBIBYTE)
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as process:
        while True:
            bytes_read = process.stdout.readinto(buffer)  # type: ignore[union-attr]
            if not bytes_read:
                break
            total_bytes += bytes_read
    seconds = perf_counter() - start
    moves = total_bytes / _BYTES_A_MOVE
    return moves / seconds / 1e6


def _hint_and_seek() -> Iterator[Result]:
    small_hint, small_seek = _hint_and_seek_ms(disks=8)
    large_hint, large_seek = _hint_and_seek_ms(disks=64)
    yield Result("a hint at 64 disks, against 8", large_hint, small_hint, "ms", at_most=12)
    yield Result("a seek at 64 disks, against 8", large_seek, small_seek, "ms", at_most=12)


def _hint_and_seek_ms(disks: int) -> tuple[float, float]:
    """Return the median times between random positions. Each has a new solver, so nothing is remembered."""
    rng = random.Random(0)
    hints = []
    seeks = []
    for _ in range(300):
        start = _random_position(rng, disks)
        goal = _random_position(rng, disks)
        solver = solver_for(Puzzle(RULES["classic"], start, goal))
        hints.append(seconds_taken(partial(solver.hint, start)))
        route = solver.route(start)
        move_number = rng.randint(0, route.length)
        seeks.append(seconds_taken(partial(route.position_at, move_number)))
    return 1000 * median(hints), 1000 * median(seeks)


def _random_position(rng: random.Random, disks: int) -> Position:
    pegs = rng.choices("ABC", k=disks)
    return Position("".join(pegs))


def _four_peg_tables() -> Result:
    """The game builds tables only from 11 disks on, where the plain search would take too long to time."""
    build_tables = partial(TableSolver, RULES["four"], Position("D" * 10), ignore_progress)
    table_seconds = median(seconds_taken(build_tables) for _ in range(5))
    search_seconds = seconds_taken(partial(plain_search, disks=10))
    what = "four-peg tables of 10 disks, against a plain search"
    return Result(what, 1 / table_seconds, 1 / search_seconds, "a second", at_least=30)


def _largest_table() -> Result:
    seconds, megabytes = figures_from("largest_table")
    what = f"peak memory for 14 disks on four pegs ({seconds:.1f} s)"
    return Result(what, megabytes, baseline=250, unit="MB", at_most=1)


def _checking() -> Result:
    longer, shorter = medians_in_turn(lambda: _check_seconds("20"), lambda: _check_seconds("18"), turns=3)
    return Result("`check` of 1,048,575 moves, against a quarter as many", longer, shorter, "s")


def _check_seconds(code: str) -> float:
    moves = subprocess.check_output([*HANOI, "solve", code])
    return seconds_taken(lambda: subprocess.check_output([*HANOI, "check", code], input=moves))


def _saving() -> Iterator[Result]:
    with _temporary_progress() as progress:
        long_game = _saved_game(progress, "10")
        new_game = _saved_game(progress, "9")
        slowest = max(_move_ms(long_game) for _ in range(10_000))
        late, early = medians_in_turn(lambda: _move_ms(long_game), lambda: _move_ms(new_game), turns=100)
    yield Result("saving a move after 10,000, against the first 100", late, early, "ms")
    yield Result("the slowest of 10,000 saves, against a frame", slowest, FRAME_MS, "ms", at_most=1)


def _move_ms(game: Game) -> float:
    """Move the smallest disk between A and B, and return how long it took to play and save."""
    sleep(_SECONDS_BETWEEN_MOVES)
    if game.attempt.moves % 2 == 0:
        step = Step("A", "B")
    else:
        step = Step("B", "A")
    return 1000 * seconds_taken(partial(game.play, step))


def _playing_the_legend() -> Result:
    """Find the slowest step of 64 disks played by hints. Each step's time is the median of five games."""
    times_by_step: list[list[float]] = [[] for _ in range(_STEPS_OF_THE_LEGEND)]
    with _temporary_progress() as progress:
        for _ in range(5):
            game = _saved_game(progress, "64")
            for times in times_by_step:
                times.append(seconds_taken(partial(_play_best, game)))
    slowest = max(median(times) for times in times_by_step)
    what = "the slowest hint and step of the legend, against a frame"
    return Result(what, 1000 * slowest, FRAME_MS, "ms", at_most=0.5)


def _play_best(game: Game) -> None:
    game.use(Tool.HINT)
    game.use(Tool.HINT)  # the second press plays it


@contextmanager
def _temporary_progress() -> Iterator[Progress]:
    with tempfile.TemporaryDirectory() as folder, closing(Progress(Path(folder) / "saved")) as progress:
        yield progress


def _saved_game(progress: Progress, code: str) -> Game:
    mode = CustomMode(progress, Puzzle.parse(code))
    return begin(mode, solver_for(mode.puzzle)).game
