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
        # Ctrl+C ends the game between frames, never in the middle of a save. SDL does the same for SIGTERM.
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        first_step(app.go)
        clock = pygame.time.Clock()
        seconds = 0.0
        while app.running:
            # Polling costs less than `event.wait`, which wakes about 900 times a second.
            app.frame(pygame.event.get(), seconds)
            seconds = clock.tick(FRAMES_A_SECOND) / 1000
