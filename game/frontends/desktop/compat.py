"""Everything that differs between pygame-ce and pygame 2.6.1."""

from __future__ import annotations

import locale
import os
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Window

from game.storage.settings import SMALLEST_WINDOW
from game.ui.frontend import Clipboard

Size = tuple[int, int]
_IS_CE = hasattr(pygame, "IS_CE")
# On Windows, pygame 2.6.1 hands this type over as it is, and there it means UTF-16 with a zero at the end.
_CLIPBOARD_TYPE = "text/plain;charset=utf-8"
_CLIPBOARD_ENCODING = "utf-16-le" if sys.platform == "win32" else "utf-8"
_CLIPBOARD_END = "\0" if sys.platform == "win32" else ""


class _SdlWindow:
    """What the two have in common, once each has made its window."""

    _window: pygame.Window

    def size_in_points(self) -> Size:
        width, height = self._window.size
        return width, height

    def set_title(self, title: str) -> None:
        self._window.title = title

    def maximize(self) -> None:
        self._window.maximize()

    def set_full_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


class CommunityWindow(_SdlWindow):
    """pygame-ce's window, which can be HiDPI and can have a smallest size."""

    def __init__(self, size: Size, icon: Surface) -> None:
        """It stays hidden until it has its icon, so that the desktop sets it up only once."""
        self._window = pygame.Window("Hanoi", size, resizable=True, allow_high_dpi=True, hidden=True)
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(icon)
        self._window.show()

    def surface(self) -> Surface:
        return self._window.get_surface()

    def show(self, changed: Rect) -> None:
        self._window.flip()

    def resize(self, size: Size) -> None:
        self._window.size = size

    def close(self) -> None:
        self._window.destroy()


class ClassicWindow(_SdlWindow):
    """pygame 2.6.1's window, which belongs to its display module."""

    def __init__(self, size: Size, icon: Surface) -> None:
        pygame.display.set_icon(icon)
        pygame.display.set_caption("Hanoi")
        self.resize(size)

    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def show(self, changed: Rect) -> None:
        pygame.display.update(changed)

    def resize(self, size: Size) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self._window = Window.from_display_module()

    def close(self) -> None:
        """The window goes with the display."""


NativeWindow = CommunityWindow | ClassicWindow


def open_native_window(size: Size, icon: Surface) -> NativeWindow:
    """Open the kind of window that the installed pygame has."""
    if _IS_CE:
        return CommunityWindow(size, icon)
    return ClassicWindow(size, icon)


def write_right_to_left(font: pygame.font.Font, script: str) -> None:
    """Have a font order and join the letters of such a script, which pygame 2.6.1 cannot."""
    if _IS_CE:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)


def system_locales() -> list[str]:
    """Return the player's locales, the best liked first: those that LANGUAGE lists, and then the system's."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    return [name for name in [*listed, *_locales_of_system()] if name]


def _locales_of_system() -> list[str]:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):  # each overrules the next
        if os.environ.get(variable):
            return [os.environ[variable]]
    if _IS_CE:
        return [
            _name_of_locale(each["language"], each["country"]) for each in pygame.system.get_pref_locales()
        ]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # nothing else asks Windows for a code
        name, _ = locale.getdefaultlocale(envvars=())  # it raises on a variable that it cannot read
    if name:
        return [name]
    return []


def _name_of_locale(language: str, country: str | None) -> str:
    if country:
        return f"{language}_{country}"
    return language


class SystemClipboard(Clipboard):
    """The desktop's clipboard, which not every video driver has."""

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        then(self._put(text))

    def paste(self, then: Callable[[str | None], None]) -> None:
        then(self._get())

    def _put(self, text: str) -> bool:
        with suppress(pygame.error):
            if _IS_CE:
                pygame.scrap.put_text(text)
            else:
                pygame.scrap.init()
                pygame.scrap.put(_CLIPBOARD_TYPE, (text + _CLIPBOARD_END).encode(_CLIPBOARD_ENCODING))
            return True
        return False

    def _get(self) -> str | None:
        with suppress(pygame.error, UnicodeError):
            if _IS_CE:
                return pygame.scrap.get_text()
            pygame.scrap.init()
            data = pygame.scrap.get(_CLIPBOARD_TYPE)
            if data:
                text, _, _ = data.decode(_CLIPBOARD_ENCODING, "replace").partition("\0")
                return text
            return ""
        return None
