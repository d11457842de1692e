"""The places that a launch, or Continue, can come back to.

Nothing prints these, and each method that a dataclass is given adds to the time of a launch.
"""

from dataclasses import dataclass
from datetime import date

from game.puzzle import Puzzle


@dataclass(repr=False)
class _Bare:
    """A bookmark that has no fields. Two of a kind are equal."""


class AtHome(_Bare):
    """The home screen."""


class AtChapter(_Bare):
    """The levels of the chapter that was chosen last."""


@dataclass(repr=False)
class InLevel:
    """A level, known by its puzzle."""

    puzzle: Puzzle
    on_journey: bool = False
    """Whether its win leads to the journey's next stop, and not to its chapter's next level."""


@dataclass(repr=False)
class InCustom:
    """A puzzle from the editor."""

    puzzle: Puzzle


@dataclass(repr=False)
class InLesson:
    """A lesson takes wrong moves back, so a count of moves is all that there is to remember."""

    lesson_id: str
    moves_made: int


@dataclass(repr=False)
class InDaily:
    """One day's puzzle. If it is `late`, a win does not extend the streak."""

    day: date
    late: bool


class InEndless(_Bare):
    """The puzzle itself is `Place.endless`."""


class InRush(_Bare):
    """The run itself is `Place.rush`."""


GameBookmark = InLevel | InCustom | InLesson | InDaily | InEndless | InRush
Bookmark = AtHome | AtChapter | GameBookmark
