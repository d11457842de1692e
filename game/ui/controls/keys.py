"""The one table of keys. The help page is made from it."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.text import later


class Command(Enum):
    PEG_1 = auto()
    PEG_2 = auto()
    PEG_3 = auto()
    PEG_4 = auto()
    PEG_5 = auto()
    TOWER_1 = auto()
    TOWER_2 = auto()
    TOWER_3 = auto()
    NUDGE = auto()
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
    STEP_IN = auto()
    STEP_OVER = auto()
    STEP_OUT = auto()
    BACK_IN = auto()
    BACK_OVER = auto()
    BACK_OUT = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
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
TOWER_COMMANDS = (Command.TOWER_1, Command.TOWER_2, Command.TOWER_3)


class Binding(NamedTuple):
    """`keys` gives each command's keys by pygame's names, without the `K_`."""

    label: str
    meaning: str
    keys: dict[Command, str]
    repeats: bool = False


_PEG_KEYS = {peg: f"{n} KP{n}" for n, peg in enumerate(PEG_COMMANDS, 1)}
_TOWER_KEYS = {peg: f"shift+{n} shift+KP{n}" for n, peg in enumerate(TOWER_COMMANDS, 1)}
_SPEED_KEYS = {Command.FASTER: "PLUS EQUALS KP_PLUS shift+SEMICOLON", Command.SLOWER: "MINUS KP_MINUS"}
_PAGE_KEYS = {Command.PAGE_UP: "PAGEUP", Command.PAGE_DOWN: "PAGEDOWN"}
_DEBUG_KEYS = {Command.STEP_IN: "i", Command.STEP_OVER: "o", Command.STEP_OUT: "j"}
_DEBUG_KEYS |= {Command.BACK_IN: "shift+i", Command.BACK_OVER: "shift+o", Command.BACK_OUT: "shift+j"}
_TAB_KEYS = {Command.NEXT_CONTROL: "TAB", Command.LAST_CONTROL: "shift+TAB"}
_FIELD_KEYS = {Command.SELECT_ALL: "ctrl+a", Command.ERASE: "BACKSPACE", Command.DELETE: "DELETE"}
BINDINGS = (
    Binding("1 – 5", later("Lift from a peg, or drop on it"), _PEG_KEYS),
    Binding(later("Shift+1 – 3"), later("Lift a tower that you have built"), _TOWER_KEYS),
    Binding("N", later("Nudge: the plan without the move"), {Command.NUDGE: "n"}),
    Binding("H", later("Hint; press again to play it"), {Command.HINT: "h"}),
    Binding(later("U, Ctrl+Z"), later("Undo"), {Command.UNDO: "u ctrl+z"}, repeats=True),
    Binding("Y", later("Redo"), {Command.REDO: "y ctrl+y ctrl+shift+z"}, repeats=True),
    Binding("R", later("Restart"), {Command.RESTART: "r"}),
    Binding("S", later("Watch the solution"), {Command.SOLVE: "s"}),
    Binding("M", later("Map"), {Command.MAP: "m"}),
    Binding("V", later("Review"), {Command.REVIEW: "v"}),
    Binding("D", later("Daily puzzle, on the home screen"), {Command.DAILY: "d"}),
    Binding(later("Space"), later("Play or pause the replay"), {Command.SPACE: "SPACE"}),
    Binding("← →", later("Step back or on"), {Command.LEFT: "LEFT", Command.RIGHT: "RIGHT"}, repeats=True),
    Binding(
        later("Home, End"), later("Go to the start or the end"), {Command.HOME: "HOME", Command.END: "END"}
    ),
    Binding("+ −", later("Faster, slower"), _SPEED_KEYS, repeats=True),
    Binding("G", later("Go to a move by its number"), {Command.GO_TO: "g"}),
    Binding("I, O, J", later("Step in, over, out; Shift goes back"), _DEBUG_KEYS, repeats=True),
    Binding("P", later("Show or hide the replay's panel"), {Command.PANEL: "p"}),
    Binding("T", later("Play on from here"), {Command.TAKE_OVER: "t"}),
    Binding(later("PgUp, PgDn"), later("Step, or go to a wasted move"), _PAGE_KEYS, repeats=True),
    Binding(later("Tab"), later("Go to the next control"), _TAB_KEYS, repeats=True),
    Binding(
        "↑ ↓", later("Hold more disks, or fewer"), {Command.UP: "UP", Command.DOWN: "DOWN"}, repeats=True
    ),
    Binding(later("Enter"), later("Press the chosen control"), {Command.ACCEPT: "RETURN KP_ENTER"}),
    Binding(
        later("Ctrl+C, V"), later("Copy or paste a code"), {Command.COPY: "ctrl+c", Command.PASTE: "ctrl+v"}
    ),
    Binding(later("Ctrl+A, Del"), later("Select all, erase, in a field"), _FIELD_KEYS, repeats=True),
    Binding(later("Esc"), later("Put the disk back, or go back"), {Command.BACK: "ESCAPE"}),
    Binding("F1", later("Help"), {Command.HELP: "F1 shift+SLASH"}),
    Binding("F11", later("Full screen"), {Command.FULL_SCREEN: "F11"}),
)

REPEATING = {command for binding in BINDINGS if binding.repeats for command in binding.keys}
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
    return _BY_KEY.get((key, control, shift)) or _BY_KEY.get((key, control, False))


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
