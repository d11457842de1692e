"""The one table of keys. The help page is made from it."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import pygame
from pygame.event import Event


class Command(Enum):
    PEG_1 = auto()
    PEG_2 = auto()
    PEG_3 = auto()
    PEG_4 = auto()
    PEG_5 = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    SOLVE = auto()
    MAP = auto()
    REVIEW = auto()
    DAILY = auto()
    SPACE = auto()
    SLOWER = auto()
    FASTER = auto()
    TAKE_OVER = auto()
    PANEL = auto()
    GO_TO = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    LAST_SLIP = auto()
    NEXT_SLIP = auto()
    NEXT_CONTROL = auto()
    LAST_CONTROL = auto()
    ACCEPT = auto()
    BACK = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    ERASE = auto()
    DELETE = auto()


PEG_COMMANDS = (Command.PEG_1, Command.PEG_2, Command.PEG_3, Command.PEG_4, Command.PEG_5)


class Binding(NamedTuple):
    """`keys` gives each command's keys by pygame's names, without the `K_`."""

    label: str
    meaning: str
    keys: dict[Command, str]
    repeats: bool = False


BINDINGS = (
    Binding(
        "1 – 5",
        "Lift from a peg, or drop on it",
        {peg: f"{n} KP{n}" for n, peg in enumerate(PEG_COMMANDS, 1)},
    ),
    Binding("H", "Hint; press again to play it", {Command.HINT: "h"}),
    Binding("U, Ctrl+Z", "Undo", {Command.UNDO: "u ctrl+z"}, repeats=True),
    Binding("Y", "Redo", {Command.REDO: "y ctrl+y ctrl+shift+z"}, repeats=True),
    Binding("R", "Restart", {Command.RESTART: "r"}),
    Binding("S", "Watch the solution", {Command.SOLVE: "s"}),
    Binding("M", "Map", {Command.MAP: "m"}),
    Binding("V", "Review", {Command.REVIEW: "v"}),
    Binding("D", "Daily puzzle, on the level screen", {Command.DAILY: "d"}),
    Binding("Space", "Play or pause the replay", {Command.SPACE: "SPACE"}),
    Binding(
        "← →", "Step, in the replay and the review", {Command.LEFT: "LEFT", Command.RIGHT: "RIGHT"}, True
    ),
    Binding("Home, End", "Go to the start or the end", {Command.HOME: "HOME", Command.END: "END"}),
    Binding(
        "+ −",
        "Faster, slower",
        {Command.FASTER: "PLUS EQUALS KP_PLUS", Command.SLOWER: "MINUS KP_MINUS"},
        True,
    ),
    Binding("G", "Go to a move by its number", {Command.GO_TO: "g"}),
    Binding("P", "Show or hide the replay's panel", {Command.PANEL: "p"}),
    Binding("T", "Take over, or retry from here", {Command.TAKE_OVER: "t"}),
    Binding(
        "PgUp, PgDn",
        "Last slip, next slip",
        {Command.LAST_SLIP: "PAGEUP", Command.NEXT_SLIP: "PAGEDOWN"},
        True,
    ),
    Binding(
        "Tab, arrows",
        "Move between controls",
        {
            Command.NEXT_CONTROL: "TAB",
            Command.LAST_CONTROL: "shift+TAB",
            Command.UP: "UP",
            Command.DOWN: "DOWN",
        },
        repeats=True,
    ),
    Binding("Enter", "Press the chosen control", {Command.ACCEPT: "RETURN KP_ENTER"}),
    Binding("Ctrl+C, V", "Copy or paste a puzzle code", {Command.COPY: "ctrl+c", Command.PASTE: "ctrl+v"}),
    Binding(
        "Ctrl+A, Del",
        "Select all, erase, in a field",
        {Command.SELECT_ALL: "ctrl+a", Command.ERASE: "BACKSPACE", Command.DELETE: "DELETE"},
        repeats=True,
    ),
    Binding("Esc", "Put the disk back, or go back", {Command.BACK: "ESCAPE"}),
    Binding("F1, ?", "Help", {Command.HELP: "F1"}),
    Binding("F11", "Full screen", {Command.FULL_SCREEN: "F11"}),
)

REPEATING = {command for binding in BINDINGS if binding.repeats for command in binding.keys}
_BY_CHARACTER = {"?": Command.HELP, "+": Command.FASTER, "-": Command.SLOWER}
_BY_KEY = {
    (getattr(pygame, f"K_{name.rpartition('+')[2]}"), "ctrl" in name, "shift" in name): command
    for binding in BINDINGS
    for command, names in binding.keys.items()
    for name in names.split()
}
_LATIN_KEYS = {
    getattr(pygame, f"KSCAN_{char.upper()}"): ord(char) for char in "abcdefghijklmnopqrstuvwxyz12345"
}


def command_for(event: Event) -> Command | None:
    """Ctrl and Cmd are alike. In another alphabet, a key counts as the Latin one in its place."""
    if event.mod & pygame.KMOD_LALT:
        return None
    control = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    key = event.key if 0 < event.key < 128 else _LATIN_KEYS.get(event.scancode, event.key)
    return (
        _BY_KEY.get((key, control, shift))
        or _BY_KEY.get((key, control, False))
        or _BY_CHARACTER.get(event.unicode)
    )


def types_text(event: Event) -> bool:
    plain = not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    return plain and (
        (bool(event.unicode) and event.unicode.isprintable()) or ord(" ") <= event.key <= ord("~")
    )


@cache
def key_cap(command: Command) -> str:
    """The letter to print on a button, if the command has one."""
    names = next(binding.keys[command] for binding in BINDINGS if command in binding.keys).split()
    return names[0].upper() if len(names[0]) == 1 else ""
