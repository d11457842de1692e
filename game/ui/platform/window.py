"""Starting SDL, and the one window."""

import os
from contextlib import suppress

import pygame

from game.assets_folder import ASSETS
from game.storage.settings import SMALLEST_WINDOW, Settings
from game.ui.platform.compat import open_native_window
from game.ui.platform.stderr import silence_stderr

_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_WAYLAND_WMCLASS": "hanoi",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_KEY_REPEAT_MS = (350, 60)


class NoWindowError(Exception):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"Hanoi cannot open a window ({cause}): run it on a desktop, or try 'hanoi solve 3'."
        )


def start_display() -> None:
    """Only the display and fonts: `pygame.init` would also start the mixer, slowly and noisily."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "hanoi"  # importing pygame has set it to the script's name
    with silence_stderr():
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise NoWindowError("there is no display")
    if driver == "x11":
        # By default each frame goes through OpenGL, at many times the cost. Wayland needs it, though.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(*_KEY_REPEAT_MS)


class Window:
    def __init__(self, settings: Settings) -> None:
        try:
            start_display()
            desktop = pygame.display.get_desktop_sizes()[0]
            width, height = map(max, SMALLEST_WINDOW, map(min, (settings.width, settings.height), desktop))
            self.native = open_native_window((width, height), pygame.image.load(ASSETS / "icon.png"))
        except pygame.error as error:
            raise NoWindowError(error) from error
        self._title = ""
        self._field: pygame.Rect | None = None
        pygame.key.stop_text_input()
        self._cursor = pygame.SYSTEM_CURSOR_ARROW

    @property
    def title(self) -> str:
        return self._title

    @title.setter
    def title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self.native.set_title(title)

    def take_text(self, field: pygame.Rect | None) -> None:
        """Only in a field: elsewhere an input method would swallow the game's letter keys."""
        if field and field != self._field:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        elif self._field and not field:
            pygame.key.stop_text_input()
        self._field = field

    def set_cursor(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(cursor)
