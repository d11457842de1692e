"""The modes that save every move."""

from game.modes.mode import Mode
from game.modes.result import Result, result_with_stars
from game.play.attempt import Attempt
from game.play.events import Charged, Event, Ticked, changes_history
from game.play.game import Game
from game.play.options import GameOptions
from game.play.words.naming import moves_counted
from game.text import tr


class SavedMode(Mode):
    """A mode whose attempts are saved, resumed and exported."""

    owner = ""
    """Whose its attempts are in the save. Only those with no owner set a puzzle's records."""

    def new_attempt(self) -> Attempt:
        """Return the attempt to play when none is saved."""
        return Attempt(self.puzzle, self.owner)

    def score(self, game: Game) -> int | None:
        """Return a number to keep with a win, in a mode that has a list of them."""
        return None

    def open_attempt(self) -> Attempt:
        return self._saved_attempt() or self.new_attempt()

    def follow(self, attempt: Attempt) -> Attempt:
        return self.progress.follow(attempt)

    def is_waiting(self) -> bool:
        return self._saved_attempt() is not None

    def how_far(self) -> str:
        attempt = self._saved_attempt()
        if attempt and attempt.moves:
            return tr("{moves} in", moves=moves_counted(attempt.moves))
        return self.subtitle()

    def save(self, game: Game, events: list[Event]) -> None:
        if any(isinstance(event, Ticked | Charged) or changes_history(event) for event in events):
            self.progress.save(game.attempt, self.score(game) if game.attempt.solved else None)

    def _saved_attempt(self) -> Attempt | None:
        return self.progress.unfinished(self.puzzle, self.owner)


class ScoredMode(SavedMode):
    """A saved mode whose wins earn stars."""

    options = GameOptions(earns_stars=True)
    offers_lessons = True

    def result(self, game: Game) -> Result:
        return result_with_stars(game.attempt.tally, game.optimum)
