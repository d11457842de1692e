"""Keep a real window busy, and print a figure and then its baseline: `frames SCENE|growth`."""

import math
import random
import sys
from collections.abc import Callable, Iterator
from itertools import count
from time import perf_counter

import pygame
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.play.attempt import Attempt
from game.puzzle import Puzzle
from tools.hands import fresh_game, keys, mouse, resize
from tools.measure.memory import resident_megabytes
from tools.measure.scene_timing import (
    DRAG_GRIP,
    DRAG_PUZZLE,
    FRAME_SECONDS,
    FRAMES_A_SECOND,
    TIMED_FRAMES,
    WARM_UP_FRAMES,
    dragged_to,
    percentile_99,
)

Scene = Callable[[DesktopGame], Iterator[list[Event]]]
"""A scene opens a screen, and then yields the events of each frame."""

_FASTER = "="
_SLOWER = "-"
_OPEN_MAP = "m"
_PEG_KEYS = {"A": "1", "B": "2", "C": "3"}


def dragging(game: DesktopGame) -> Iterator[list[Event]]:
    """Drag a disk to and fro above a tower of ten."""
    game.app.go.play_puzzle(Puzzle.parse(DRAG_PUZZLE))
    yield mouse(pygame.MOUSEBUTTONDOWN, DRAG_GRIP)
    for frame in count():
        yield mouse(pygame.MOUSEMOTION, dragged_to(frame))


def legend(game: DesktopGame) -> Iterator[list[Event]]:
    """Replay 64 disks in three minutes, so that nearly every disk and row changes in every frame."""
    game.app.go.watch(Puzzle.parse("64"))
    to_top_speed = _FASTER * 40
    yield keys(to_top_speed + _SLOWER * 2)
    while True:
        yield []


def map_in_play(game: DesktopGame) -> Iterator[list[Event]]:
    """Make a move every third of a second, on a trail of 400, with the pointer crossing the map."""
    trail_length = 400
    frames_a_move = 20
    puzzle = Puzzle.parse("6")
    game.app.go.play_puzzle(puzzle)
    presses = []
    for played in _wandering(puzzle, moves=600).steps:
        source, target = played.step.move
        presses.append(_PEG_KEYS[source] + _PEG_KEYS[target])
    yield keys(_OPEN_MAP + "".join(presses[:trail_length]))
    later_presses = iter(presses[trail_length:])
    for frame in count():
        x = 1500 + 200 * math.sin(frame / 30)
        y = 700 + 150 * math.cos(frame / 47)
        events = mouse(pygame.MOUSEMOTION, (x, y))
        if frame % frames_a_move == 0:
            events += keys(next(later_presses))
        yield events


def long_review(game: DesktopGame) -> Iterator[list[Event]]:
    """Drag to and fro through a review of 10,000 moves."""
    y = 850
    game.app.progress.mark_graph_opened()
    attempt = _wandering(Puzzle.parse("6"), moves=10_000)
    game.app.go.review(attempt, "Benchmark")
    yield mouse(pygame.MOUSEBUTTONDOWN, (500, y))
    for frame in count():
        x = 420 + 280 * math.sin(frame / 40)
        yield mouse(pygame.MOUSEMOTION, (x, y))


SCENES: dict[str, Scene] = {"dragging": dragging, "legend": legend, "map": map_in_play, "review": long_review}


def _wandering(puzzle: Puzzle, moves: int) -> Attempt:
    """Return an attempt of random legal moves, the same ones in every run."""
    rng = random.Random(1)
    attempt = Attempt(puzzle)
    while attempt.moves < moves:
        legal_moves = puzzle.rules.legal_moves(attempt.position)
        attempt.play(rng.choice(legal_moves))
    return attempt


def slowest_frames(game: DesktopGame, scene: Scene) -> tuple[float, float]:
    """Return the 99th percentiles, in milliseconds, of a scene's frames and of a bare blit and flip.

    The two take turns, to meet the same noise.
    """
    script = scene(game)
    picture = game.frontend.window.surface.copy()
    for _ in range(WARM_UP_FRAMES):
        game.frame(next(script), FRAME_SECONDS)
        game.frontend.window.wait_for_wallpaper()
    clock = pygame.time.Clock()
    busy = []
    bare = []
    for _ in range(TIMED_FRAMES):
        pygame.event.clear()
        busy.append(_frame_seconds(game, next(script)))
        clock.tick(FRAMES_A_SECOND)
        bare.append(_blit_and_flip_seconds(game, picture))
        clock.tick(FRAMES_A_SECOND)
    return 1000 * percentile_99(busy), 1000 * percentile_99(bare)


def _frame_seconds(game: DesktopGame, events: list[Event]) -> float:
    """Time a whole frame. The window is also exposed, so it is laid out and drawn whatever has changed."""
    with_exposure = [*events, Event(pygame.WINDOWEXPOSED)]
    start = perf_counter()
    game.frame(with_exposure, FRAME_SECONDS)
    return perf_counter() - start


def _blit_and_flip_seconds(game: DesktopGame, picture: pygame.Surface) -> float:
    window = game.frontend.window
    start = perf_counter()
    changed = window.surface.blit(picture, (0, 0))
    window.native.show(changed)
    return perf_counter() - start


def memory_growth(game: DesktopGame) -> tuple[float, float]:
    """Return the megabytes in use after 100,000 replayed moves and 200 resizes, and after 10,000 and 20."""
    rng = random.Random(2)
    game.app.go.watch(Puzzle.parse("20"))
    to_1000_moves_a_second = _FASTER * 6
    game.frame(keys(to_1000_moves_a_second), seconds=0)
    megabytes = []
    for _ in range(10):
        for _ in range(19):
            width = rng.randint(640, 1920)
            height = rng.randint(480, 1080)
            resize(game, (width, height))
            _replay_500_moves(game)
        # Memory depends on the window's size, so it is always read at the same one.
        resize(game, (1280, 720))
        _replay_500_moves(game)
        megabytes.append(resident_megabytes())
    return megabytes[-1], megabytes[0]


def _replay_500_moves(game: DesktopGame) -> None:
    for _ in range(FRAMES_A_SECOND // 2):
        game.frame(pygame.event.get(), FRAME_SECONDS)


def main(name: str) -> None:
    """Print the two figures of a scene, or those of the memory's growth."""
    with fresh_game((1920, 1080)) as game:
        if name == "growth":
            measured, baseline = memory_growth(game)
        else:
            measured, baseline = slowest_frames(game, SCENES[name])
        print(measured, baseline)


if __name__ == "__main__":
    main(sys.argv[1])
