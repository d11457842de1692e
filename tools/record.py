"""Record the README's pictures from the real game: `python -m tools.record`."""

import pygame
from PIL import Image
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.puzzle import Puzzle
from tools.hands import fresh_game, keys, mouse
from tools.paths import ROOT

PICTURES = ROOT / "docs" / "pictures"
WINDOW_SIZE = (1280, 720)
FILM_SIZE = (800, 450)
FRAME_SECONDS = 0.04
ESCAPE = "\x1b"

_PEG_X = {"A": 295, "B": 640, "C": 985}
_GRAB_Y = 400
_DRAG_Y = 190
_DRAG_FRAMES = 10


def snapshot(game: DesktopGame) -> Image.Image:
    """Return a copy of what the window shows."""
    surface = game.frontend.window.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def settle(game: DesktopGame) -> None:
    """Let every motion end and the scene arrive."""
    for _ in range(5):
        game.frame([], seconds=1)
        game.frontend.window.wait_for_wallpaper()


class Film:
    """A film plays the game, and keeps a picture of every frame."""

    def __init__(self, game: DesktopGame) -> None:
        self._game = game
        self._pictures: list[Image.Image] = []

    def show(self, events: list[Event], seconds: float) -> None:
        """Give the game some events, and film it for `seconds` from then."""
        self._take_frame(events)
        frames = round(seconds / FRAME_SECONDS)
        for _ in range(frames - 1):
            self._take_frame([])

    def drag(self, source: str, target: str) -> None:
        """Film a disk being dragged from one peg to another."""
        from_x = _PEG_X[source]
        to_x = _PEG_X[target]
        self.show(mouse(pygame.MOUSEBUTTONDOWN, (from_x, _GRAB_Y)), seconds=0.16)
        for frame in range(1, _DRAG_FRAMES + 1):
            x = from_x + (to_x - from_x) * frame / _DRAG_FRAMES
            self._take_frame(mouse(pygame.MOUSEMOTION, (x, _DRAG_Y)))
        self.show(mouse(pygame.MOUSEBUTTONUP, (to_x, _DRAG_Y)), seconds=0.4)

    def save(self, file_name: str) -> None:
        """Save the film among the pictures, as an animation."""
        first, *rest = self._pictures
        frame_ms = round(1000 * FRAME_SECONDS)
        first.save(PICTURES / file_name, save_all=True, append_images=rest, duration=frame_ms, quality=80)

    def _take_frame(self, events: list[Event]) -> None:
        self._game.frame(events, FRAME_SECONDS)
        self._game.frontend.window.wait_for_wallpaper()
        picture = snapshot(self._game).resize(FILM_SIZE, Image.Resampling.LANCZOS)
        self._pictures.append(picture)


def record_film() -> None:
    """Record the animation: a small puzzle is won, and then towers are carried in a large one."""
    with fresh_game(WINDOW_SIZE) as game:
        film = Film(game)
        _film_a_win(game, film)
        _film_carries(game, film)
    film.save("game.webp")


def _film_a_win(game: DesktopGame, film: Film) -> None:
    game.app.go.play_puzzle(Puzzle.parse("3"))
    settle(game)
    film.show([], seconds=0.8)
    film.drag("A", "C")
    film.show(keys("13"), seconds=1.4)  # illegal, to show a refusal
    film.drag("A", "B")
    film.show(keys("h"), seconds=2)
    for presses in ("h", "13", "21", "23"):
        film.show(keys(presses), seconds=0.44)
    film.show(keys("13"), seconds=2.6)


def _film_carries(game: DesktopGame, film: Film) -> None:
    show_and_play_hint = "hh"
    game.app.go.play_puzzle(Puzzle.parse("10"))
    game.frame(keys(show_and_play_hint * 8), seconds=1)
    settle(game)
    for _ in range(5):
        film.show(keys(show_and_play_hint), seconds=0.9)


def record_still(name: str, code: str, presses: str) -> None:
    """Open a puzzle, press some keys, and save a picture. Spaces in `presses` are only for the reader."""
    with fresh_game(WINDOW_SIZE) as game:
        game.app.progress.mark_graph_opened()
        game.app.go.play_puzzle(Puzzle.parse(code))
        for key in presses.replace(" ", ""):
            game.frame(keys(key), seconds=0.9)
        settle(game)
        snapshot(game).save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    """Record the three stills and the animation."""
    record_still("play", code="5", presses="13 12 32 13 21 h")
    record_still("review", code="4", presses="12 13 23 12 31 32 13 32 13 23 21 32 21 23 12 13 23 v")
    record_still("home", code="4", presses=f"12 13 23 {ESCAPE}")
    record_film()


if __name__ == "__main__":
    main()
