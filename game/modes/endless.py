"""A fresh puzzle after each, a step up the ladder after a perfect solve and a step down after any other."""

from game.modes.custom import CustomMode
from game.modes.mode import Mode, Onward, Result
from game.play.attempt import Attempt
from game.play.ladder import deal, fresh_seed, ladder
from game.play.scoring import MOST_STARS, Aid
from game.storage.progress import Progress
from game.text import tr


def present_step(progress: Progress) -> int:
    """From 1."""
    return max(1, min(len(ladder()), *progress.latest_scores(EndlessMode.name, 1) or [1]))


class EndlessMode(CustomMode):
    name = owner = "endless"
    tools = Mode.tools - {"restart"}

    def __init__(self, progress: Progress) -> None:
        """A puzzle stays until it is solved, so leaving is no way round a hard one."""
        self.step = present_step(progress)
        if not progress.place.endless.startswith(f"{self.step} "):
            progress.move_to(endless=f"{self.step} {fresh_seed()}")
        puzzle, self.solver = deal(ladder()[self.step - 1], progress.place.endless)
        super().__init__(progress, puzzle)

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        return cls(progress)

    def heading(self) -> tuple[str, str]:
        return tr("Endless"), tr("Step {n}", n=self.step)

    def has_lessons_for_it(self) -> bool:
        return False

    def _aid_of_solve(self) -> Aid:
        return Aid.SOLUTION

    def changed(self, dropped: Attempt | None) -> None:
        super().changed(dropped)
        if self.game.attempt.solved:
            self.progress.add_score(self.name, self._next_step)
            self.progress.move_to(endless="")

    def result(self) -> Result:
        result, step = super().result(), self._next_step
        if self._perfect:
            title = tr("Up to step {n}!", n=step) if step > self.step else tr("You are at the top!")
            return result._replace(title=title)
        title = tr("Down to step {n}", n=step) if step < self.step else tr("Try step {n} again", n=step)
        remark = tr("To climb, make the fewest moves with no hint and no undo.")
        return result._replace(
            title=title, remark=remark, shows_first_slip=self.game.attempt.moves > self.game.optimum
        )

    def onward(self) -> Onward:
        return Onward(tr("Next puzzle"), EndlessMode(self.progress))

    @property
    def _next_step(self) -> int:
        return max(1, min(self.step + (1 if self._perfect else -1), len(ladder())))

    @property
    def _perfect(self) -> bool:
        attempt = self.game.attempt
        return attempt.tally.stars(self.game.optimum) == MOST_STARS and not attempt.undos
