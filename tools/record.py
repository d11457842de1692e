"""Record the README's pictures from the real game: `python -m tools.record`."""

from pathlib import Path

import pygame
from PIL import Image
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.puzzle import Puzzle
from tools.hands import fresh_game, keys, mouse

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
FRAME = 0.04
FILM_SIZE = (800, 450)


def snapshot(game: DesktopGame) -> Image.Image:
    surface = game.frontend.window.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def settle(game: DesktopGame) -> None:
    for _ in range(5):
        game.frame([], 1)
        game.frontend.window.wait_for_wallpaper()


class Film:
    def __init__(self, game: DesktopGame) -> None:
        self.frames: list[Image.Image] = []
        self._game = game

    def show(self, events: list[Event], seconds: float) -> None:
        for index in range(round(seconds / FRAME)):
            self._game.frame([] if index else events, FRAME)
            self._game.frontend.window.wait_for_wallpaper()
            self.frames.append(snapshot(self._game).resize(FILM_SIZE, Image.Resampling.LANCZOS))

    def drag(self, from_x: float, to_x: float) -> None:
        self.show(mouse(pygame.MOUSEBUTTONDOWN, (from_x, 400)), 0.16)
        for step in range(1, 11):
            self.show(mouse(pygame.MOUSEMOTION, (from_x + (to_x - from_x) * step / 10, 190)), FRAME)
        self.show(mouse(pygame.MOUSEBUTTONUP, (to_x, 190)), 0.4)


def record_film() -> None:
    """A drag, a refusal, a hint, a win, and towers carried."""
    with fresh_game((1280, 720)) as game:
        game.app.go.play_puzzle(Puzzle.parse("3"))
        settle(game)
        film = Film(game)
        film.show([], 0.8)
        film.drag(295, 985)
        film.show(keys("13"), 1.4)
        film.drag(295, 640)
        film.show(keys("h"), 2)
        for move in ("h", "13", "21", "23"):
            film.show(keys(move), 0.44)
        film.show(keys("13"), 2.6)
        game.app.go.play_puzzle(Puzzle.parse("10"))
        game.frame(keys("h" * 16), 1)
        settle(game)
        for _ in range(5):
            film.show(keys("hh"), 0.9)
    first, *rest = film.frames
    first.save(
        PICTURES / "game.webp", save_all=True, append_images=rest, duration=round(1000 * FRAME), quality=80
    )


def record_still(name: str, code: str, presses: str) -> None:
    with fresh_game((1280, 720)) as game:
        game.app.progress.move_to(has_opened_graph=True)
        game.app.go.play_puzzle(Puzzle.parse(code))
        for key in presses.replace(" ", ""):
            game.frame(keys(key), 0.9)
        settle(game)
        snapshot(game).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    record_still("play", "5", "13 12 32 13 21 h")
    record_still("review", "4", "12 13 23 12 31 32 13 32 13 23 21 32 21 23 12 13 23 v")
    record_still("home", "4", "12 13 23 \x1b")
    record_film()
