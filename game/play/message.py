"""What the game says to the player."""

from enum import Enum, auto
from typing import NamedTuple

from game.play.device import Forms
from game.text import joined
from game.wording import Device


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
    how: Forms | None = None
    """An instruction to follow the text, in the words for the player's device."""
    offers: tuple[Offer, ...] = ()

    def for_device(self, device: Device) -> "Message":
        """Return this message with its instruction written into its text."""
        if self.how is None:
            return self
        return self._replace(text=joined(self.text, self.how.text(device)), how=None)
