"""The puzzle of one day, and the streak of days won."""

from datetime import date, timedelta

from game.modes.mode import Heading
from game.modes.result import Result
from game.modes.scored import ScoredMode
from game.play.attempt import Attempt
from game.play.daily import daily_puzzle
from game.play.game import Game
from game.play.naming import date_of
from game.play.scoring import MOST_STARS
from game.storage.bookmarks import InDaily
from game.storage.progress import Progress
from game.text import in_english, tr, trn

_DAY = timedelta(days=1)


def owner_of(day: date) -> str:
    """Return the name under which a day's attempts are saved."""
    return f"daily {day}"


def streak(progress: Progress, today: date) -> int:
    """Count the days in a row that end today, or yesterday while today's puzzle is still open."""
    return progress.streak_ending(today) or progress.streak_ending(today - _DAY)


def open_days(progress: Progress, today: date) -> list[date]:
    """List the days whose puzzles still count for the streak. Midnight ends no game."""
    yesterday = today - _DAY
    if _was_left_unfinished(progress, yesterday):
        return [yesterday, today]
    return [today]


def _was_left_unfinished(progress: Progress, day: date) -> bool:
    puzzle = progress.puzzle_of(owner_of(day))
    if puzzle is None or progress.streak_ending(day):
        return False
    attempt = progress.unfinished(puzzle, owner_of(day))
    return attempt is not None and attempt.day is not None


class DailyMode(ScoredMode):
    """One puzzle a day, the same for everyone."""

    scene = "daily"

    def __init__(self, progress: Progress, day: date, late: bool = False) -> None:
        """Open the day's puzzle. If `late`, a win does not extend the streak."""
        self.owner = owner_of(day)
        self._day = day
        self._late = late
        # An earlier release may have dealt this day another puzzle.
        super().__init__(progress, progress.puzzle_of(self.owner) or daily_puzzle(day))

    def heading(self) -> Heading:
        name = tr("Late daily") if self._late else tr("Daily")
        return Heading(name, date_of(self._day))

    def bookmark(self, attempt: Attempt) -> InDaily:
        return InDaily(self._day, self._late)

    def open_attempt(self) -> Attempt:
        """Return the attempt in play, or else the day's finish, or else a new attempt."""
        progress = self.progress
        if attempt := progress.unfinished(self.puzzle, self.owner):
            if self._late:
                attempt.day = None
            return attempt
        if finished := progress.last_finished(self.puzzle, self.owner):
            return finished
        attempt = Attempt(self.puzzle, self.owner, day=None if self._late else self._day)
        progress.save(attempt)  # so that it is still open after midnight, even with no move made
        return attempt

    def result(self, game: Game) -> Result:
        result = super().result(game)
        days = self.progress.streak_ending(self._day)
        kept_up = trn("{n} day", "{n} days", days) if days else tr("too late")
        return result._replace(
            figures=(tr("Streak: {days}", days=kept_up),),
            to_copy=self._line_to_share(game, result.stars, days),
        )

    def _line_to_share(self, game: Game, stars: int, days: int) -> str:
        """The editor finds the code in this line whatever the language, so it stays in English."""
        with in_english():
            help_used = game.attempt.tally.help_used
        award = "★" * stars + "☆" * (MOST_STARS - stars)
        kept_up = f"streak {days}" if days else "late"
        return (
            f"Hanoi daily {self._day}: {award} {game.attempt.moves}/{game.optimum} moves, "
            f"help: {help_used}, {kept_up}. Code: {self.puzzle.code}"
        )
