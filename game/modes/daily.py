"""The puzzle of one day."""

from datetime import date

from game.modes.custom import CustomMode
from game.modes.mode import Mode, Result
from game.play.attempt import Attempt
from game.play.daily import daily_puzzle, streak
from game.play.naming import date_of
from game.play.scoring import MOST_STARS
from game.storage.progress import Progress
from game.text import tr, trn


class DailyMode(CustomMode):
    name = "daily"

    def __init__(self, progress: Progress, day: date) -> None:
        super().__init__(progress, daily_puzzle(day))
        self.day = day
        self._shows_finish = True

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        mode = cls(progress, date.fromisoformat(bookmark))
        mode._shows_finish = False
        return mode

    def bookmark(self) -> str:
        return self.day.isoformat()

    def heading(self) -> tuple[str, str]:
        return tr("Daily"), date_of(self.day)

    def first_attempt(self) -> Attempt:
        """The attempt in play, else the day's finish if there is one, else a new attempt."""
        attempt = self.progress.unfinished(self.puzzle)
        finished = self.progress.last_finished(self.puzzle) if self._shows_finish and not attempt else None
        attempt = finished if finished and finished.day == self.day else attempt or Attempt(self.puzzle)
        attempt.day = self.day
        return attempt

    def result(self) -> Result:
        result, days = super().result(), streak(self.progress.days_won(), self.day)
        # The editor finds the code in this line whatever the language, so it stays in English.
        line = (
            f"Hanoi daily {self.day}: {'★' * result.stars}{'☆' * (MOST_STARS - result.stars)} "
            f"{self.game.attempt.moves}/{self.game.optimum} moves, streak {days}. Code: {self.puzzle.code}"
        )
        return result._replace(figures=((tr("STREAK"), trn("{n} day", "{n} days", days)),), to_copy=line)
