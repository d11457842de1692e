"""The window's size, and whether it is maximised or fills the screen, kept in step with the settings."""

import pygame

from game.storage.progress import Progress
from game.ui.platform.compat import NativeWindow

# A desktop sends a new size and the reason for it in either order, and some time apart.
_SECONDS_TO_SETTLE = 0.4


class Placement:
    def __init__(self, window: NativeWindow, progress: Progress) -> None:
        self._window, self._progress = window, progress
        self._full_screen = self._minimized = False
        self._size = window.size_in_points()
        self._size_settles_in: float | None = None
        self._switching_for = 0.0
        if progress.settings.maximized:
            window.maximize()

    def note(self, event_type: int) -> None:
        if event_type == pygame.WINDOWMINIMIZED:
            self._minimized = True
        elif event_type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            if not (self._full_screen or self._minimized or self._switching_for > 0):
                self._progress.change(maximized=event_type == pygame.WINDOWMAXIMIZED)
            self._minimized = False

    def update(self, seconds: float) -> None:
        """Raises pygame.error if full screen is wanted and is not to be had."""
        settings = self._progress.settings
        self._switching_for -= seconds
        if settings.full_screen != self._full_screen:
            self._window.set_full_screen(settings.full_screen)
            self._full_screen, self._switching_for = settings.full_screen, _SECONDS_TO_SETTLE
            if settings.maximized and not settings.full_screen:
                self._window.maximize()
        if (size := self._window.size_in_points()) != self._size:
            self._size, self._size_settles_in = size, _SECONDS_TO_SETTLE
        elif self._size_settles_in is not None:
            self._size_settles_in -= seconds
            if self._size_settles_in <= 0:
                self.save_size()

    def save_size(self) -> None:
        # The desktop can start full screen by itself, and pygame's only sign of that is the size.
        fills_screen = self._full_screen or self._size in pygame.display.get_desktop_sizes()
        if self._size_settles_in is not None and not (fills_screen or self._progress.settings.maximized):
            self._progress.change(width=self._size[0], height=self._size[1])
        self._size_settles_in = None
