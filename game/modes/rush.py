"""Three minutes on the ladder, with no help. A wasted move ends that puzzle, and the third ends the run."""

import math

from game.modes.mode import Heading
from game.play.events import Event, Moved
from game.play.game import Game
from game.play.ladder import fresh_seed
from game.play.rush import Run
from game.play.terms import Terms
from game.storage.bookmarks import AtHome, InRush
from game.storage.progress import Progress
from game.text import tr

RUSH = "rush"
"""Its name in the save."""
_TERMS = Terms(tools=frozenset(), carrying=False)


def waiting_or_new_run(progress: Progress) -> Run:
    """Return the run that was left unfinished, or else a new one."""
    return progress.place.rush or Run(fresh_seed())


class RushRound:
    """One puzzle of a run. It keeps the run up to date and saved."""

    def __init__(self, progress: Progress, run: Run) -> None:
        self.run = run
        self._progress = progress
        self._saved = progress.place.rush
        attempt, solver = run.present_attempt()
        self.game = Game(attempt, solver, _TERMS)
        self.game.listen(self._judge)

    @property
    def missed(self) -> bool:
        """Whether a move was wasted."""
        return self.game.best_finish > self.game.optimum

    @property
    def ended(self) -> bool:
        """Whether this puzzle is over, one way or another."""
        return self.missed or self.game.attempt.solved or self.run.over

    @property
    def seconds_shown(self) -> int:
        return math.ceil(self.run.seconds_left)

    @property
    def overtaken(self) -> bool:
        """Whether another window has played on in this run."""
        return self._progress.place.rush != self._saved

    def heading(self) -> Heading:
        return Heading(tr("Rush"), tr("{n} solved", n=self.run.score))

    def tick(self, seconds: float) -> None:
        """Run the clock down. It is saved once a second."""
        if self.ended:
            return
        shown_before = self.seconds_shown
        self.run = self.run.after_seconds(seconds)
        if self.seconds_shown != shown_before:
            self._save()

    def give_up(self) -> None:
        """End a run that is still going, and score it as it stands."""
        self.run = self.run.after_giving_up()
        self._save()

    def remember(self) -> None:
        """Make this run the place to come back to, until it is over."""
        progress = self._progress
        with progress.together():
            if self.run.over:
                progress.keep_rush(None)
                progress.resume_at(AtHome())
                progress.continue_at(None)
            else:
                progress.keep_rush(self.run)
                progress.resume_at(InRush())
                progress.continue_at(InRush())
        self._saved = progress.place.rush

    def _judge(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Moved):
                self.run = self.run.after_step(event.step)
                if self.missed:
                    self.run = self.run.after_miss()
                elif self.game.attempt.solved:
                    self.run = self.run.after_solve()
                self._save()

    def _save(self) -> None:
        with self._progress.together():
            if self.run.over:
                self._progress.add_score(RUSH, self.run.score)
            self.remember()
