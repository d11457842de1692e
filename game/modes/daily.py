"""The puzzle of one day."""

from datetime import date, timedelta

from game.modes.custom import CustomMode
from game.modes.mode import Mode, Result
from game.play.attempt import Attempt
from game.play.daily import daily_puzzle
from game.play.naming import date_of
from game.play.scoring import MOST_STARS, Aid
from game.storage.progress import Progress
from game.text import in_english, tr, trn


def owner_of(day: date) -> str:
    return f"daily {day}"


def streak(progress: Progress, today: date) -> int:
    """The run of days that ends today, or yesterday while today's puzzle is still open."""
    return progress.streak_ending(today) or progress.streak_ending(today - timedelta(1))


def open_days(progress: Progress, today: date) -> list[date]:
    """Today, after yesterday if that was opened and is not yet won: midnight ends no game."""
    yesterday = today - timedelta(1)
    puzzle = progress.puzzle_of(owner_of(yesterday))
    attempt = (
        puzzle and not progress.streak_ending(yesterday) and progress.unfinished(puzzle, owner_of(yesterday))
    )
    return [yesterday, today] if attempt and attempt.day else [today]


class DailyMode(CustomMode):
    name = "daily"

    def __init__(self, progress: Progress, day: date, late: bool = False) -> None:
        """A late win mends no streak."""
        self.owner, self.day, self._late = owner_of(day), day, late
        # An earlier release may have dealt this day another puzzle.
        super().__init__(progress, progress.puzzle_of(self.owner) or daily_puzzle(day))

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        day = date.fromisoformat(bookmark[:10])
        return cls(progress, day, late=bookmark.endswith("late") or (progress.today() - day).days > 1)

    def bookmark(self) -> str:
        return f"{self.day}{' late' * self._late}"

    def heading(self) -> tuple[str, str]:
        return tr("Late daily") if self._late else tr("Daily"), date_of(self.day)

    def first_attempt(self) -> Attempt:
        """The attempt in play, else the day's finish if there is one, else a new attempt."""
        progress, puzzle = self.progress, self.puzzle
        if found := progress.unfinished(puzzle, self.owner) or progress.last_finished(puzzle, self.owner):
            found.day = None if self._late and not found.solved else found.day
            return found
        attempt = Attempt(puzzle, self.owner, None if self._late else self.day)
        progress.save(attempt)  # so that it is still open after midnight, even with no move made
        return attempt

    def restart(self) -> None:
        """A day's result is shared with others, so no restart wipes its help."""
        self.game.restart(keeping_help=True)

    def _aid_of_solve(self) -> Aid:
        return Aid.SOLUTION

    def result(self) -> Result:
        result, days = super().result(), self.progress.streak_ending(self.day)
        # The editor finds the code in this line whatever the language, so it stays in English.
        with in_english():
            used = self.game.attempt.tally.help_used
        kept_up = f"streak {days}" if days else "late"
        line = (
            f"Hanoi daily {self.day}: {'★' * result.stars}{'☆' * (MOST_STARS - result.stars)} "
            f"{self.game.attempt.moves}/{self.game.optimum} moves, help: {used}, {kept_up}. "
            f"Code: {self.puzzle.code}"
        )
        figure = trn("{n} day", "{n} days", days) if days else tr("too late")
        return result._replace(figures=((tr("STREAK"), figure),), to_copy=line)
