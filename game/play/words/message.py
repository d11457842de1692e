"""What the game says to the player."""

from enum import Enum, auto
from typing import NamedTuple

from game.wording import Device, worded_for


class Tone(Enum):
    """How a message is meant, which decides its colour."""

    PLAIN = auto()
    GOOD = auto()
    ADVICE = auto()
    BAD = auto()


class Offer(Enum):
    """Something that a message lets the player do, by a button of its own."""

    NUDGE = auto()
    NEXT_NUDGE = auto()
    GO_BACK = auto()
    """To where the game left every shortest way."""
    LESSONS = auto()
    FINISH = auto()
    """Let the puzzle finish itself."""
    STOP = auto()
    PLAN = auto()
    """Show a hint's plan, or hide it."""


class Message(NamedTuple):
    """A short title and a sentence or two, in the player's language."""

    title: str
    text: str
    tone: Tone = Tone.PLAIN
    offers: tuple[Offer, ...] = ()

    def for_device(self, device: Device) -> "Message":
        """Return this message as it is put for a device."""
        return self._replace(title=worded_for(device, self.title), text=worded_for(device, self.text))
