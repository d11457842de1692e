"""What the game says to the player."""

from enum import Enum, auto
from typing import NamedTuple


class Tone(Enum):
    """How a message is meant, which decides its colour."""

    PLAIN = auto()
    GOOD = auto()
    ADVICE = auto()
    BAD = auto()


class Message(NamedTuple):
    """A short title and a sentence or two, in the player's language."""

    title: str
    text: str
    tone: Tone = Tone.PLAIN
