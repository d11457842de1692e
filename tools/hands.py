"""Driving the real game from a script."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from pygame.event import Event

from game.storage.progress import Progress
from game.ui.app import App
from game.ui.drawing.box import Point
from game.ui.platform.window import Window


@contextmanager
def fresh_game(size: tuple[int, int]) -> Iterator[App]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Progress(Path(folder) / "saved")) as progress,
        closing(App(Window(progress.settings), progress)) as app,
    ):
        app.go.home()
        resize(app, size)
        yield app


def resize(app: App, size: tuple[int, int]) -> None:
    """A real window takes a moment to follow."""
    app.window.native.resize(size)
    for _ in range(500):
        app.frame(pygame.event.get(), 0)
        if app.display.canvas.size == size:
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
