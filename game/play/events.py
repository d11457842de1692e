"""What can happen in a game. Motion, sound, words and the save each listen for what concerns them.

Nothing prints these, and each method that a dataclass is given adds to the time of a launch.
"""

from dataclasses import dataclass

from game.play.message import Message
from game.puzzle.position import Step
from game.puzzle.refusal import Refusal
from game.solver import Hint


@dataclass(repr=False)
class _Bare:
    """An event that has no fields. Two of a kind are equal."""


@dataclass(repr=False)
class Moved:
    """A disk was moved, or a tower carried."""

    step: Step


@dataclass(repr=False)
class TowerBuilt:
    """The last step made a larger tower possible to carry."""

    disks: int


@dataclass(repr=False)
class Refused:
    """The rules forbid a step, so nothing changed."""

    step: Step
    refusal: Refusal


@dataclass(repr=False)
class TakenBack:
    """A lesson took back a step that the rules allow, so nothing changed."""

    step: Step
    why: Message


class Undone(_Bare):
    """Steps were undone, or a restart was."""


class Redone(_Bare):
    """An undone step was made again."""


class Restarted(_Bare):
    """A new attempt took the place of the old one."""


@dataclass(repr=False)
class Hinted:
    """The best step is being shown."""

    hint: Hint


class Nudged(_Bare):
    """A nudge is being shown."""


class Charged(_Bare):
    """Help was counted against the attempt."""


class Ticked(_Bare):
    """The clock reached another whole second."""


class Won(_Bare):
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
