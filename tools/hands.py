"""A script opens the real game, and works its keys and mouse, with these."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.storage.progress import Progress
from game.ui.drawing.box import Point, Size

_RESIZE_POLLS = 500
_MS_BETWEEN_POLLS = 10


@contextmanager
def fresh_game(size: Size) -> Iterator[DesktopGame]:
    """Open the game at its home screen, with an empty save that is thrown away afterwards."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Progress(Path(folder) / "saved")) as progress,
        closing(DesktopGame(progress)) as game,
    ):
        game.app.go.home()
        resize(game, size)
        yield game


def resize(game: DesktopGame, size: Size) -> None:
    """Resize the window and wait for it, since a real one takes a moment to follow."""
    game.frontend.window.native.resize(size)
    for _ in range(_RESIZE_POLLS):
        game.frame(pygame.event.get(), seconds=0)
        if game.app.display.canvas.size == size:
            return
        pygame.time.wait(_MS_BETWEEN_POLLS)
    width, height = size
    raise SystemExit(f"The display has no room for a window of {width}×{height}.")


def keys(characters: str) -> list[Event]:
    """Return the events of pressing and releasing each character's key in turn."""
    events = []
    for character in characters:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            events.append(Event(kind, key=ord(character), mod=0, unicode=character, scancode=0))
    return events


def mouse(kind: int, place: Point) -> list[Event]:
    """Return one event of the mouse or its left button, in a list, as a frame takes it."""
    return [Event(kind, pos=place, button=pygame.BUTTON_LEFT)]
