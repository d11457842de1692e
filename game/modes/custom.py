"""Any puzzle, played for stars and saved. Levels and dailies are kinds of it."""

from game.modes.mode import Cost, Mode, Result
from game.play.attempt import Attempt
from game.play.lessons import lessons
from game.play.naming import disks_counted, moves_counted
from game.play.scoring import MOST_STARS, UNDOS_FOR_THREE_STARS, Aid
from game.puzzle import Puzzle
from game.puzzle.rule_sets import CLASSIC
from game.storage.progress import Progress
from game.text import tr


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

    def how_far(self) -> str:
        attempt = self.progress.unfinished(self.puzzle, self.owner)
        return (
            tr("{moves} in", moves=moves_counted(attempt.moves))
            if attempt and attempt.moves
            else self.subtitle()
        )

    def tick(self, seconds: float) -> None:
        attempt = self.game.attempt
        shown = int(attempt.seconds)
        super().tick(seconds)
        if int(attempt.seconds) != shown:
            self.progress.save_clock(attempt)

    def changed(self, dropped: Attempt | None) -> None:
        if self.game.optimum:
            self.progress.save(self.game.attempt, dropped)

    def watch(self) -> None:
        if self._aid_of_solve() is Aid.SOLUTION:
            self.game.use(Aid.SOLUTION)
        else:
            super().watch()

    def stars_in_reach(self) -> int:
        return self.game.attempt.tally._replace(moves=self.game.best_finish).stars(self.game.optimum)

    def has_lessons_for_it(self) -> bool:
        return self.puzzle.rules == CLASSIC and len(self.progress.lessons_done()) < len(lessons())

    def costs(self, tool: str) -> Cost | None:
        """It goes by the help used so far, and so gives away nothing about the moves."""
        attempt, optimum = self.game.attempt, self.game.optimum
        before = attempt.tally._replace(moves=optimum)
        if tool == "hint":
            after = before._replace(hints=len(attempt.hinted | {attempt.position}))
        else:
            after = before._replace(
                aids=before.aids | {self._aid_of_solve() if tool == "solve" else Aid(tool)}
            )
        if after.stars(optimum) < before.stars(optimum):
            return Cost.ALL_BUT_ONE_STAR if after.assisted else Cost.A_STAR
        return Cost.FLAWLESS if before.flawless(optimum) else None

    def result(self) -> Result:
        tally, optimum = self.game.attempt.tally, self.game.optimum
        stars, over = tally.stars(optimum), tally.moves - optimum
        if not optimum:
            return Result(
                tr("Nothing to do"), tr("This puzzle starts at its goal, so it earns nothing."), 0, False
            )
        if tally.flawless(optimum):
            return Result(
                tr("Flawless!"), tr("The fewest moves there can be, with no help in this game."), stars
            )
        if stars == MOST_STARS:
            return Result(
                tr("Perfect!"), tr("The fewest moves! With no help and no undo, it would be flawless."), stars
            )
        if tally.assisted:
            return Result(tr("Solved with help"), tr("That earns one star. Try it alone for more."), stars)
        remark = tr(
            "The fewest moves! For three stars, use no hint and at most {n} undos.", n=UNDOS_FOR_THREE_STARS
        )
        if over:
            remark = tr("You could save {moves}. Review shows where.", moves=moves_counted(over))
        return Result(tr("Solved!"), remark, stars)

    def _aid_of_solve(self) -> Aid:
        return Aid.SOLUTION if self.game.attempt.started else Aid.PREVIEW
