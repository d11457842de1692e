"""Opening the window, and running the game until it is closed."""

import signal
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import pygame

from game.storage.error_log import report
from game.storage.folder import default_path
from game.storage.progress import Progress
from game.ui.app import App
from game.ui.navigation import Navigator
from game.ui.platform.window import Window

FRAMES_A_SECOND = 60
_SECONDS_BETWEEN_RESTING_FRAMES = 0.2
_SECONDS_BEFORE_SLOW_POLLS, _SLOW_POLLS_A_SECOND = 5, 40


def run(first_step: Callable[[Navigator[Any]], None]) -> str | None:
    """Returns what went wrong, if anything did. The player has then seen it, and may have played on."""
    progress = Progress(default_path())
    with closing(progress), closing(App(Window(progress.settings), progress)) as app:
        return loop(app, lambda: first_step(app.go))


def loop(app: App, begin: Callable[[], object]) -> str | None:
    # A signal ends the game between frames, never in the middle of a save.
    handlers = {
        number: signal.signal(number, lambda *_: app.go.quit()) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        return _survive_errors(app, begin)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)


def _survive_errors(app: App, begin: Callable[[], object]) -> str | None:
    failure = None
    while True:
        try:
            begin()
            _turn_until_quit(app)
            return failure
        except Exception as error:
            app.progress.move_to(resume="", unfinished="")  # in case that place is the cause
            if failure and (not app.go.stack or app.screen.slot == "failure"):
                raise
            failure = report(error)
            begin = partial(app.go.drop(every=True).open, "failure", failure)


def _turn_until_quit(app: App) -> None:
    """Polling costs less than `event.wait`. At rest, time goes in batches and polls slow a little."""
    clock = pygame.time.Clock()
    seconds = rested = left_alone = 0.0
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
        left_alone = 0 if events or not app.resting else left_alone + seconds
        rate = FRAMES_A_SECOND if left_alone < _SECONDS_BEFORE_SLOW_POLLS else _SLOW_POLLS_A_SECOND
        seconds = clock.tick(rate) / 1000
