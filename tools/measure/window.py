"""The window's speed and memory. Each figure comes from a process of its own."""

import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from game.play.attempt import Attempt
from game.puzzle import Move, Puzzle
from game.storage.folder import default_path
from game.storage.progress import Progress
from tools.measure.result import Result, figures_from

SCENES = {
    "dragging": "dragging",
    "legend": "the 64-disk replay with its panel",
    "map": "the map",
    "review": "a review of 10,000 moves",
}


def measure() -> Iterator[Result]:
    _leave_an_attempt_in_play()
    launches = [(launch_ms("game"), launch_ms("bare")) for _ in range(101)]
    game, bare = map(median, zip(*launches, strict=True))
    yield Result("launch to first frame, against a bare window", game, bare, "ms", at_most=1.5)
    (_, cpu, memory), (_, bare_cpu, bare_memory) = (
        figures_from("idle", kind, "30") for kind in ("game", "bare")
    )
    yield Result("idle CPU ten seconds after a sound, against a bare loop", cpu, bare_cpu, "%", at_most=1.3)
    yield Result("memory in play at 1280×720, against a bare window", memory, bare_memory, "MB", at_most=2)
    for scene, name in SCENES.items():
        game, bare = figures_from("frames", scene)
        yield Result(f"99th-percentile frame, against a blit and flip: {name}", game, bare, "ms", at_most=3)
    (frames,) = figures_from("response")
    yield Result("the slowest answer to a key, against the next frame", frames, 1, "frame", at_most=1)
    late, early = figures_from("frames", "growth")
    yield Result(
        "memory after 100,000 moves and 200 resizes, against 10,000 and 20", late, early, "MB", at_most=1.05
    )


def _leave_an_attempt_in_play() -> None:
    attempt = Attempt(Puzzle.parse("5"))
    attempt.play(Move("A", "C"))
    with closing(Progress(default_path())) as progress:
        progress.save(attempt)
        progress.move_to(resume="puzzle 5")


def launch_ms(kind: str) -> float:
    start = time.time()
    return 1000 * (figures_from("idle", kind, "0")[0] - start)
