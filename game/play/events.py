"""What can happen in a game. Motion, sound, words and the save each listen for what concerns them."""

from dataclasses import dataclass

from game.play.words.message import Message
from game.puzzle.position import Step
from game.puzzle.refusal import Refusal
from game.solver import Hint


@dataclass
class Moved:
    """A disk was moved, or a tower carried."""

    step: Step


@dataclass
class TowerBuilt:
    """The last step made a larger tower possible to carry."""

    disks: int


@dataclass
class Refused:
    """The rules forbid a step, so nothing changed."""

    step: Step
    refusal: Refusal


@dataclass
class TakenBack:
    """A lesson took back a step that the rules allow, so nothing changed."""

    step: Step
    why: Message


@dataclass
class Undone:
    """Steps were undone, or a restart was."""


@dataclass
class Redone:
    """An undone step was made again."""


@dataclass
class Restarted:
    """A new attempt took the place of the old one."""


@dataclass
class Hinted:
    """The best step is being shown."""

    hint: Hint


@dataclass
class Nudged:
    """A nudge is being shown."""


@dataclass
class Charged:
    """Help was counted against the attempt."""


@dataclass
class Ticked:
    """The clock reached another whole second."""


@dataclass
class Won:
    """The goal was reached."""


Event = (
    Moved
    | TowerBuilt
    | Refused
    | TakenBack
    | Undone
    | Redone
    | Restarted
    | Hinted
    | Nudged
    | Charged
    | Ticked
    | Won
)


def changes_history(event: Event) -> bool:
    """Tell whether an event changed which steps have been made."""
    return isinstance(event, Moved | Undone | Redone | Restarted)
