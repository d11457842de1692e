"""What every mode answers."""

from __future__ import annotations

from enum import Enum, auto
from typing import Any, NamedTuple

from game.play.attempt import Attempt
from game.play.game import Game
from game.play.guidance import Guidance
from game.play.naming import task_of
from game.puzzle import Move, Puzzle
from game.puzzle.position import Step
from game.solver import Solver
from game.solver.carries import cost_of
from game.storage.progress import Progress
from game.text import joined, mark_for_translation, tr

RULE = mark_for_translation("Move one disk at a time. Never put a bigger disk on a smaller one.")


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    ADVICE = auto()
    BAD = auto()


class Message(NamedTuple):
    title: str
    text: str
    tone: Tone = Tone.PLAIN


class Cost(Enum):
    FLAWLESS = auto()
    A_STAR = auto()
    ALL_BUT_ONE_STAR = auto()


class Result(NamedTuple):
    """What the win screen shows."""

    title: str
    remark: str
    stars: int = 0
    celebrated: bool = True
    figures: tuple[tuple[str, str], ...] = ()
    """Names and values, beyond those that every game has."""
    shows_first_slip: bool = False
    has_figures: bool = True
    to_copy: str = ""
    occasion: bool = False
    """Whether it ends something larger, and deserves the whole sky."""


class Onward(NamedTuple):
    """Where a win leads: to another game, to a screen with its arguments, or else back."""

    label: str
    mode: Mode | None = None
    screen: tuple[Any, ...] = ()


class Mode:
    name = ""
    """Its key in `registry.MODES`, if a later launch can come back to it."""
    tools = frozenset(("undo", "redo", "restart", "nudge", "hint", "solve", "map", "review"))
    chapter: str | None = None
    keeps_it_simple = False
    """Whether Map and Review wait in the menu."""
    solver: Solver | None = None
    """If the mode has one ready."""
    races_the_clock = False
    """Then the board is hidden while the clock stands, and `interlude` takes the place of a win screen."""
    game: Game

    def __init__(self, progress: Progress, puzzle: Puzzle) -> None:
        self.progress = progress
        self.puzzle = puzzle

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        """The mode that wrote this bookmark. Raises ValueError if it makes no sense."""
        raise NotImplementedError

    def bookmark(self) -> str:
        return self.puzzle.code

    def heading(self) -> tuple[str, str]:
        raise NotImplementedError

    def full_name(self) -> str:
        group, part = self.heading()
        return tr("{chapter}, {level}", chapter=group, level=part)

    def subtitle(self) -> str:
        return task_of(self.puzzle)

    def begin(self, solver: Solver) -> None:
        self.game = Game(self.first_attempt(), solver, self.changed)
        self.follow_settings()

    def follow_settings(self) -> None:
        self.game.carrying = self.progress.settings.carrying

    def first_attempt(self) -> Attempt:
        return Attempt(self.puzzle)

    def play(self, move: Move | Step) -> Message | None:
        """A message means that the move was taken back. Raises IllegalMoveError if it is not allowed."""
        self.game.move(move)
        if self.game.attempt.carried:
            self.progress.move_to(has_carried=True)
        return None

    def restart(self) -> None:
        self.game.restart()

    def watch(self) -> None:
        self.game.watch()

    def tick(self, seconds: float) -> None:
        attempt = self.game.attempt
        if attempt.started and not attempt.solved:
            attempt.seconds += seconds

    def clock(self) -> float:
        return self.game.attempt.seconds

    def interlude(self) -> Onward | None:
        """Where to go at once, if this game is over whether or not it is won."""
        return None

    def changed(self, dropped: Attempt | None) -> None:
        """What an action does to the save."""
        self.remember()

    def remember(self) -> None:
        """Makes this game the place to come back to, until it is won."""
        if self.name:
            place = "" if self.game.attempt.solved else f"{self.name} {self.bookmark()}"
            self.progress.move_to(
                resume=place, unfinished=place, chapter=self.chapter or self.progress.place.chapter
            )

    def how_far(self) -> str:
        """For the Continue button, before the game has begun."""
        return self.subtitle()

    def stars_in_reach(self) -> int | None:
        return None

    def has_lessons_for_it(self) -> bool:
        return False

    def costs(self, tool: str) -> Cost | None:
        """What using a tool now would take from the result."""
        return None

    def guidance(self) -> Guidance | None:
        """What to mark on the board."""
        return None

    def message(self, holding: bool) -> Message | None:
        """What to say while the player has not asked for anything."""
        puzzle, attempt = self.puzzle, self.game.attempt
        built_on, goal = attempt.position.tower_peg, puzzle.goal.tower_peg
        if goal and built_on and built_on != puzzle.start.tower_peg and puzzle.disks > 1:
            text = tr("It has to stand on {peg}, the peg marked as the goal.", peg=goal)
            return Message(tr("A fine tower, but it is on {peg}", peg=built_on), text, Tone.ADVICE)
        if attempt.replaced:
            text = tr("Until your next move, Undo brings the old game back, with any help that you take now.")
            return Message(tr("A fresh start"), text)
        if self.game.lost:
            return Message(
                tr("Going round in circles?"), tr("That happens to everyone. A nudge shows you the plan.")
            )
        if not self.progress.place.has_carried and (carries := self.game.carries()):
            title = tr("You have built a tower of {n}, so now you can carry it", n=carries[0].disks)
            moves = min(cost_of(puzzle.rules, each) for each in carries[:2])
            text = tr(
                "Take it by its bottom disk, or with Shift and its peg's key. All {n} moves count.", n=moves
            )
            return Message(title, text, Tone.ADVICE)
        return None if attempt.started else self.introduction()

    def introduction(self) -> Message:
        rules = self.puzzle.rules
        how = tr("Drag a disk, or click two pegs, or press the keys shown under them.")
        more = tr("Here, {rule}.", rule=tr(rules.restriction)) if rules.restriction else how
        return Message(task_of(self.puzzle), joined(tr(RULE), more))

    def result(self) -> Result:
        raise NotImplementedError

    def onward(self) -> Onward:
        return Onward(tr("Done"))
