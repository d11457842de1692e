"""A level of a chapter."""

from game.modes.custom import CustomMode
from game.modes.mode import Message, Mode, Onward, Result, Tone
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
        self.level = level

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        return mode_for(progress, Puzzle.parse(bookmark))

    def heading(self) -> tuple[str, str]:
        return self.level.heading

    def remember(self) -> None:
        super().remember()
        self.progress.move_to(chapter=self.level.chapter)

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
        result, attempt = super().result(), self.game.attempt
        if self.puzzle != LEGEND:
            return result
        if attempt.moves > self.game.optimum:
            return result._replace(title=tr("The legend is told"), occasion=True)
        times = {"theirs": duration(attempt.moves), "yours": clock_time(attempt.seconds)}
        remark = tr(
            "The priests would need {theirs}. You took {yours}, and the world is still here.", **times
        )
        return result._replace(title=tr("The legend is told"), remark=remark, occasion=True)

    def onward(self) -> Onward:
        following = level_after(self.level)
        return (
            Onward(tr("Next level"), LevelMode(self.progress, following)) if following else super().onward()
        )
