"""Turning pygame's events into the game's own."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from game.ui.events import (
    Event,
    FileGiven,
    Focus,
    Key,
    Pointer,
    PointerAction,
    Quit,
    Resize,
    TextInput,
    Wheel,
)

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_DIGITS = "0123456789"
_LAST_ASCII = 127
_SHIFT_KEYS = {pygame.K_LSHIFT, pygame.K_RSHIFT}

KEY_NAMES: dict[int, str] = {
    **{ord(character): character for character in _LETTERS + _DIGITS},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in _DIGITS},
    pygame.K_SPACE: "space",
    pygame.K_PLUS: "plus",
    pygame.K_KP_PLUS: "plus",
    pygame.K_MINUS: "minus",
    pygame.K_KP_MINUS: "minus",
    pygame.K_EQUALS: "equals",
    pygame.K_SEMICOLON: "semicolon",
    pygame.K_SLASH: "slash",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page_up",
    pygame.K_PAGEDOWN: "page_down",
    pygame.K_TAB: "tab",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
_NAMES_BY_PLACE: dict[int, str] = {
    getattr(pygame, f"KSCAN_{character.upper()}"): character for character in _LETTERS + _DIGITS
}


class Translator:
    """Reads pygame's events. It tracks which keys are down, as pygame marks no repeat or Shift+click."""

    def __init__(self) -> None:
        self._keys_down: set[int] = set()

    def translate(self, events: Iterable[pygame.event.Event]) -> list[Event]:
        """Return the events that the game has a use for, in their order."""
        translated = map(self._translate, events)
        return [event for event in translated if event is not None]

    def _translate(self, event: pygame.event.Event) -> Event | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Pointer(PointerAction.MOVED, event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                shift = not self._keys_down.isdisjoint(_SHIFT_KEYS)
                return Pointer(PointerAction.PRESSED, event.pos, shift, getattr(event, "touch", False))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Pointer(PointerAction.RELEASED, event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Pointer(PointerAction.CANCELLED)
            case pygame.WINDOWLEAVE:
                return Pointer(PointerAction.LEFT)
            case pygame.MOUSEWHEEL if event.y:
                return Wheel(notches=-event.y)
            case pygame.KEYDOWN:
                return self._key_down(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                return TextInput(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._keys_down.clear()
                return Focus(gained=False)
            case pygame.WINDOWFOCUSGAINED:
                return Focus(gained=True)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                return Resize()
            case pygame.DROPFILE:
                return FileGiven(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Quit()
        return None

    def _key_down(self, event: pygame.event.Event) -> Key:
        repeated = event.key in self._keys_down
        self._keys_down.add(event.key)
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
        return Key(
            name=_name_of(event),
            ctrl=ctrl,
            shift=bool(event.mod & pygame.KMOD_SHIFT),
            repeated=repeated,
            types_text=not ctrl and _is_printable(event),
        )


def _name_of(event: pygame.event.Event) -> str:
    """In another alphabet, a key counts as the Latin one in its place. With Alt, it is the desktop's."""
    if event.mod & pygame.KMOD_LALT:
        return ""
    is_ascii = 0 < event.key <= _LAST_ASCII
    if not is_ascii and event.scancode in _NAMES_BY_PLACE:
        return _NAMES_BY_PLACE[event.scancode]
    return KEY_NAMES.get(event.key, "")


def _is_printable(event: pygame.event.Event) -> bool:
    if event.unicode and event.unicode.isprintable():
        return True
    return bool(ord(" ") <= event.key <= ord("~"))
