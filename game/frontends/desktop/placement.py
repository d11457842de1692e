"""The window's size, and whether it is maximised or fills the screen, kept in step with the settings."""

from collections.abc import Iterable

import pygame
from pygame.event import Event

from game.frontends.desktop.compat import NativeWindow
from game.storage.progress import Progress

# A desktop sends a new size and the reason for it in either order, and some time apart.
_SECONDS_TO_SETTLE = 0.4


class Placement:
    """Saves how the player has left the window, so that the next launch opens it the same way."""

    def __init__(self, window: NativeWindow, progress: Progress) -> None:
        self._window = window
        self._progress = progress
        self._full_screen = False
        self._minimized = False
        self._size = window.size_in_points()
        self._size_settles_in: float | None = None
        self._switch_settles_in = 0.0
        if progress.settings.maximized:
            window.maximize()

    def set_full_screen(self, full: bool) -> bool:
        """Fill the screen or stop filling it, and return whether the window is now as wanted."""
        if full == self._full_screen:
            return True
        try:
            self._window.set_full_screen(full)
            self._full_screen = full
            self._switch_settles_in = _SECONDS_TO_SETTLE
            if self._progress.settings.maximized and not full:
                self._window.maximize()
        except pygame.error:
            return False
        return True

    def update(self, events: Iterable[Event], seconds: float) -> None:
        """Follow what the desktop has done to the window."""
        self._switch_settles_in -= seconds
        self._follow_size(seconds)
        for event in events:
            self._note(event.type)

    def save_size(self) -> None:
        """Save a new size, unless it is only that of a maximised or full-screen window."""
        if self._size_settles_in is None:
            return
        self._size_settles_in = None
        # The desktop can start full screen by itself, and pygame's only sign of that is the size.
        fills_screen = self._full_screen or self._size in pygame.display.get_desktop_sizes()
        if not fills_screen and not self._progress.settings.maximized:
            width, height = self._size
            self._progress.save_settings(self._progress.settings._replace(width=width, height=height))

    def _follow_size(self, seconds: float) -> None:
        size = self._window.size_in_points()
        if size != self._size:
            self._size = size
            self._size_settles_in = _SECONDS_TO_SETTLE
        elif self._size_settles_in is not None:
            self._size_settles_in -= seconds
            if self._size_settles_in <= 0:
                self.save_size()

    def _note(self, event_type: int) -> None:
        if event_type == pygame.WINDOWMINIMIZED:
            self._minimized = True
        elif event_type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            is_side_effect = self._full_screen or self._minimized or self._switch_settles_in > 0
            if not is_side_effect:
                self._progress.save_settings(
                    self._progress.settings._replace(maximized=event_type == pygame.WINDOWMAXIMIZED)
                )
            self._minimized = False
