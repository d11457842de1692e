"""The puzzle of one day, and the streak of days won."""

import math
from datetime import date, datetime, time, timedelta

from game.modes.introduction import first_card
from game.modes.mode import Heading, Mode
from game.modes.practice import PracticeMode
from game.modes.result import Result, result_with_stars
from game.modes.saved import ScoredMode
from game.play.attempt import Attempt
from game.play.events import Event
from game.play.game import Game
from game.play.puzzles.daily import daily_puzzle
from game.play.puzzles.tricks import tricks_of
from game.play.sharing import Link
from game.play.words.message import Message
from game.play.words.naming import date_of
from game.storage.place import Bookmark
from game.storage.progress import Progress
from game.storage.tallies import read_day
from game.text import tr, trn

_DAY = timedelta(days=1)
_MINUTES_IN_HOUR = 60


def owner_of(day: date) -> str:
    """Return the name under which a day's attempts are saved."""
    return f"daily {day}"


def bookmark_of_day(day: date) -> Bookmark:
    """Return the way to a day's puzzle."""
    return Bookmark("daily", (day.isoformat(),))


def open_daily_mode(progress: Progress, bookmark: Bookmark) -> Mode | None:
    """Open the puzzle of the day that a bookmark holds."""
    (text,) = bookmark.arguments
    day = read_day(text)
    return DailyMode(progress, day) if day else None


def streak(progress: Progress, today: date) -> int:
    """Count the days in a row that end today, or yesterday while today's puzzle is still open."""
    return progress.streak_ending(today) or progress.streak_ending(today - _DAY)


def until_next_daily(now: datetime) -> str:
    """Say how long it is until midnight, when the next puzzle comes."""
    midnight = datetime.combine(now.date() + _DAY, time())
    seconds = midnight.timestamp() - now.timestamp()  # which is right on a day when the clocks change, too
    minutes = math.ceil(seconds / 60)
    if minutes < _MINUTES_IN_HOUR:
        return tr("Next in {n} min", n=minutes)
    return tr("Next in {n} h", n=round(minutes / _MINUTES_IN_HOUR))


def open_days(progress: Progress, today: date) -> list[date]:
    """List the days whose puzzles still count for the streak. Midnight ends no game."""
    yesterday = today - _DAY
    if _was_left_unfinished(progress, yesterday):
        return [yesterday, today]
    return [today]


def _is_late(progress: Progress, day: date) -> bool:
    """Return whether a day's puzzle is past counting for the streak."""
    today = progress.today()
    return day < today and day not in open_days(progress, today) and not progress.streak_ending(day)


def _was_left_unfinished(progress: Progress, day: date) -> bool:
    puzzle = progress.puzzle_of(owner_of(day))
    if puzzle is None or progress.streak_ending(day):
        return False
    attempt = progress.unfinished(puzzle, owner_of(day))
    return attempt is not None and attempt.day is not None


class DailyMode(ScoredMode):
    """One puzzle a day, the same for everyone. Its result is its first finish, for good."""

    scene = "daily"

    def __init__(self, progress: Progress, day: date) -> None:
        """Open the day's puzzle. Lateness is judged afresh each time, so a wrong clock does no harm."""
        self.owner = owner_of(day)
        self._day = day
        self._late = _is_late(progress, day)
        # An earlier release may have dealt this day another puzzle.
        super().__init__(progress, progress.puzzle_of(self.owner) or daily_puzzle(day))

    def heading(self) -> Heading:
        name = tr("Late daily") if self._late else tr("Daily")
        return Heading(name, date_of(self._day))

    def name(self) -> str:
        """Go by the kind of game, which says whether it counts."""
        return self.heading().group

    def caption(self) -> str:
        return date_of(self._day)

    def bookmark(self) -> Bookmark:
        return bookmark_of_day(self._day)

    def open_attempt(self) -> Attempt:
        """Return the day's first finish, or else the attempt in play, or else a new attempt."""
        progress = self.progress
        if finished := self._first_finish():
            return finished
        if attempt := progress.unfinished(self.puzzle, self.owner):
            return attempt
        attempt = Attempt(self.puzzle, self.owner, day=None if self._late else self._day)
        progress.save(attempt)  # so that it is still open after midnight, even with no move made
        return attempt

    def follow(self, attempt: Attempt) -> Attempt:
        if finished := self._first_finish():
            return finished
        return super().follow(attempt)

    def is_waiting(self) -> bool:
        """A win ends the day, even if it was in a game that another device began."""
        return self._first_finish() is None and super().is_waiting()

    def save(self, game: Game, events: list[Event]) -> None:
        if game.attempt.solved:
            game.attempt.day = None if self._late else self._day
        if self._first_finish() is None:
            super().save(game, events)

    def again(self) -> Mode | None:
        """Return the same puzzle as practice, since the day already has its result."""
        return PracticeMode(self.progress, self.puzzle, self.puzzle.start)

    def result(self, game: Game) -> Result:
        finished = self._first_finish()
        if finished is None:  # the save was reset in another window
            finished = game.attempt
        result = result_with_stars(finished.tally, game.optimum, may_try_again=False)
        tricks = tricks_of(self.puzzle, game.solver.distance)
        days = self.progress.streak_ending(self._day)
        return result._replace(
            takeaway=tr("The trick: {sentence}", sentence=tricks[0].sentence()) if tricks else "",
            figures=self._figures(days),
            boast=trn("{n}-day streak", "{n}-day streak", days) if days else "",
        )

    def introduction(self, game: Game) -> Message | None:
        """A friend's link to a daily may be someone's first sight of the game."""
        return first_card(self.progress, self.puzzle, was_chosen=False) or super().introduction(game)

    def link(self) -> Link:
        """Name the day only if a friend would find this very puzzle under it."""
        return Link(self.puzzle, self._day if self.puzzle == daily_puzzle(self._day) else None)

    def _first_finish(self) -> Attempt | None:
        return self.progress.first_finished(self.puzzle, self.owner)

    def _figures(self, days: int) -> tuple[str, ...]:
        kept_up = tr("too late")
        if days:
            kept_up = trn("{n} day", "{n} days", days)
        figures = [tr("Streak: {days}", days=kept_up)]
        now = self.progress.now()
        if now.date() == self._day:
            figures.append(until_next_daily(now))
        return tuple(figures)
