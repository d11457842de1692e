"""Turning the page's messages about the player into the game's own events."""

from pathlib import Path

from game.frontends.web.bridge import Message
from game.ui.controls.keys import Command, command_for
from game.ui.events import Back, Event, FileGiven, Focus, Key, Pointer, PointerAction, TextInput, Wheel

_NAMES = {
    " ": "space",
    "+": "plus",
    "-": "minus",
    "=": "equals",
    "?": "slash",
    "ArrowLeft": "left",
    "ArrowRight": "right",
    "ArrowUp": "up",
    "ArrowDown": "down",
    "Home": "home",
    "End": "end",
    "PageUp": "page_up",
    "PageDown": "page_down",
    "Tab": "tab",
    "Enter": "enter",
    "Escape": "escape",
    "Backspace": "backspace",
    "Delete": "delete",
    "F1": "f1",
    "F2": "f2",
}


def events_in(message: Message) -> list[Event]:
    """Return what a message from the page's pointer, keyboard or files means to the game."""
    match message:
        case {"type": "pointer", "action": action, "x": x, "y": y, "shift": shift, "finger": finger}:
            return [Pointer(PointerAction[action], (x, y), shift, finger)]
        case {"type": "wheel", "notches": notches}:
            return [Wheel(notches)]
        case {"type": "key"}:
            return [_key_in(message)]
        case {"type": "text", "text": text}:
            return [Key("", types_text=True), TextInput(text)]
        case {"type": "erase"}:
            return [Key("backspace")]
        case {"type": "paste"}:
            return [Key("v", ctrl=True)]
        case {"type": "focus", "gained": gained}:
            return [Focus(gained)]
        case {"type": "file", "path": path}:
            return [FileGiven(Path(path))]
        case {"type": "back"}:
            return [Back()]
    raise ValueError(f"The page sent a message that the game does not know: {message}")


def is_for_the_game(message: Message) -> bool:
    """Return whether a key is the game's. Any other is left to the browser, so that its shortcuts work."""
    key = _key_in(message)
    command = command_for(key)
    if key.ctrl and key.shift:
        return command is Command.REDO
    # Only the browser's own paste may read the clipboard without asking.
    return command not in (None, Command.PASTE)


def _key_in(message: Message) -> Key:
    return Key(_name_of(message), ctrl=message["ctrl"], shift=message["shift"], repeated=message["repeated"])


def _name_of(message: Message) -> str:
    """With Shift on a digit, or in another alphabet, a key counts as the Latin one in its place."""
    meaning: str = message["key"]
    place: str = message["code"]
    if message["alt"]:
        return ""
    if meaning in _NAMES:
        return _NAMES[meaning]
    if len(meaning) == 1 and meaning.isascii() and meaning.isalnum():
        return meaning.lower()
    if place.startswith("Digit"):
        return place.removeprefix("Digit")
    if place.startswith("Key") and not meaning.isascii():
        return place.removeprefix("Key").lower()
    return ""
