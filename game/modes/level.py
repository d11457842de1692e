"""A level of a chapter."""

from game.modes.mode import Heading, Onward
from game.modes.result import Result
from game.modes.scored import ScoredMode
from game.modes.standing import in_all, standing
from game.play.attempt import Attempt
from game.play.events import Event, Won
from game.play.game import Game
from game.play.levels import LEGEND, Level, all_levels, level_after
from game.play.message import Message, Tone
from game.play.naming import clock_time, duration
from game.storage.bookmarks import AtHome, InLevel
from game.storage.progress import Progress
from game.text import tr

_LEVELS_FOR_NEWCOMERS = 2


class LevelMode(ScoredMode):
    """A level, whose win may also end a chapter, or the whole game."""

    def __init__(self, progress: Progress, level: Level) -> None:
        super().__init__(progress, level.puzzle)
        self.level = level
        self.chapter = level.chapter
        self.scene = level.chapter
        self.is_first = level == all_levels()[0]
        self.hides_map_and_review = level in all_levels()[:_LEVELS_FOR_NEWCOMERS]
        self._won_for_the_first_time = False

    def heading(self) -> Heading:
        return Heading(*self.level.heading)

    def bookmark(self, attempt: Attempt) -> InLevel:
        return InLevel(self.puzzle)

    def introduction(self, game: Game) -> Message:
        if self.is_first:
            return super().introduction(game)
        if self.chapter == "giants" and not game.carrying:
            advice = tr("Turn on Carry towers, in the menu.")
            return Message(tr("This level is made for carrying"), advice, Tone.ADVICE)
        return Message(tr(self.level.name), tr(self.level.idea))

    def save(self, game: Game, events: list[Event]) -> None:
        if Won() in events:
            self._won_for_the_first_time = not self.progress.best_finishes(self.puzzle)
        super().save(game, events)

    def result(self, game: Game) -> Result:
        result = super().result(game)
        if self.puzzle == LEGEND:
            result = _as_the_legend(result, game)
        chapter = standing(self.progress, self.level.chapter)
        if not (self._won_for_the_first_time and chapter.finished):
            return result

        whole = in_all(self.progress)
        if whole.finished:
            remark = tr(
                "Every level is solved, with {n} of {most} stars. Thank you for playing.",
                n=whole.earned,
                most=whole.most,
            )
            return result._replace(title=tr("You are a master of Hanoi"), remark=remark, occasion=True)
        if result.occasion:
            return result
        title = tr("{chapter}: every level solved!", chapter=self.heading().group)
        remark = tr("{n} of its {most} stars light the pagoda.", n=chapter.earned, most=chapter.most)
        return result._replace(title=title, remark=remark, occasion=True)

    def onward(self) -> Onward:
        following = level_after(self.level)
        if following is None:
            return Onward(tr("Home"), AtHome())
        label = tr("Next level") if following.chapter == self.chapter else tr("Next chapter")
        return Onward(label, InLevel(following.puzzle))


def _as_the_legend(result: Result, game: Game) -> Result:
    result = result._replace(title=tr("The legend is told"), occasion=True)
    if game.attempt.moves != game.optimum:
        return result
    remark = tr(
        "The priests would need {theirs}. You took {yours}, and the world is still here.",
        theirs=duration(game.attempt.moves),
        yours=clock_time(game.attempt.seconds),
    )
    return result._replace(remark=remark)
