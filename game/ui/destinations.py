"""Every screen that can be opened, with what it needs to be given. `routes.py` makes each one."""

from collections.abc import Callable
from dataclasses import dataclass

from game.modes.session import Session
from game.play.attempt import Attempt
from game.play.review import IllegalMove
from game.play.rush import Run
from game.puzzle import Puzzle
from game.solver import Solver
from game.ui.controls import Button


def no_tools() -> list[Button]:
    """Answer for a screen that keeps no buttons in the menu."""
    return []


@dataclass(frozen=True)
class Home:
    """What to play next, and every chapter."""


@dataclass(frozen=True)
class Levels:
    """The levels of one chapter."""

    chapter: str


@dataclass(frozen=True)
class Play:
    """A game in play."""

    session: Session


@dataclass(frozen=True)
class Replay:
    """A shortest solution, to be watched."""

    puzzle: Puzzle
    solver: Solver
    session: Session | None = None
    """The game that watching counts against."""
    playing: bool = True


@dataclass(frozen=True)
class Review:
    """Where an attempt's extra moves went."""

    attempt: Attempt
    solver: Solver
    name: str
    live: Session | None = None
    """The game, while the attempt is still being played."""
    illegal: IllegalMove | None = None


@dataclass(frozen=True)
class RushLobby:
    """The rules of Rush, or the result of a run."""

    finished: Run | None = None


@dataclass(frozen=True)
class Rush:
    """The present puzzle of a run."""

    run: Run


@dataclass(frozen=True)
class Menu:
    """The settings, and the way out."""

    puzzle: Puzzle | None = None
    """The one whose code can be copied."""
    tools: Callable[[], list[Button]] = no_tools
    """Gives the buttons that the screen beneath keeps in the menu."""


@dataclass(frozen=True)
class Loading:
    """The wait for a solver that takes a while to make."""

    puzzle: Puzzle
    then: Callable[[Solver], None]


@dataclass(frozen=True)
class Failure:
    """An error that nothing expected."""

    sentence: str


@dataclass(frozen=True)
class Editor:
    """Making a puzzle, or bringing its code."""


@dataclass(frozen=True)
class Help:
    """The rules and the keys."""


@dataclass(frozen=True)
class Watch:
    """Choosing a tower to watch."""


@dataclass(frozen=True)
class Legend:
    """The story of the 64 disks."""


@dataclass(frozen=True)
class Records:
    """Stars, times, scores and the calendar of dailies."""


@dataclass(frozen=True)
class SavedProgress:
    """Where the save is."""


@dataclass(frozen=True)
class Reset:
    """The question before progress is erased."""


Destination = (
    Home
    | Levels
    | Play
    | Replay
    | Review
    | RushLobby
    | Rush
    | Menu
    | Loading
    | Failure
    | Editor
    | Help
    | Watch
    | Legend
    | Records
    | SavedProgress
    | Reset
)
