"""Print the most frames that a key takes to show, when it is pressed in a resting game's own loop."""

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
    """Yield the events of each poll, and add to `delays` the frames that each key takes to show.

    A key counts as shown once the window holds another picture.
    """
    for key in KEYS:
        while not game.app.resting:
            yield []
        before = _picture(game)
        yield keys(key)
        frames = 1
        while _picture(game) == before:
            yield []
            frames += 1
        delays.append(frames)
    yield [Event(pygame.QUIT)]


def _picture(game: DesktopGame) -> bytes:
    return pygame.image.tobytes(game.frontend.window.surface, "RGB")


def main() -> None:
    """Run the game's loop with the keys in place of real events, and print the longest delay."""
    delays: list[int] = []
    with fresh_game((1280, 720)) as game:
        # A tick of the clock could pass for the answer to a key.
        progress = game.app.progress
        progress.save_settings(progress.settings._replace(clock=False))
        with patch("pygame.event.get", side_effect=pressing(game, delays)):
            loop(game, begin=lambda: game.app.go.play_puzzle(Puzzle.parse("5")))
    print(max(delays))


if __name__ == "__main__":
    main()
