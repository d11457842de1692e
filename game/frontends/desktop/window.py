"""Starting SDL, and the one window."""

import locale
import os
import sys
from contextlib import suppress
from threading import Thread

import pygame
from pygame import Rect, Surface

from game.assets_folder import ASSETS
from game.frontends.desktop.canvas import DesktopCanvas
from game.frontends.desktop.compat import open_native_window
from game.frontends.desktop.pictures import ThreadedWallpaper
from game.frontends.desktop.shapes import alpha_of
from game.frontends.desktop.stderr import silence_stderr
from game.storage.settings import SMALLEST_WINDOW, Settings
from game.ui.drawing import Box, Picture, Size, Theme
from game.ui.events import Cursor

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
_ROOM_ROUND_WINDOW = (16, 96)  # for its frame, its title bar and a task bar, when it is centred
_KEY_REPEAT_MS = (350, 60)
_CURSORS = {
    Cursor.ARROW: pygame.SYSTEM_CURSOR_ARROW,
    Cursor.HAND: pygame.SYSTEM_CURSOR_HAND,
    Cursor.TEXT: pygame.SYSTEM_CURSOR_IBEAM,
    Cursor.CROSSHAIR: pygame.SYSTEM_CURSOR_CROSSHAIR,
}


class NoWindowError(Exception):
    """No window can be opened. The message tells the player what to try."""

    def __init__(self, cause: object) -> None:
        super().__init__(
            f"Hanoi cannot open a window ({cause}): run it on a desktop, or try 'hanoi solve 3'."
        )


def start_display() -> None:
    """Start the display and fonts only: `pygame.init` would also start the mixer, slowly and noisily."""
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
        # Python is in UTF-8 mode just when it has found the bare C locale.
        if sys.flags.utf8_mode or sys.getfilesystemencoding() != "utf-8":
            _allow_any_title()
    pygame.font.init()
    pygame.key.set_repeat(*_KEY_REPEAT_MS)


def _allow_any_title() -> None:
    """Have C's strings be UTF-8. On X11, SDL ignores a title that their encoding cannot spell."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


class DesktopWindow:
    """The one window, and the canvas on it."""

    def __init__(self, settings: Settings) -> None:
        try:
            start_display()
            icon = pygame.image.load(ASSETS / "icon.png")
            self.native = open_native_window(_opening_size(settings), icon)
        except pygame.error as error:
            raise NoWindowError(error) from error
        self.title = ""
        self._canvas: DesktopCanvas | None = None
        self._remembered_frame: Surface | None = None
        self._wallpaper_thread: Thread | None = None
        self._cursor = Cursor.ARROW
        self._field: Rect | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        """The pixels that the canvas draws on."""
        assert self._canvas
        return self._canvas.surface

    def canvas(self, theme: Theme, large_text: bool) -> DesktopCanvas:
        """Of a resize's many events none is trusted: the surface itself tells its size."""
        surface = self.native.surface()
        canvas = self._canvas
        wanted = (surface.get_size(), theme, large_text)
        if canvas and (canvas.size, canvas.theme, canvas.large_text) == wanted:
            canvas.surface = surface  # SDL may have made another of the same size
            return canvas
        self._canvas = DesktopCanvas(surface, theme, large_text=large_text)
        return self._canvas

    def size_in_points(self) -> Size:
        return self.native.size_in_points()

    def show(self, changed: Box) -> None:
        self.native.show(self._rect(changed))

    def load_wallpaper(self, picture: Picture, size: Size) -> ThreadedWallpaper:
        wallpaper = ThreadedWallpaper(picture, size, target=lambda: self.surface)
        self._wallpaper_thread = wallpaper.thread
        return wallpaper

    def wait_for_wallpaper(self) -> None:
        """Return once the wallpaper that was last asked for has been made."""
        if self._wallpaper_thread:
            self._wallpaper_thread.join()

    def remember_frame(self) -> None:
        self._remembered_frame = self.surface.copy()

    def draw_remembered_frame(self, opacity: float) -> None:
        assert self._remembered_frame
        self._remembered_frame.set_alpha(alpha_of(opacity))
        self.surface.blit(self._remembered_frame, (0, 0))

    def forget_frame(self) -> None:
        self._remembered_frame = None

    def set_title(self, title: str) -> None:
        if title != self.title:
            self.title = title
            self.native.set_title(title)

    def set_cursor(self, cursor: Cursor) -> None:
        if cursor is not self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(_CURSORS[cursor])

    def take_text(self, field: Box | None) -> None:
        """Text input is on only in a field: elsewhere an input method would swallow the game's letters."""
        if field is None:
            if self._field:
                pygame.key.stop_text_input()
            self._field = None
        elif self._rect_in_points(field) != self._field:
            self._field = self._rect_in_points(field)
            pygame.key.set_text_input_rect(self._field)
            pygame.key.start_text_input()

    def close(self) -> None:
        """Close the window, once no other thread is using SDL."""
        self.wait_for_wallpaper()
        self.native.close()

    def _rect(self, box: Box) -> Rect:
        assert self._canvas
        return self._canvas.rect(box)

    def _rect_in_points(self, box: Box) -> Rect:
        """Return a box as an input method wants it. On a HiDPI screen, a point is more than a pixel."""
        assert self._canvas
        width, _ = self.size_in_points()
        return Rect(box.in_pixels(width / self._canvas.box.width))


def _opening_size(settings: Settings) -> Size:
    """The size that the player left it at, as far as this desktop has room."""
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    least_width, least_height = SMALLEST_WINDOW
    spare_width, spare_height = _ROOM_ROUND_WINDOW
    width = max(least_width, min(settings.width, desktop_width - spare_width))
    height = max(least_height, min(settings.height, desktop_height - spare_height))
    return width, height
