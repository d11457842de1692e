"""What every mode knows and answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.modes.introduction import first_card, new_rules_card
from game.modes.result import Result
from game.play.attempt import Attempt
from game.play.events import Event
from game.play.game import Game
from game.play.lessons.guide import Guidance
from game.play.options import GameOptions
from game.play.sharing import Link
from game.play.words.message import Message
from game.play.words.naming import task_of
from game.puzzle import Puzzle
from game.solver import Solver
from game.storage.place import Bookmark
from game.storage.progress import Progress
from game.text import tr


class Heading(NamedTuple):
    """What a game is called, in two parts, such as a chapter and a level."""

    group: str
    part: str

    @property
    def full_name(self) -> str:
        return tr("{chapter}, {level}", chapter=self.group, level=self.part)


class NextButton(NamedTuple):
    """The button that follows a win."""

    label: str
    leads_to: Bookmark | None = None
    """None leads back to the screen before."""


class Mode(ABC):
    """A few facts and a few answers. Making a mode never writes to the save."""

    options = GameOptions()
    screen = "play"
    """The screen that it is played on."""
    chapter: str | None = None
    scene: str | None = None
    """The place that it is played in. None keeps that of the screen before."""
    on_journey = False
    """Whether it is a stop of the journey, from which Back leads to the map and not to its chapter."""
    shows_clock = True
    """If not, the game is timed all the same."""
    offers_lessons = False
    """Whether a player who struggles is pointed to the lessons."""
    solver: Solver | None = None
    """If the mode has one ready."""

    def __init__(self, progress: Progress, puzzle: Puzzle) -> None:
        self.progress = progress
        self.puzzle = puzzle

    @abstractmethod
    def heading(self) -> Heading:
        """Name this game."""

    @abstractmethod
    def result(self, game: Game) -> Result:
        """Say what a win came to."""

    def name(self) -> str:
        """Return the short name that stands over the board."""
        return self.heading().part

    def caption(self) -> str:
        """Say which of a series this game is, such as its day or its stop. Most modes have nothing to say."""
        return ""

    def subtitle(self) -> str:
        """Say what there is to do."""
        return task_of(self.puzzle)

    def introduction(self, game: Game) -> Message | None:
        """Return what to say while there is nothing else, before the first move."""
        return first_card(self.progress, self.puzzle) or new_rules_card(self.progress, self.puzzle)

    def link(self) -> Link:
        """Return what leads a friend to this game."""
        return Link(self.puzzle)

    def ladder(self) -> tuple[int, int] | None:
        """Return this game's step and the number of rungs to draw, in a mode that has a ladder."""
        return None

    def again(self) -> Mode | None:
        """Return the mode in which to play this puzzle once more after a win, or None if it is gone."""
        return self

    def guidance(self, game: Game) -> Guidance | None:
        """Say what to do next, in a mode that leads the player."""
        return None

    def onward(self) -> NextButton:
        """Say where a win leads."""
        return NextButton(tr("Done"))

    def other_next_button(self) -> NextButton | None:
        """Say where else a win may lead, if anywhere."""
        return None

    def open_attempt(self) -> Attempt:
        """Return the attempt to play: the saved one, or a new one."""
        return Attempt(self.puzzle)

    def follow(self, attempt: Attempt) -> Attempt:
        """Return what an attempt has become, if another window has played on in it."""
        return attempt

    def is_over(self, attempt: Attempt) -> bool:
        """Return whether there is nothing left to come back to."""
        return attempt.solved

    def is_waiting(self) -> bool:
        """Return whether the save holds an unfinished game of it."""
        return False

    def how_far(self) -> str:
        """Say how its saved game stands, for Continue."""
        return self.subtitle()

    def bookmark(self) -> Bookmark | None:
        """Return the way back to this game, or None if it is not kept."""
        return None

    def save(self, game: Game, events: list[Event]) -> None:  # noqa: B027 (a mode need keep nothing)
        """Keep whatever this mode keeps of an action."""
