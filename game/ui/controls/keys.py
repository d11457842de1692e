"""The one table of keys. The help page is made from it."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.text import mark_for_translation, tr
from game.ui.events import Key


class Command(Enum):
    """What a key asks for. Each screen decides what that means there."""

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
    MENU = auto()
    HELP = auto()
    SPEECH = auto()
    READ = auto()
    FULL_SCREEN = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    ERASE = auto()
    DELETE = auto()


ARROWS = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
PEG_COMMANDS = (Command.PEG_1, Command.PEG_2, Command.PEG_3, Command.PEG_4, Command.PEG_5)
TOWER_COMMANDS = (Command.TOWER_1, Command.TOWER_2, Command.TOWER_3)


class Binding(NamedTuple):
    """A row of the help page, and the keys that it stands for."""

    label: str
    meaning: str
    keys: dict[Command, str]
    """Each command's keys, with spaces between them. A key is a `Key.name` after any `ctrl+` and `shift+`."""
    repeats: bool = False
    """Whether holding the key down gives the command again and again."""
    label_by_ear: str | None = None

    @property
    def name(self) -> str:
        """The label in the player's language, with its form for the ear."""
        return tr(self.label, ear=self.label_by_ear)


_PEG_KEYS = {peg: str(number) for number, peg in enumerate(PEG_COMMANDS, 1)}
_TOWER_KEYS = {peg: f"shift+{number}" for number, peg in enumerate(TOWER_COMMANDS, 1)}
_SPEED_KEYS = {Command.FASTER: "plus equals shift+semicolon", Command.SLOWER: "minus"}
_PAGE_KEYS = {Command.PAGE_UP: "page_up", Command.PAGE_DOWN: "page_down"}
_DEBUG_KEYS = {Command.STEP_IN: "i", Command.STEP_OVER: "o", Command.STEP_OUT: "j"}
_DEBUG_KEYS |= {Command.BACK_IN: "shift+i", Command.BACK_OVER: "shift+o", Command.BACK_OUT: "shift+j"}
_TAB_KEYS = {Command.NEXT_CONTROL: "tab", Command.LAST_CONTROL: "shift+tab"}
_FIELD_KEYS = {Command.SELECT_ALL: "ctrl+a", Command.ERASE: "backspace", Command.DELETE: "delete"}
BINDINGS = (
    Binding(
        "1 – 5",
        mark_for_translation("Lift from a peg, or drop on it"),
        _PEG_KEYS,
        label_by_ear=mark_for_translation("1 through 5"),
    ),
    Binding(
        mark_for_translation("Shift+1 – 3"),
        mark_for_translation("Lift a tower that you have built"),
        _TOWER_KEYS,
        label_by_ear=mark_for_translation("Shift+1 through 3"),
    ),
    Binding("N", mark_for_translation("Nudge: a question or an idea, for free"), {Command.NUDGE: "n"}),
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
    Binding("M", mark_for_translation("Map, which counts as help"), {Command.MAP: "m"}),
    Binding("V", mark_for_translation("Review, which counts as help"), {Command.REVIEW: "v"}),
    Binding("D", mark_for_translation("Daily puzzle, on the home screen"), {Command.DAILY: "d"}),
    Binding(
        mark_for_translation("Space"),
        mark_for_translation("Play or pause the replay"),
        {Command.SPACE: "space"},
    ),
    Binding(
        "← →",
        mark_for_translation("Step back or on"),
        {Command.LEFT: "left", Command.RIGHT: "right"},
        repeats=True,
        label_by_ear=mark_for_translation("Left and Right"),
    ),
    Binding(
        mark_for_translation("Home, End"),
        mark_for_translation("Go to the start or the end"),
        {Command.HOME: "home", Command.END: "end"},
    ),
    Binding(
        "+ −",
        mark_for_translation("Faster, slower"),
        _SPEED_KEYS,
        repeats=True,
        label_by_ear=mark_for_translation("Plus and minus"),
    ),
    Binding("G", mark_for_translation("Go to a move by its number"), {Command.GO_TO: "g"}),
    Binding(
        "I, O, J", mark_for_translation("Step in, over, out; Shift goes back"), _DEBUG_KEYS, repeats=True
    ),
    Binding(
        "P", mark_for_translation("Show or hide a hint's plan, or the replay's panel"), {Command.PANEL: "p"}
    ),
    Binding("T", mark_for_translation("Play on from here"), {Command.TAKE_OVER: "t"}),
    Binding(
        mark_for_translation("PgUp, PgDn"),
        mark_for_translation("Step, or go to a mistake"),
        _PAGE_KEYS,
        repeats=True,
    ),
    Binding(
        mark_for_translation("Tab"), mark_for_translation("Go to the next control"), _TAB_KEYS, repeats=True
    ),
    Binding(
        "↑ ↓",
        mark_for_translation("Hold more disks, or fewer"),
        {Command.UP: "up", Command.DOWN: "down"},
        repeats=True,
        label_by_ear=mark_for_translation("Up and Down"),
    ),
    Binding(
        mark_for_translation("Enter"),
        mark_for_translation("Press the chosen control"),
        {Command.ACCEPT: "enter"},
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
        {Command.BACK: "escape"},
    ),
    Binding("F1", mark_for_translation("Help"), {Command.HELP: "f1 shift+slash"}),
    Binding("F2", mark_for_translation("Speech on or off"), {Command.SPEECH: "f2"}),
    Binding("B", mark_for_translation("Read the board aloud"), {Command.READ: "b"}),
    Binding("F11", mark_for_translation("Full screen"), {Command.FULL_SCREEN: "f11"}),
)

_PAD_ARROWS = {Command.LEFT: "pad_left", Command.RIGHT: "pad_right"}
_PAD_ARROWS |= {Command.UP: "pad_up", Command.DOWN: "pad_down"}
PAD_BINDINGS = (
    Binding(
        "← → ↑ ↓",
        mark_for_translation("Choose a peg or a control"),
        _PAD_ARROWS,
        repeats=True,
        label_by_ear=mark_for_translation("Left, Right, Up and Down"),
    ),
    Binding("A", mark_for_translation("Lift, drop or press"), {Command.ACCEPT: "pad_a"}),
    Binding("B", mark_for_translation("Put the disk back, or go back"), {Command.BACK: "pad_b"}),
    Binding("X", mark_for_translation("Undo"), {Command.UNDO: "pad_x"}, repeats=True),
    Binding("Y", mark_for_translation("Hint; press again to play it"), {Command.HINT: "pad_y"}),
    Binding(
        "Select, Start",
        mark_for_translation("Nudge, menu"),
        {Command.NUDGE: "pad_select", Command.MENU: "pad_start"},
    ),
    Binding(
        "LB, RB",
        mark_for_translation("Go to the next control"),
        {Command.LAST_CONTROL: "pad_lb", Command.NEXT_CONTROL: "pad_rb"},
        repeats=True,
    ),
    Binding(
        "LT, RT",
        mark_for_translation("Scroll, or change the speed"),
        {Command.PAGE_UP: "pad_lt", Command.PAGE_DOWN: "pad_rt"},
        repeats=True,
    ),
)

REPEATING = {command for binding in BINDINGS if binding.repeats for command in binding.keys}


def _commands_by_key() -> dict[Key, Command]:
    commands = {}
    for binding in (*BINDINGS, *PAD_BINDINGS):
        for command, chords in binding.keys.items():
            for chord in chords.split():
                *modifiers, name = chord.split("+")
                commands[Key(name, ctrl="ctrl" in modifiers, shift="shift" in modifiers)] = command
    return commands


_COMMANDS = _commands_by_key()


def command_for(key: Key) -> Command | None:
    """Return what a key asks for. Shift counts only where the table gives it a meaning."""
    exact = Key(key.name, ctrl=key.ctrl, shift=key.shift)
    if exact in _COMMANDS:
        return _COMMANDS[exact]
    return _COMMANDS.get(Key(key.name, ctrl=key.ctrl))


@cache
def key_cap(command: Command) -> str:
    """Return the letter to print on a button, which is empty if the command's first key is no letter."""
    key = next(key for key, its_command in _COMMANDS.items() if its_command is command)
    if len(key.name) > 1 or key.ctrl or key.shift:
        return ""
    return key.name.upper()
