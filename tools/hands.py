"""Driving the real game from a script."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.storage.progress import Progress
from game.ui.drawing.box import Point


@contextmanager
def fresh_game(size: tuple[int, int]) -> Iterator[DesktopGame]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Progress(Path(folder) / "saved")) as progress,
        closing(DesktopGame(progress)) as game,
    ):
        game.app.go.home()
        resize(game, size)
        yield game


def resize(game: DesktopGame, size: tuple[int, int]) -> None:
    """A real window takes a moment to follow."""
    game.frontend.window.native.resize(size)
    for _ in range(500):
        game.frame(pygame.event.get(), 0)
        if game.app.display.canvas.size == size:
            return
        pygame.time.wait(10)
    raise SystemExit(f"The display has no room for a window of {size[0]}×{size[1]}.")


def keys(characters: str) -> list[Event]:
    return [
        Event(kind, key=ord(character), mod=0, unicode=character, scancode=0)
        for character in characters
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]


def mouse(kind: int, place: Point) -> list[Event]:
    return [Event(kind, pos=place, button=pygame.BUTTON_LEFT)]
