"""The speed of the solvers, the command line and saving."""

import random
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from game.modes.custom import CustomMode
from game.play.game import Game
from game.puzzle import RULES, Move, Position, Puzzle
from game.solver import solver_for
from game.storage.progress import Progress
from tools.measure.result import HANOI, Result, figures_from

FRAME_MS = 1000 / 60
PLAIN_RECURSION = """
def solve(disks, source, spare, target):
    if disks:
        solve(disks - 1, source, target, spare)
        print(source, "->", target)
        solve(disks - 1, spare, source, target)
solve(21, "A", "B", "C")
"""


def measure() -> Iterator[Result]:
    for code in ("26", "adjacent:17", "cyclic:18"):
        commands = [*HANOI, "solve", code], [sys.executable, "-c", PLAIN_RECURSION]
        rates = [tuple(map(_million_moves_a_second, commands)) for _ in range(5)]
        rate, plain = map(median, zip(*rates, strict=True))
        yield Result(
            f"`solve {code}` into a pipe, against recursion with `print`",
            rate,
            plain,
            "M moves/s",
            at_least=100,
        )
    (small_hint, small_seek), (hint, seek) = _hint_and_seek_ms(8), _hint_and_seek_ms(64)
    yield Result("a hint at 64 disks, against 8", hint, small_hint, "ms", at_most=12)
    yield Result("a seek at 64 disks, against 8", seek, small_seek, "ms", at_most=12)
    ten = Puzzle.parse("four:10")
    tables = median(_seconds(partial(solver_for, ten)) for _ in range(5))
    search = _seconds(partial(_plain_search, 10))
    yield Result(
        "four-peg tables of 10 disks, against a plain search", 1 / tables, 1 / search, "a second", at_least=30
    )
    seconds, megabytes = figures_from("largest_table")
    yield Result(f"peak memory for 14 disks on four pegs ({seconds:.1f} s)", megabytes, 250, "MB", at_most=1)
    checks = [(_check_seconds(20), _check_seconds(18)) for _ in range(3)]
    longer, shorter = map(median, zip(*checks, strict=True))
    yield Result("`check` of 1,048,575 moves, against a quarter as many", longer, shorter, "s")
    yield from _saving()
    yield Result(
        "the slowest hint and step of the legend, against a frame", _legend_ms(), FRAME_MS, "ms", at_most=0.5
    )


def _seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _million_moves_a_second(command: list[str]) -> float:
    """From launch to exit. Each line is `A -> C` and a newline."""
    start, size, buffer = perf_counter(), 0, bytearray(1 << 20)
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as process:
        while read := process.stdout.readinto(buffer):  # type: ignore[union-attr]
            size += read
    return size / len("A -> C\n") / (perf_counter() - start) / 1e6


def _hint_and_seek_ms(disks: int) -> tuple[float, float]:
    """Between random positions, with a new solver each time, so that nothing is remembered."""
    rng, hints, seeks = random.Random(0), [], []
    for _ in range(300):
        start, goal = (Position("".join(rng.choices("ABC", k=disks))) for _ in range(2))
        solver = solver_for(Puzzle(RULES["classic"], start, goal))
        hints.append(_seconds(partial(solver.hint, start)))
        route = solver.route(start)
        seeks.append(_seconds(partial(route.position_at, rng.randint(0, route.length))))
    return 1000 * median(hints), 1000 * median(seeks)


def _plain_search(disks: int) -> None:
    """Breadth first over four pegs, with two bits a disk and a byte a position."""
    distances, queue = bytearray(4**disks), deque([0])
    distances[0], ones = 1, (4**disks - 1) // 3
    while queue:
        here = queue.popleft()
        low, high = here & ones, here >> 1 & ones
        masks = ones & ~(low | high), low & ~high, high & ~low, low & high
        for a, b in combinations(range(4), 2):
            either = masks[a] | masks[b]
            there = here ^ (either & -either) * (a ^ b)
            if not distances[there]:
                distances[there] = distances[here] + 1
                queue.append(there)


def _check_seconds(disks: int) -> float:
    moves = subprocess.check_output([*HANOI, "solve", str(disks)])
    return _seconds(lambda: subprocess.check_output([*HANOI, "check", str(disks)], input=moves))


def _saving() -> Iterator[Result]:
    """A long attempt and a new one take turns, to meet the same noise."""
    with tempfile.TemporaryDirectory() as folder, closing(Progress(Path(folder) / "saved")) as progress:
        long, new = (_saved_game(progress, code) for code in ("10", "9"))
        slowest = max(_move_ms(long) for _ in range(10_000))
        late, early = map(median, zip(*((_move_ms(long), _move_ms(new)) for _ in range(100)), strict=True))
    yield Result("saving a move after 10,000, against the first 100", late, early, "ms")
    yield Result("the slowest of 10,000 saves, against a frame", slowest, FRAME_MS, "ms", at_most=1)


def _legend_ms() -> float:
    """Each step's time is the median of five games."""
    games = []
    with tempfile.TemporaryDirectory() as folder, closing(Progress(Path(folder) / "saved")) as progress:
        for _ in range(5):
            game = _saved_game(progress, "64")
            games.append([_seconds(partial(_play_best, game)) for _ in range(127)])
    return 1000 * float(max(map(median, zip(*games, strict=True))))


def _play_best(game: Game) -> None:
    if hint := game.hint():
        game.move(hint.step)


def _saved_game(progress: Progress, code: str) -> Game:
    mode = CustomMode(progress, Puzzle.parse(code))
    mode.begin(solver_for(mode.puzzle))
    return mode.game


def _move_ms(game: Game) -> float:
    sleep(0.002)
    move = Move("B", "A") if game.attempt.moves % 2 else Move("A", "B")
    return 1000 * _seconds(partial(game.move, move))
