"""Busy screens in a real window: `frames SCENE`. Prints two figures, the second of them the baseline."""

import math
import random
import sys
from collections.abc import Callable, Iterator
from itertools import count
from statistics import quantiles
from time import perf_counter

import pygame
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.play.attempt import Attempt
from game.puzzle import Puzzle
from tools.hands import fresh_game, keys, mouse, resize
from tools.measure.memory import megabytes

Scene = Callable[[DesktopGame], Iterator[list[Event]]]
FRAME = 1 / 60
FRAMES = 900


def dragging(game: DesktopGame) -> Iterator[list[Event]]:
    game.app.go.play_puzzle(Puzzle.parse("10"))
    yield mouse(pygame.MOUSEBUTTONDOWN, (400, 600))
    for frame in count():
        yield mouse(pygame.MOUSEMOTION, (960 + 700 * math.sin(frame / 25), 300 + 120 * math.cos(frame / 9)))


def legend(game: DesktopGame) -> Iterator[list[Event]]:
    """At the speed that takes three minutes, so that nearly every disk and row changes in every frame."""
    game.app.go.watch(Puzzle.parse("64"))
    yield keys("=" * 40 + "--")
    while True:
        yield []


def map_in_play(game: DesktopGame) -> Iterator[list[Event]]:
    """A move every third of a second, on a trail of 400, with the pointer crossing the map."""
    game.app.go.play_puzzle(Puzzle.parse("6"))
    moves = _wandering(Puzzle.parse("6"), 600)
    pegs = ["".join(str("_ABC".index(peg)) for peg in step.step.move) for step in moves.steps]
    yield keys("m" + "".join(pegs[:400]))
    for frame in count():
        pointer = mouse(
            pygame.MOUSEMOTION, (1500 + 200 * math.sin(frame / 30), 700 + 150 * math.cos(frame / 47))
        )
        yield pointer + (keys(pegs[400 + frame // 20]) if frame % 20 == 0 else [])


def long_review(game: DesktopGame) -> Iterator[list[Event]]:
    """Dragging through 10,000 moves."""
    game.app.progress.move_to(has_opened_graph=True)
    game.app.go.review(_wandering(Puzzle.parse("6"), 10_000), "Benchmark")
    yield mouse(pygame.MOUSEBUTTONDOWN, (500, 850))
    for frame in count():
        yield mouse(pygame.MOUSEMOTION, (560 + 420 * math.sin(frame / 40), 850))


def _wandering(puzzle: Puzzle, moves: int) -> Attempt:
    rng, attempt = random.Random(1), Attempt(puzzle)
    while attempt.moves < moves:
        attempt.play(rng.choice(puzzle.rules.legal_moves(attempt.position)))
    return attempt


def slowest_frames(game: DesktopGame, scene: Scene) -> tuple[float, float]:
    """The 99th percentiles, in milliseconds. Game and baseline take turns, to meet the same noise."""
    events, picture = scene(game), game.frontend.window.surface.copy()
    for _ in range(60):
        game.frame(next(events), FRAME)
        game.frontend.window.wait_for_wallpaper()  # waits for the scene
    clock, busy, bare = pygame.time.Clock(), [], []
    for _ in range(FRAMES):
        pygame.event.clear()
        batch, start = next(events), perf_counter()
        game.app.display.redraw()
        game.frame(batch, FRAME)
        busy.append(perf_counter() - start)
        clock.tick(60)
        start = perf_counter()
        game.frontend.window.native.show(game.frontend.window.surface.blit(picture, (0, 0)))
        bare.append(perf_counter() - start)
        clock.tick(60)
    return 1000 * quantiles(busy, n=100)[98], 1000 * quantiles(bare, n=100)[98]


def growth(game: DesktopGame) -> tuple[float, float]:
    """Megabytes after 100,000 replayed moves and 200 resizes, and after 10,000 and 20."""
    rng, used = random.Random(2), []
    game.app.go.watch(Puzzle.parse("20"))
    game.frame(keys("=" * 6), 0)
    for _ in range(10):
        for turn in range(20):
            resize(game, (rng.randint(640, 1920), rng.randint(480, 1080)) if turn < 19 else (1280, 720))
            for _ in range(30):  # 500 moves, at 1,000 a second
                game.frame(pygame.event.get(), FRAME)
        used.append(megabytes())
    return used[-1], used[0]


SCENES: dict[str, Scene] = {"dragging": dragging, "legend": legend, "map": map_in_play, "review": long_review}

if __name__ == "__main__":
    with fresh_game((1920, 1080)) as game:
        print(*(growth(game) if sys.argv[1] == "growth" else slowest_frames(game, SCENES[sys.argv[1]])))
