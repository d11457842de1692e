"""Every screen that can be opened, with what it needs to be given. `routes.py` makes each one.

Nothing compares or prints these, and each method that a dataclass is given adds to the time of a launch.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.modes.session import Session
from game.play.attempt import Attempt
from game.play.illegal_move import IllegalMove
from game.puzzle import Move, Puzzle
from game.solver import Solver
from game.storage.players import Player
from game.ui.controls import Button
from game.ui.frontend import Browser

JOURNEY = "journey"
"""Stands for the journey's map wherever a chapter is named: as the place to resume, or to go back to."""


def no_tools() -> list[Button]:
    """Answer for a screen that keeps no buttons in the menu."""
    return []


class Home:
    """What to play next."""


class Journey:
    """The map of the journey."""


class AllLevels:
    """Every chapter."""


@dataclass(eq=False, repr=False)
class Levels:
    """The levels of one chapter."""

    chapter: str


@dataclass(eq=False, repr=False)
class Play:
    """A game in play."""

    session: Session


@dataclass(eq=False, repr=False)
class Replay:
    """A shortest solution, to be watched."""

    puzzle: Puzzle
    solver: Solver
    session: Session | None = None
    """The game that watching counts against."""


@dataclass(eq=False, repr=False)
class Review:
    """Where an attempt's extra moves went."""

    attempt: Attempt
    solver: Solver
    name: str
    live: Session | None = None
    """The game, while the attempt is still being played."""
    illegal: IllegalMove | None = None
    unplayed: Sequence[Move] = ()
    """Legal moves to add to the attempt first. A long list of them is played behind the progress bar."""


class RushLobby:
    """The rules of Rush, or how the latest run stands."""


@dataclass(eq=False, repr=False)
class Menu:
    """The settings, and the way out."""

    puzzle: Puzzle | None = None
    """The one whose code can be copied."""
    tools: Callable[[], list[Button]] = no_tools
    """Gives the buttons that the screen beneath keeps in the menu."""


@dataclass(eq=False, repr=False)
class Loading:
    """The wait for a solver that takes a while to make."""

    puzzle: Puzzle
    then: Callable[[Solver], None]


@dataclass(eq=False, repr=False)
class Failure:
    """An error that nothing expected."""

    sentence: str


@dataclass(eq=False, repr=False)
class BadLink:
    """A link that leads to no puzzle."""

    reason: str


class Editor:
    """Making a puzzle, or bringing its code."""


@dataclass(eq=False, repr=False)
class Help:
    """The rules and the keys."""

    puzzle: Puzzle | None = None
    """The one whose own rules are to be told."""


class Watch:
    """Choosing a tower to watch."""


class Legend:
    """The story of the 64 disks."""


class Records:
    """Stars, times, scores and the calendar of dailies."""


class Statistics:
    """What all play adds up to."""


class SavedProgress:
    """Where the save is."""


@dataclass
class KeepProgress:
    """The ways to keep progress that a browser may erase."""

    browser: Browser


class BringProgress:
    """The question whether a newly installed game should import the browser's progress."""


class Reset:
    """The question before progress is erased."""


class Players:
    """Who is playing."""


@dataclass(eq=False, repr=False)
class PlayerName:
    """A new name for a player, or with none, a new player."""

    player: Player | None = None


@dataclass(eq=False, repr=False)
class DeletePlayer:
    """The question before a player is deleted."""

    player: Player


@dataclass(eq=False, repr=False)
class Unsaved:
    """The question before a save is closed with play that could not be written."""

    leave: Callable[[], None]


Destination = (
    Home
    | Journey
    | AllLevels
    | Levels
    | Play
    | Replay
    | Review
    | RushLobby
    | Menu
    | Loading
    | Failure
    | BadLink
    | Editor
    | Help
    | Watch
    | Legend
    | Records
    | Statistics
    | SavedProgress
    | KeepProgress
    | BringProgress
    | Reset
    | Players
    | PlayerName
    | DeletePlayer
    | Unsaved
)
