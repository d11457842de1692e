"""Opening the window, and running the game until it is closed."""

import signal
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.frontends.desktop.desktop_game import DesktopGame
from game.frontends.desktop.window import NoWindowError
from game.storage.error_log import report
from game.storage.folder import default_path
from game.storage.players import load_players
from game.storage.progress import Progress
from game.ui import destinations as to
from game.ui.navigation import Navigator, ScreenKind

FRAMES_A_SECOND = 60
_SECONDS_BETWEEN_RESTING_FRAMES = 0.2
_SECONDS_BEFORE_SLOW_POLLS = 5
_SLOW_POLLS_A_SECOND = 20


def play_in_a_window(
    first_step: Callable[[Navigator[Any]], None], save: Path | None = None, speak: bool = False
) -> str | None:
    """Play in a new window, and return what went wrong, if anything did.

    With no `save`, the latest player's is used.
    """
    players = load_players()
    progress = Progress(save or players.latest().save)
    try:
        with closing(progress), closing(DesktopGame(progress, players=players)) as game:
            if speak:
                game.app.speak_to_everyone()
            return loop(game, lambda: first_step(game.app.go))
    except NoWindowError as error:
        return str(error)


def loop(game: DesktopGame, begin: Callable[[], object]) -> str | None:
    """Call `begin`, take turns until the game ends, and return what went wrong, if anything did."""
    # A signal ends the game between frames, never in the middle of a save.
    handlers_before = {}
    for number in (signal.SIGINT, signal.SIGTERM):
        handlers_before[number] = signal.signal(number, lambda *_: game.app.go.quit_at_once())
    try:
        return _survive_errors(game, begin)
    finally:
        for number, handler in handlers_before.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)


def _survive_errors(game: DesktopGame, begin: Callable[[], object]) -> str | None:
    app = game.app
    failure = None
    while True:
        try:
            begin()
            _turn_until_quit(game)
            return failure
        except Exception as error:
            app.forget_place()
            if failure and (not app.go.stack or app.screen.kind is ScreenKind.FAILURE):
                raise
            failure = report(error, default_path().parent)
            begin = partial(app.go.drop_all().open, to.Failure(failure))


def _turn_until_quit(game: DesktopGame) -> None:
    """Polling costs less than `event.wait`. At rest, time goes in batches and polls slow a little."""
    clock = pygame.time.Clock()
    seconds = 0.0
    seconds_owed = 0.0
    seconds_left_alone = 0.0
    while game.app.go.running:
        events = pygame.event.get()
        if events or not game.resting:
            if seconds_owed:
                game.frame([], seconds_owed)
                seconds_owed = 0
            game.frame(events, seconds)
        else:
            seconds_owed += seconds
            if seconds_owed >= _SECONDS_BETWEEN_RESTING_FRAMES:
                game.frame([], seconds_owed)
                seconds_owed = 0
        if events or not game.resting:
            seconds_left_alone = 0
        else:
            seconds_left_alone += seconds
        is_awake = seconds_left_alone < _SECONDS_BEFORE_SLOW_POLLS
        seconds = clock.tick(FRAMES_A_SECOND if is_awake else _SLOW_POLLS_A_SECOND) / 1000
