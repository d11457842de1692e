"""Prints the most frames that a key takes to show, when it is pressed in a resting game's own loop."""

from collections.abc import Iterator
from unittest.mock import patch

import pygame
from pygame.event import Event

from game.frontends.desktop.desktop_game import DesktopGame
from game.frontends.desktop.main_loop import loop
from game.puzzle import Puzzle
from tools.hands import fresh_game, keys

KEYS = "13hhuuy" * 3


def pressing(game: DesktopGame, delays: list[int]) -> Iterator[list[Event]]:
    """The events of each poll. A key counts as shown once the window holds another picture."""

    def picture() -> bytes:
        return pygame.image.tobytes(game.frontend.window.surface, "RGB")

    for key in KEYS:
        while not game.app.resting:
            yield []
        before, frames = picture(), 1
        yield keys(key)
        while picture() == before:
            frames += 1
            yield []
        delays.append(frames)
    yield [Event(pygame.QUIT)]


if __name__ == "__main__":
    delays: list[int] = []
    with fresh_game((1280, 720)) as game, patch("pygame.event.get", side_effect=pressing(game, delays)):
        game.app.progress.change(clock=False)  # or its tick could pass for the answer
        loop(game, lambda: game.app.go.play_puzzle(Puzzle.parse("5")))
    print(max(delays))
