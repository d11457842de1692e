"""A level of a chapter."""

from game.modes.custom import CustomMode
from game.modes.mode import Message, Mode, Onward, Result, Tone
from game.modes.standing import in_all, standing
from game.play.levels import LEGEND, Level, all_levels, level_after, level_of
from game.play.naming import clock_time, duration
from game.puzzle import Puzzle
from game.storage.progress import Progress
from game.text import tr


def mode_for(progress: Progress, puzzle: Puzzle) -> Mode:
    """A level is the same game however its code is come by."""
    level = level_of(puzzle)
    return LevelMode(progress, level) if level else CustomMode(progress, puzzle)


class LevelMode(CustomMode):
    name = "puzzle"

    def __init__(self, progress: Progress, level: Level) -> None:
        super().__init__(progress, level.puzzle)
        self.level, self.chapter = level, level.chapter
        self.keeps_it_simple = level in all_levels()[:2]
        self._is_new = not progress.best_finishes(level.puzzle)

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        return mode_for(progress, Puzzle.parse(bookmark))

    def heading(self) -> tuple[str, str]:
        return self.level.heading

    def restart(self) -> None:
        super().restart()
        self._is_new = not self.progress.best_finishes(self.puzzle)

    def message(self, holding: bool) -> Message | None:
        message = super().message(holding)
        if self.level != all_levels()[0] or message not in (None, self.introduction()):
            return message
        if holding:
            return Message(
                tr("Now choose a lit peg"), tr("Drop the disk there, or click the peg, or press its key.")
            )
        return self.introduction()

    def introduction(self) -> Message:
        if self.level == all_levels()[0]:
            return super().introduction()
        if self.level.chapter == "giants" and not self.game.carrying:
            return Message(
                tr("This level is made for carrying"), tr("Turn on Carry towers, in the menu."), Tone.ADVICE
            )
        return Message(tr(self.level.name), tr(self.level.idea))

    def result(self) -> Result:
        result, attempt, progress = super().result(), self.game.attempt, self.progress
        if self.puzzle == LEGEND:
            times = {"theirs": duration(attempt.moves), "yours": clock_time(attempt.seconds)}
            remark = tr(
                "The priests would need {theirs}. You took {yours}, and the world is still here.", **times
            )
            remark = remark if attempt.moves == self.game.optimum else result.remark
            result = result._replace(title=tr("The legend is told"), remark=remark, occasion=True)
        chapter = standing(progress, self.level.chapter)
        if not (self._is_new and chapter.finished):
            return result
        if (whole := in_all(progress)).finished:
            remark = tr(
                "Every level is solved, with {n} of {most} stars. Thank you for playing.",
                n=whole.earned,
                most=whole.most,
            )
            return result._replace(title=tr("You are a master of Hanoi"), remark=remark, occasion=True)
        if result.occasion:
            return result
        title = tr("{chapter}: every level solved!", chapter=self.heading()[0])
        remark = tr("{n} of its {most} stars light the pagoda.", n=chapter.earned, most=chapter.most)
        return result._replace(title=title, remark=remark, occasion=True)

    def onward(self) -> Onward:
        if not (following := level_after(self.level)):
            return Onward(tr("Home"), screen=("home",))
        label = tr("Next level") if following.chapter == self.chapter else tr("Next chapter")
        return Onward(label, LevelMode(self.progress, following))
