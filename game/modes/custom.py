"""Any puzzle, played for stars and saved. Levels and dailies are kinds of it."""

from functools import cached_property

from game.modes.mode import Mode, Result
from game.play.attempt import Attempt
from game.play.lessons import lessons
from game.play.naming import disks_counted
from game.play.scoring import MOST_STARS, UNDOS_FOR_THREE_STARS, Aid
from game.puzzle import Puzzle
from game.puzzle.rule_sets import CLASSIC
from game.storage.progress import Progress
from game.text import tr, trn


class CustomMode(Mode):
    name = "custom"
    owner = ""
    """Whose its attempts are. Only those with no owner set a puzzle's records."""

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        return cls(progress, Puzzle.parse(bookmark))

    def heading(self) -> tuple[str, str]:
        return tr("Custom"), disks_counted(self.puzzle.disks)

    def first_attempt(self) -> Attempt:
        return self.progress.unfinished(self.puzzle, self.owner) or Attempt(self.puzzle, self.owner)

    def tick(self, seconds: float) -> None:
        attempt = self.game.attempt
        shown = int(attempt.seconds)
        super().tick(seconds)
        if int(attempt.seconds) != shown:
            self.progress.save_clock(attempt)

    def changed(self, dropped: Attempt | None) -> None:
        if self.game.optimum:
            self.progress.save(self.game.attempt, dropped)

    def stars_in_reach(self) -> int:
        return self.game.attempt.tally._replace(moves=self.game.best_finish).stars(self.game.optimum)

    def offers_lessons(self) -> bool:
        return self.game.attempt.tally.stars(self.game.optimum) == 1 and self._has_lessons_left

    def watching_costs(self) -> bool:
        return self.game.attempt.started and Aid.SOLUTION not in self.game.attempt.aids

    def result(self) -> Result:
        tally, optimum = self.game.attempt.tally, self.game.optimum
        stars, over = tally.stars(optimum), tally.moves - optimum
        if not optimum:
            return Result(
                tr("Nothing to do"), tr("This puzzle starts at its goal, so it earns nothing."), 0, False
            )
        if tally.flawless(optimum):
            return Result(tr("Flawless!"), tr("The optimum, with no help of any kind."), stars)
        if stars == MOST_STARS:
            return Result(tr("Perfect!"), tr("With no undo and no map, it would be flawless."), stars)
        if tally.assisted:
            remark = tr("An assisted finish earns one star, and sets no best moves or time.")
            return Result(tr("Solved with help"), remark, stars)
        remark = tr("Three stars need no hint, and at most {n} undos.", n=UNDOS_FOR_THREE_STARS)
        if over:
            remark = trn(
                "{n} move too many. Review shows where.", "{n} moves too many. Review shows where.", over
            )
        return Result(tr("Solved!"), remark, stars)

    @cached_property
    def _has_lessons_left(self) -> bool:
        return self.puzzle.rules == CLASSIC and len(self.progress.lessons_done()) < len(lessons())
