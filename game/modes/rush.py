"""Three minutes on the ladder, with no help. A wasted move ends that puzzle, and the third ends the run."""

import math
from contextlib import suppress
from typing import Any

from game.modes.mode import Heading, Mode
from game.modes.result import Result
from game.play.attempt import Attempt, Lineage
from game.play.events import Event, Moved
from game.play.game import Game
from game.play.options import GameOptions
from game.play.puzzles.ladder import deal_quick, fresh_seed
from game.play.rush import MOST_MISSES, SECONDS, Round, Run
from game.play.words.naming import clock_time
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.solver import solver_for
from game.storage.attempts import UNREADABLE
from game.storage.place import Bookmark
from game.storage.progress import Progress
from game.text import tr

RUSH = "rush"
"""Its name in the save."""


def open_rush_mode(progress: Progress, bookmark: Bookmark) -> Mode | None:
    """Open the run that is waiting. A bookmark never starts the clock of a new one."""
    return RushMode(progress) if waiting_run(progress) else None


def waiting_run(progress: Progress) -> Run | None:
    """Return the run that was left unfinished, if there is one."""
    run, _ = _saved_run(progress)
    return run


def last_run(progress: Progress) -> Run | None:
    """Return the run that ended last, if the save has more of it than its score."""
    with suppress(*UNREADABLE):
        if saved := progress.last_game(RUSH):
            return _read_run(saved.read_details())
    return None


def is_missed(game: Game) -> bool:
    """Return whether a move was wasted."""
    return game.best_finish > game.optimum


class RushMode(Mode):
    """The present puzzle of the waiting run, or the first of a new one. It saves the run, and no attempt."""

    options = GameOptions(tools=frozenset(), carrying=False)
    screen = RUSH

    def __init__(self, progress: Progress) -> None:
        self._saved, self._lineage = _saved_run(progress)
        run = self._saved or Run()
        if run.present:
            self._round = run.present
            self.solver = solver_for(run.present.puzzle)
        else:
            puzzle, self.solver = deal_quick(run.score, fresh_seed())
            self._round = Round(puzzle)
        self.run = run._replace(present=self._round)
        super().__init__(progress, self._round.puzzle)

    @property
    def seconds_shown(self) -> int:
        return math.ceil(self.run.seconds_left)

    @property
    def ended(self) -> bool:
        """Whether this puzzle is over, one way or another."""
        return self.run.present is None or self.run.over

    @property
    def overtaken(self) -> bool:
        """Whether another window has played on in this run."""
        return not self.run.over and waiting_run(self.progress) != self._saved

    def heading(self) -> Heading:
        return Heading(tr("Rush"), tr("{n} solved", n=self.run.score))

    def result(self, game: Game) -> Result:
        return Result(tr("Solved!"))

    def bookmark(self) -> Bookmark:
        return Bookmark(RUSH)

    def is_over(self, attempt: Attempt) -> bool:
        return self.run.over

    def is_waiting(self) -> bool:
        return self._saved is not None

    def how_far(self) -> str:
        return tr("Time left: {time}", time=clock_time(self.seconds_shown))

    def open_attempt(self) -> Attempt:
        self._keep()  # so that leaving is no way round a hard puzzle
        return self._round.attempt()

    def save(self, game: Game, events: list[Event]) -> None:
        if not any(isinstance(event, Moved) for event in events):
            return
        played = Round(self.puzzle, tuple(entry.step for entry in game.attempt.steps))
        if is_missed(game):
            self.run = self.run.after_miss(played)
        elif game.attempt.solved:
            self.run = self.run.after_solve()
        else:
            self.run = self.run._replace(present=played)
        self._keep()

    def tick(self, seconds: float) -> None:
        """Run the clock down. It is saved once a second."""
        shown_before = self.seconds_shown
        self.run = self.run.after_seconds(seconds)
        if self.seconds_shown != shown_before:
            self._keep()

    def give_up(self) -> None:
        """End a run that is still going, and score it as it stands."""
        self.run = self.run._replace(given_up=True)
        self._keep()

    def _keep(self) -> None:
        run = self.run
        details = {
            "seconds_left": run.seconds_left,
            "score": run.score,
            "given_up": run.given_up,
            "misses": [_spelt(missed) for missed in run.misses],
            "present": _spelt(run.present) if run.present else None,
        }
        stage = f"{run.score} {len(run.misses)} {details['present']} {run.over}"
        score = run.score if run.over else None
        self.progress.keep(self._lineage, RUSH, stage, details, stage=stage, finished=run.over, score=score)
        self._saved = run


def _spelt(played: Round) -> tuple[str, list[str]]:
    return played.puzzle.code, [str(step) for step in played.steps]


def _saved_run(progress: Progress) -> tuple[Run | None, Lineage]:
    for saved in progress.open_games(RUSH):
        with suppress(*UNREADABLE):
            run = _read_run(saved.read_details())
            if not run.over:
                return run, saved.lineage
    return None, Lineage()


def _read_run(details: dict[str, Any]) -> Run:
    """Raise one of `UNREADABLE` unless the details are those of a run."""
    misses = tuple(_read_round(*missed) for missed in details["misses"])
    present = _read_round(*details["present"]) if details["present"] else None
    run = Run(details["seconds_left"], details["score"], misses, present, bool(details.get("given_up")))
    has_sound_counts = type(run.score) is int and 0 <= run.score < 10**5 and len(misses) <= MOST_MISSES
    if not has_sound_counts or not 0 <= run.seconds_left <= SECONDS or (present and present.attempt().solved):
        raise ValueError("The counts of a run make no sense.")
    return run


def _read_round(code: str, steps: list[str]) -> Round:
    played = Round(Puzzle.parse(code), tuple(Step.parse(text) for text in steps))
    played.attempt()  # which refuses an illegal step
    return played
