"""The one table of keys. The help page is made from it."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.text import mark_for_translation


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
    Binding("1 – 5", mark_for_translation("Lift from a peg, or drop on it"), _PEG_KEYS),
    Binding(
        mark_for_translation("Shift+1 – 3"),
        mark_for_translation("Lift a tower that you have built"),
        _TOWER_KEYS,
    ),
    Binding("N", mark_for_translation("Nudge: the plan without the move"), {Command.NUDGE: "n"}),
    Binding("H", mark_for_translation("Hint; press again to play it"), {Command.HINT: "h"}),
    Binding(
        mark_for_translation("U, Ctrl+Z"),
        mark_for_translation("Undo"),
        {Command.UNDO: "u ctrl+z"},
        repeats=True,
    ),
    Binding("Y", mark_for_translation("Redo"), {Command.REDO: "y ctrl+y ctrl+shift+z"}, repeats=True),
    Binding("R", mark_for_translation("Restart"), {Command.RESTART: "r"}),
    Binding("S", mark_for_translation("Watch the solution"), {Command.SOLVE: "s"}),
    Binding("M", mark_for_translation("Map"), {Command.MAP: "m"}),
    Binding("V", mark_for_translation("Review"), {Command.REVIEW: "v"}),
    Binding("D", mark_for_translation("Daily puzzle, on the home screen"), {Command.DAILY: "d"}),
    Binding(
        mark_for_translation("Space"),
        mark_for_translation("Play or pause the replay"),
        {Command.SPACE: "SPACE"},
    ),
    Binding(
        "← →",
        mark_for_translation("Step back or on"),
        {Command.LEFT: "LEFT", Command.RIGHT: "RIGHT"},
        repeats=True,
    ),
    Binding(
        mark_for_translation("Home, End"),
        mark_for_translation("Go to the start or the end"),
        {Command.HOME: "HOME", Command.END: "END"},
    ),
    Binding("+ −", mark_for_translation("Faster, slower"), _SPEED_KEYS, repeats=True),
    Binding("G", mark_for_translation("Go to a move by its number"), {Command.GO_TO: "g"}),
    Binding(
        "I, O, J", mark_for_translation("Step in, over, out; Shift goes back"), _DEBUG_KEYS, repeats=True
    ),
    Binding("P", mark_for_translation("Show or hide the replay's panel"), {Command.PANEL: "p"}),
    Binding("T", mark_for_translation("Play on from here"), {Command.TAKE_OVER: "t"}),
    Binding(
        mark_for_translation("PgUp, PgDn"),
        mark_for_translation("Step, or go to a wasted move"),
        _PAGE_KEYS,
        repeats=True,
    ),
    Binding(
        mark_for_translation("Tab"), mark_for_translation("Go to the next control"), _TAB_KEYS, repeats=True
    ),
    Binding(
        "↑ ↓",
        mark_for_translation("Hold more disks, or fewer"),
        {Command.UP: "UP", Command.DOWN: "DOWN"},
        repeats=True,
    ),
    Binding(
        mark_for_translation("Enter"),
        mark_for_translation("Press the chosen control"),
        {Command.ACCEPT: "RETURN KP_ENTER"},
    ),
    Binding(
        mark_for_translation("Ctrl+C, V"),
        mark_for_translation("Copy or paste a code"),
        {Command.COPY: "ctrl+c", Command.PASTE: "ctrl+v"},
    ),
    Binding(
        mark_for_translation("Ctrl+A, Del"),
        mark_for_translation("Select all, erase, in a field"),
        _FIELD_KEYS,
        repeats=True,
    ),
    Binding(
        mark_for_translation("Esc"),
        mark_for_translation("Put the disk back, or go back"),
        {Command.BACK: "ESCAPE"},
    ),
    Binding("F1", mark_for_translation("Help"), {Command.HELP: "F1 shift+SLASH"}),
    Binding("F11", mark_for_translation("Full screen"), {Command.FULL_SCREEN: "F11"}),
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
