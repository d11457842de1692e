"""Three minutes on the ladder, with no help. A wasted move ends that puzzle, and the third ends the run."""

import json
import math
from dataclasses import asdict, dataclass, field

from game.modes.mode import Message, Mode, Onward, Tone
from game.play.attempt import Attempt
from game.play.ladder import deal, fresh_seed, ladder
from game.puzzle import Move, Puzzle
from game.puzzle.position import Step
from game.solver import Solver
from game.storage.progress import Progress
from game.text import tr

SECONDS, MOST_MISSES = 180, 3
_SECONDS_TO_SEE_A_MISS = 0.9


@dataclass
class Run:
    seed: int = field(default_factory=fresh_seed)
    seconds_left: float = SECONDS
    score: int = 0
    misses: list[tuple[int, list[str]]] = field(default_factory=list)
    """The score at each miss, and the steps that were played."""
    steps: list[str] = field(default_factory=list)
    """Of the puzzle in play."""

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0 or len(self.misses) >= MOST_MISSES

    def dealt(self, score: int, misses: int) -> tuple[Puzzle, Solver]:
        return deal(ladder()[min(score, len(ladder()) - 1)], f"{self.seed} {score} {misses}")

    def missed(self) -> list[Attempt]:
        return [_replayed(self.dealt(score, n)[0], steps) for n, (score, steps) in enumerate(self.misses)]


def _replayed(puzzle: Puzzle, steps: list[str]) -> Attempt:
    attempt = Attempt(puzzle)
    for step in steps:
        attempt.play(Step.parse(step))
    return attempt


class RushMode(Mode):
    name = "rush"
    tools = frozenset()
    races_the_clock = True

    def __init__(self, progress: Progress, run: Run) -> None:
        puzzle, self.solver = run.dealt(run.score, len(run.misses))
        super().__init__(progress, puzzle)
        self.run = run
        self._attempt = _replayed(puzzle, run.steps)
        self._pause: float | None = None
        """Once this puzzle is over, the seconds for which it is still shown."""

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        try:
            return cls(progress, Run(**json.loads(bookmark)))
        except (TypeError, IndexError) as error:
            raise ValueError(bookmark) from error

    def bookmark(self) -> str:
        return json.dumps(asdict(self.run))

    def heading(self) -> tuple[str, str]:
        return tr("Rush"), tr("{n} solved", n=self.run.score)

    def first_attempt(self) -> Attempt:
        return self._attempt

    def follow_settings(self) -> None:
        self.game.carrying = False

    def play(self, move: Move | Step) -> Message | None:
        if self._pause is not None:
            return self.message(holding=False)
        run, game = self.run, self.game
        game.move(move)
        run.steps.append(str(move))
        if game.best_finish > game.optimum:
            run.misses.append((run.score, run.steps))
            self._end(_SECONDS_TO_SEE_A_MISS)
        elif game.attempt.solved:
            run.score += 1
            self._end(0)
        self.remember()
        return None

    def tick(self, seconds: float) -> None:
        if self._pause is not None:
            self._pause -= seconds
            return
        shown = self.clock()
        self.run.seconds_left = max(0, self.run.seconds_left - seconds)
        if self.run.over:
            self._end(0)
        if self.clock() != shown:
            self.remember()

    def clock(self) -> float:
        return math.ceil(self.run.seconds_left)

    def changed(self, dropped: Attempt | None) -> None:
        """`play` remembers the run, once it knows what the move came to."""

    def remember(self) -> None:
        place = "" if self.run.over else f"{self.name} {self.bookmark()}"
        self.progress.move_to(resume=place, unfinished=place, rush=place)

    def message(self, holding: bool) -> Message:
        misses = tr("Misses: {n} of {most}", n=len(self.run.misses), most=MOST_MISSES)
        if self.game.best_finish > self.game.optimum:
            return Message(tr("That move was wasted"), misses, Tone.BAD)
        rule = self.puzzle.rules.restriction
        return Message(
            misses, tr("Here, {rule}.", rule=tr(rule)) if rule else tr("Make only the best moves.")
        )

    def interlude(self) -> Onward | None:
        if self._pause is None or self._pause > 0:
            return None
        return (
            Onward("", screen=("rush", self.run))
            if self.run.over
            else Onward("", RushMode(self.progress, self.run))
        )

    def _end(self, pause: float) -> None:
        self._pause, self.run.steps = pause, []
        if self.run.over:
            self.progress.add_score(self.name, self.run.score)
