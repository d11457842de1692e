"""What levels, dailies, Endless and custom puzzles share: stars, and every move saved."""

from game.modes.mode import Mode
from game.modes.result import Result, result_with_stars
from game.play.attempt import Attempt
from game.play.events import Charged, Discarded, Event, Ticked, changes_history
from game.play.game import Game
from game.play.terms import Terms


class ScoredMode(Mode):
    """A mode whose attempts are saved and earn stars."""

    terms = Terms(earns_stars=True)
    offers_lessons = True
    owner = ""
    """Whose its attempts are in the save. Only those with no owner set a puzzle's records."""

    def result(self, game: Game) -> Result:
        return result_with_stars(game.attempt.tally, game.optimum)

    def open_attempt(self) -> Attempt:
        saved = self.progress.unfinished(self.puzzle, self.owner)
        return saved or Attempt(self.puzzle, self.owner)

    def follow(self, attempt: Attempt) -> Attempt:
        return self.progress.follow(attempt)

    def save(self, game: Game, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Discarded):
                self.progress.save(game.attempt, dropped=event.attempt)
            elif isinstance(event, Ticked):
                self.progress.save_clock(game.attempt)
            elif isinstance(event, Charged) or changes_history(event):
                self.progress.save(game.attempt)
