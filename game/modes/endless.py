"""One fresh puzzle after another, up and down a ladder."""

from contextlib import suppress

from game.modes.introduction import what_is_new
from game.modes.mode import Heading, Mode, NextButton
from game.modes.result import Result
from game.modes.saved import ScoredMode
from game.modes.standing import in_all, standing
from game.play.attempt import Attempt
from game.play.game import Game
from game.play.puzzles.ladder import STEPS, deal_near, fresh_seed
from game.play.puzzles.levels import chapters
from game.play.scoring import MOST_STARS
from game.play.words.message import Message
from game.puzzle import NotationError, Puzzle
from game.storage.place import Bookmark
from game.storage.progress import Progress
from game.text import tr

ENDLESS = "endless"
"""Its name in the save."""
BOOKMARK = Bookmark(ENDLESS)
_STARS_A_STEP = 6
_HIGHEST_FIRST_STEP = 22
_STEPS_FOR_FLAWLESS = 2


def open_endless_mode(progress: Progress, bookmark: Bookmark) -> Mode:
    """Open the puzzle of the present step."""
    return EndlessMode(progress)


def waiting_puzzle(progress: Progress) -> Puzzle | None:
    """Return the puzzle that was dealt for the present step and is not yet solved, if there is one."""
    for saved in progress.open_games(_owner_at(present_step(progress))):
        with suppress(NotationError):
            return Puzzle.parse(saved.puzzle)
    return None


def present_step(progress: Progress) -> int:
    """Return the current Endless step, counting from 1."""
    latest = progress.latest_scores(ENDLESS, 1)
    return max(1, latest[0]) if latest else _first_step(progress)


def highest_step(progress: Progress) -> int:
    """Return the highest Endless step that was ever reached, counting from 1."""
    return max(present_step(progress), progress.best_score(ENDLESS))


def _owner_at(step: int) -> str:
    return f"{ENDLESS} {step}"


def _first_step(progress: Progress) -> int:
    """Begin near what the player's stars show: many in all, or most of those of a late chapter."""
    steps = [1 + in_all(progress).earned // _STARS_A_STEP]
    for number, chapter in enumerate(chapters(), 1):
        stars = standing(progress, chapter)
        steps.append(_HIGHEST_FIRST_STEP * number * stars.earned // (len(chapters()) * stars.most))
    return min(max(steps), _HIGHEST_FIRST_STEP)


def _climbs(game: Game) -> bool:
    return game.attempt.tally.stars(game.optimum) == MOST_STARS


def _how_to_climb() -> str:
    return tr("To climb, make the fewest moves with no help. Undo, Restart and Nudge are free.")


class EndlessMode(ScoredMode):
    """Three stars go a step up, a flawless solve two, and any other finish a step down."""

    scene = "endless"
    offers_lessons = False

    def __init__(self, progress: Progress) -> None:
        """A puzzle stays until it is solved, so leaving is no way round a hard one."""
        self.step = present_step(progress)
        self.owner = _owner_at(self.step)
        puzzle = waiting_puzzle(progress)
        if puzzle is None:
            puzzle, self.solver = deal_near(self.step, fresh_seed())
        super().__init__(progress, puzzle)

    def heading(self) -> Heading:
        return Heading(tr("Endless"), tr("Step {n}", "of Endless", n=self.step))

    def ladder(self) -> tuple[int, int]:
        return self.step, STEPS

    def introduction(self, game: Game) -> Message:
        rule = tr("Three stars take you a step up, and fewer a step down")
        new = what_is_new(self.progress, self.puzzle)
        if new:
            return Message(rule, new)
        return Message(rule, _how_to_climb())

    def again(self) -> None:
        """Offer no second go: a puzzle moves the player up or down only once."""

    def bookmark(self) -> Bookmark:
        return BOOKMARK

    def onward(self) -> NextButton:
        return NextButton(tr("Next puzzle"), BOOKMARK)

    def open_attempt(self) -> Attempt:
        attempt = super().open_attempt()
        self.progress.save(attempt)  # so that the puzzle stays, even with no move made
        return attempt

    def score(self, game: Game) -> int:
        """Keep the step that a win leads to."""
        if game.attempt.tally.flawless(game.optimum):
            return self.step + _STEPS_FOR_FLAWLESS
        return self.step + 1 if _climbs(game) else max(1, self.step - 1)

    def result(self, game: Game) -> Result:
        result = super().result(game)
        step = self.score(game)
        if _climbs(game):
            return result._replace(title=tr("Up to step {n}!", n=step))
        title = tr("Down to step {n}", n=step) if step < self.step else tr("Try step {n} again", n=step)
        return result._replace(
            title=title,
            remark=_how_to_climb(),
            celebrated=False,
            shows_first_slip=game.attempt.moves > game.optimum,
        )
