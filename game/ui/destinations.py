"""Every screen that can be opened, with what it needs to be given. `routes.py` makes each one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.modes.session import Session
from game.play.attempt import Attempt
from game.play.review.review import IllegalMove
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


class Destination:
    """A screen to go to."""


class Home(Destination):
    """What to play next."""


class Journey(Destination):
    """The map of the journey."""


class AllLevels(Destination):
    """Every chapter."""


@dataclass
class Levels(Destination):
    """The levels of one chapter."""

    chapter: str


@dataclass
class Play(Destination):
    """A game in play."""

    session: Session


@dataclass
class Replay(Destination):
    """A shortest solution, to be watched."""

    puzzle: Puzzle
    solver: Solver
    session: Session | None = None
    """The game that watching counts against."""


@dataclass
class Review(Destination):
    """Where an attempt's extra moves went."""

    attempt: Attempt
    solver: Solver
    name: str
    live: Session | None = None
    """The game, while the attempt is still being played."""
    illegal: IllegalMove | None = None
    unplayed: Sequence[Move] = ()
    """Legal moves to add to the attempt first. A long list of them is played behind the progress bar."""


class RushLobby(Destination):
    """The rules of Rush, or how the latest run stands."""


@dataclass
class Menu(Destination):
    """The settings, and the way out."""

    puzzle: Puzzle | None = None
    """The one whose code can be copied."""
    tools: Callable[[], list[Button]] = no_tools
    """Gives the buttons that the screen beneath keeps in the menu."""


@dataclass
class Loading(Destination):
    """The wait for a solver that takes a while to make."""

    puzzle: Puzzle
    then: Callable[[Solver], None]


@dataclass
class Failure(Destination):
    """An error that nothing expected."""

    sentence: str


@dataclass
class BadLink(Destination):
    """A link that leads to no puzzle."""

    reason: str


class Editor(Destination):
    """Making a puzzle, or bringing its code."""


@dataclass
class Help(Destination):
    """The rules and the keys."""

    puzzle: Puzzle | None = None
    """The one whose own rules are to be told."""


class Watch(Destination):
    """Choosing a tower to watch."""


class Legend(Destination):
    """The story of the 64 disks."""


class Records(Destination):
    """Stars, times, scores and the calendar of dailies."""


class Statistics(Destination):
    """What all play adds up to."""


class SavedProgress(Destination):
    """Where the save is."""


@dataclass
class KeepProgress(Destination):
    """The ways to keep progress that a browser may erase."""

    browser: Browser


class BringProgress(Destination):
    """The question whether a newly installed game should import the browser's progress."""


class Reset(Destination):
    """The question before progress is erased."""


class Players(Destination):
    """Who is playing."""


@dataclass
class PlayerName(Destination):
    """A new name for a player, or with none, a new player."""

    player: Player | None = None


@dataclass
class DeletePlayer(Destination):
    """The question before a player is deleted."""

    player: Player


@dataclass
class Unsaved(Destination):
    """The question before a save is closed with play that could not be written."""

    leave: Callable[[], None]
