"""Measure the window's speed and memory. Each figure comes from a process of its own."""

import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from game.play.attempt import Attempt
from game.play.puzzles.levels import chapters
from game.puzzle import Move, Puzzle
from game.storage.folder import default_path
from game.storage.place import Bookmark
from game.storage.progress import Progress
from tools.measure.result import Result
from tools.measure.sampling import figures_from, medians_in_turn

IDLE_SECONDS = 30
CHAPTERS_WITH_PIECES = ("short", "scales", "crossroads", "summit")
SCENE_TITLES = {
    "dragging": "dragging",
    "legend": "the 64-disk replay with its panel",
    "map": "the map",
    "review": "a review of 10,000 moves",
}


def measure() -> Iterator[Result]:
    """Yield each of the window's results as soon as it is known."""
    _leave_an_attempt_in_play()
    launch = _launch()
    yield launch
    yield _slowest_level_solver(launch.measured)
    yield from _idling()
    yield from _busy_frames()
    yield _answer_to_a_key()
    yield _memory_growth()


def launch_ms(kind: str) -> float:
    """Return the time from starting a process to its first frame. `kind` is "game" or "bare"."""
    started_at = time.time()
    first_frame_at, _cpu, _memory = figures_from("idle", kind, "0")
    return 1000 * (first_frame_at - started_at)


def _leave_an_attempt_in_play() -> None:
    """Save a game for each launch to come back to."""
    attempt = Attempt(Puzzle.parse("5"))
    attempt.play(Move("A", "C"))
    with closing(Progress(default_path())) as progress:
        progress.save(attempt)
        progress.resume_at(Bookmark("level", (attempt.puzzle.code,)))


def _launch() -> Result:
    game, bare = medians_in_turn(lambda: launch_ms("game"), lambda: launch_ms("bare"), turns=41)
    return Result("launch to first frame, against a bare window", game, bare, "ms", at_most=2)


def _slowest_level_solver(launch: float) -> Result:
    times = {}
    for chapter in CHAPTERS_WITH_PIECES:
        for level in chapters()[chapter].levels:
            times[level.code] = median(_solver_ms(level.code) for _ in range(3))
    slowest = max(times, key=lambda code: times[code])
    what = f"the slowest solver of a level with pieces (`{slowest}`), against a launch"
    return Result(what, times[slowest], launch, "ms", at_most=1)


def _solver_ms(code: str) -> float:
    (milliseconds,) = figures_from("level_solver", code)
    return milliseconds


def _idling() -> Iterator[Result]:
    _, cpu, memory = figures_from("idle", "game", str(IDLE_SECONDS))
    _, bare_cpu, bare_memory = figures_from("idle", "bare", str(IDLE_SECONDS))
    yield Result("idle CPU ten seconds after a sound, against a bare loop", cpu, bare_cpu, "%", at_most=1.3)
    yield Result("memory in play at 1280×720, against a bare window", memory, bare_memory, "MB", at_most=2)


def _busy_frames() -> Iterator[Result]:
    for scene, title in SCENE_TITLES.items():
        game, bare = figures_from("frames", scene)
        yield Result(f"99th-percentile frame, against a blit and flip: {title}", game, bare, "ms")


def _answer_to_a_key() -> Result:
    (frames,) = figures_from("response")
    what = "the slowest answer to a key, against the next frame"
    return Result(what, frames, baseline=1, unit="frame", at_most=1)


def _memory_growth() -> Result:
    late, early = figures_from("frames", "growth")
    what = "memory after 100,000 moves and 200 resizes, against 10,000 and 20"
    return Result(what, late, early, "MB", at_most=1.05)
