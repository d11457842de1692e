"""Opening the window, and running the game until it is closed."""

import signal
from collections.abc import Callable
from contextlib import closing
from typing import Any

import pygame

from game.storage.database import default_path
from game.storage.progress import Progress
from game.ui.app import App
from game.ui.navigation import Navigator
from game.ui.platform.window import Window

FRAMES_A_SECOND = 60
_SECONDS_BETWEEN_RESTING_FRAMES = 0.2


def run(first_step: Callable[[Navigator[Any]], None]) -> None:
    progress = Progress(default_path())
    with closing(progress), closing(App(Window(progress.settings), progress)) as app:
        loop(app, lambda: first_step(app.go))


def loop(app: App, begin: Callable[[], object]) -> None:
    # A signal ends the game between frames, never in the middle of a save.
    handlers = {
        number: signal.signal(number, lambda *_: app.go.quit()) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        begin()
        _turn_until_quit(app)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)


def _turn_until_quit(app: App) -> None:
    """Polling costs less than `event.wait`. At rest, input is seen at once and time goes in batches."""
    clock = pygame.time.Clock()
    seconds = rested = 0.0
    while app.go.running:
        events = pygame.event.get()
        if events or not app.resting:
            if rested:
                app.frame([], rested)
            app.frame(events, seconds)
            rested = 0
        elif (rested := rested + seconds) >= _SECONDS_BETWEEN_RESTING_FRAMES:
            app.frame([], rested)
            rested = 0
        seconds = clock.tick(FRAMES_A_SECOND) / 1000
