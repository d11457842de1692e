"""What the player does, in the game's own terms. A front end turns its events into these."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.ui.drawing import Point


class PointerAction(Enum):
    """What a mouse or a finger has just done."""

    MOVED = auto()
    PRESSED = auto()
    RELEASED = auto()
    LEFT = auto()
    """It has left the window."""
    CANCELLED = auto()
    """The player has called off the gesture, as with the right button."""


class Cursor(Enum):
    """The shape of the pointer, which tells what a click would do."""

    ARROW = auto()
    HAND = auto()
    TEXT = auto()
    CROSSHAIR = auto()


class Pointer(NamedTuple):
    """The mouse or a finger did something."""

    action: PointerAction
    place: Point = (0, 0)
    """In the window's points. It means nothing once the pointer has left or cancelled."""
    shift: bool = False
    """Whether Shift is down. It means something only for a press."""
    is_finger: bool = False


class Key(NamedTuple):
    """A key or a pad's button went down, or is being held down."""

    name: str
    """A small letter, a digit, or a word from the table in `controls.keys`. Empty for any other key."""
    ctrl: bool = False
    """Whether Ctrl or Cmd is down."""
    shift: bool = False
    repeated: bool = False
    types_text: bool = False
    """Whether the key would put a character in a field. The character itself follows as `TextInput`."""

    @property
    def is_from_pad(self) -> bool:
        """Whether it is a game controller's."""
        return self.name.startswith("pad_")


class Unplugged:
    """A pad was pulled out."""


class TextInput(NamedTuple):
    """The keyboard or an input method entered some text."""

    text: str


class Wheel(NamedTuple):
    """The wheel turned, toward the player if `notches` is positive."""

    notches: int


class Focus(NamedTuple):
    """The window came to the front, or lost the focus or was hidden."""

    gained: bool


class Resize:
    """The window changed its size or lost its picture, and has to be drawn again."""


class Back:
    """The player pressed a Back button that is not the game's own, such as a browser's."""


class FileGiven(NamedTuple):
    """The player dropped a file on the window, or picked one."""

    path: Path


class Quit:
    """The player closed the window."""


Event = Pointer | Key | Unplugged | TextInput | Wheel | Focus | Resize | Back | FileGiven | Quit
