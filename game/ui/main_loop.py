"""Opening the window, and running the game until it is closed."""

import signal
from collections.abc import Callable
from contextlib import closing

import pygame

from game.play.progress import Progress
from game.play.save_file import default_path
from game.ui.app import App
from game.ui.navigation import Navigator
from game.ui.window import Window

FRAMES_A_SECOND = 60


def run(first_step: Callable[[Navigator], None]) -> None:
    progress = Progress(default_path())
    with closing(progress), closing(App(Window(progress.settings), progress)) as app:
        loop(app, lambda: first_step(app.go))


def loop(app: App, begin: Callable[[], object]) -> None:
    # A signal ends the game between frames, never in the middle of a save.
    handlers = {
        number: signal.signal(number, lambda *_: app.quit()) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        begin()
        clock = pygame.time.Clock()
        seconds = 0.0
        while app.running:
            # Polling costs less than `event.wait`, which wakes about 900 times a second.
            app.frame(pygame.event.get(), seconds)
            seconds = clock.tick(FRAMES_A_SECOND) / 1000
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)
