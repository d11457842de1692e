"""A level, played as part of its chapter or as a stop of the journey."""

from game.modes.custom import CustomMode
from game.modes.introduction import first_card, what_is_new
from game.modes.journey import SUMMIT, beyond_the_journey, next_stop
from game.modes.mode import Heading, Mode, NextButton
from game.modes.result import Result
from game.modes.saved import ScoredMode
from game.modes.standing import in_all, standing
from game.play.events import Event, Won
from game.play.game import Game
from game.play.puzzles.levels import (
    LEGEND,
    Level,
    chapters,
    journey,
    level_of,
    levels_after,
    stop_number,
    tower_number,
    tower_road,
)
from game.play.words.message import Message, Tone
from game.play.words.naming import clock_time, duration, task_of
from game.puzzle import Puzzle
from game.puzzle.carrying import offers_carrying
from game.storage.place import HOME, Bookmark
from game.storage.progress import Progress
from game.text import joined, tr

_MOST_MOVES_BY_HAND = 250


def bookmark_of(level: Level, on_journey: bool = False) -> Bookmark:
    """Return the way to a level. On the journey, its win leads to the next stop, not along its chapter."""
    return Bookmark("journey" if on_journey else "level", (level.code,))


def open_level_mode(progress: Progress, bookmark: Bookmark) -> Mode:
    """Open the puzzle whose code a bookmark holds."""
    (code,) = bookmark.arguments
    return level_or_custom(progress, Puzzle.parse(code), on_journey=bookmark.name == "journey")


def level_or_custom(progress: Progress, puzzle: Puzzle, on_journey: bool = False) -> Mode:
    """Return a puzzle's mode. A release may make a level of a custom puzzle, or the other way round."""
    if level := level_of(puzzle):
        return LevelMode(progress, level, on_journey)
    return CustomMode(progress, puzzle)


def onward_to(level: Level | None, on_journey: bool) -> NextButton:
    """Return the button that leads to a level, or home if there is none."""
    if level is None:
        return NextButton(tr("Home"), HOME)
    label = tr("Next: {name}  ›", ear="Next: {name}", name=tr(level.name))
    return NextButton(label, bookmark_of(level, on_journey))


class LevelMode(ScoredMode):
    """A level, whose win may also end a chapter, the journey, or the whole game."""

    def __init__(self, progress: Progress, level: Level, on_journey: bool = False) -> None:
        super().__init__(progress, level.puzzle)
        self.level = level
        self.options = self.options._replace(trick=level.idea, may_finish_itself=level.puzzle == LEGEND)
        self.chapter = level.chapter
        self.scene = level.chapter
        self.on_journey = on_journey and level in journey()
        # An older save may have come by the journey to a level that is a stop no longer.
        self.leads_to_journey = on_journey and level not in tower_road()
        self.is_first = level == tower_road()[0]
        self.shows_clock = not self.is_first
        self._won_for_the_first_time = False

    def heading(self) -> Heading:
        """Give the level's place on the road that is being played."""
        if self.on_journey:
            return Heading(tr("The Journey"), tr("Stop {n}", n=stop_number(self.level)))
        if self.level in tower_road():
            road, _ = tower_road()[0].heading
            return Heading(road, tr("Level {n}", n=tower_number(self.level)))
        return Heading(*self.level.heading)

    def name(self) -> str:
        return tr(self.level.name)

    def caption(self) -> str:
        if self.on_journey:
            return tr("Stop {n} of {most}", n=stop_number(self.level), most=len(journey()))
        if self.level in tower_road() and self.chapter != tower_road()[0].chapter:
            return tr("Tower {n} of {most}", n=tower_number(self.level), most=len(tower_road()))
        return ""

    def bookmark(self) -> Bookmark:
        return bookmark_of(self.level, self.leads_to_journey)

    def introduction(self, game: Game) -> Message:
        made_for_carrying = offers_carrying(self.puzzle) and game.optimum > _MOST_MOVES_BY_HAND
        if made_for_carrying and not game.carrying:
            advice = tr("Turn on Carry towers, in the menu.")
            return Message(tr("This level is made for carrying"), advice, Tone.ADVICE)
        if card := first_card(self.progress, self.puzzle):
            return card
        # A listener has just heard the goal, among the opening words.
        goal = tr("{instruction}.", ear="", instruction=task_of(self.puzzle))
        return Message(self.heading().full_name, joined(goal, what_is_new(self.progress, self.puzzle)))

    def save(self, game: Game, events: list[Event]) -> None:
        if Won() in events:
            self._won_for_the_first_time = not self.progress.best_finishes(self.puzzle)
        if self.on_journey:
            self.progress.reach_stop(self.level.code)
        super().save(game, events)

    def result(self, game: Game) -> Result:
        trick = tr("The trick: {sentence}", sentence=tr(self.level.idea))
        result = super().result(game)._replace(takeaway=trick)
        if occasion := self._occasion(game):
            return result._replace(title=occasion.title, remark=occasion.text or result.remark, occasion=True)
        return result

    def onward(self) -> NextButton:
        """Lead on along the road or the chapter. Where that ends, the journey takes over, then the Summit."""
        summit = beyond_the_journey(self.progress)
        if summit and (self.leads_to_journey or self.chapter == SUMMIT):
            return onward_to(summit, on_journey=False)
        following = levels_after(self.level)
        if following and not self.leads_to_journey:
            return onward_to(following[0], on_journey=False)
        return onward_to(next_stop(self.progress), on_journey=True)

    def other_next_button(self) -> NextButton | None:
        stop = next_stop(self.progress)
        if self.is_first and stop:
            return NextButton(tr("Journey"), bookmark_of(stop, on_journey=True))
        return None

    def _occasion(self, game: Game) -> Message | None:
        """Name the largest thing that this win brings to an end, if it ends any."""
        whole = in_all(self.progress)
        chapter = standing(self.progress, self.level.chapter)
        if self._won_for_the_first_time and whole.finished:
            thanks = tr(
                "Every level is solved, with {n} of {most} stars. Thank you for playing.",
                n=whole.earned,
                most=whole.most,
            )
            return Message(tr("You are a master of Hanoi"), thanks)
        if self.level == journey()[-1]:
            stars = tr(
                "That is the last stop of the journey. You have {n} stars. Thank you for playing.",
                n=whole.earned,
            )
            return Message(tr("You have reached the summit"), stars)
        if self.puzzle == LEGEND:
            return Message(tr("The legend is told"), _beside_the_priests(game))
        if self._won_for_the_first_time and chapter.finished:
            title = tr("{chapter}: every level solved!", chapter=tr(chapters()[self.level.chapter].title))
            stars = tr("{n} of its {most} stars light the lamps.", n=chapter.earned, most=chapter.most)
            return Message(title, stars)
        return None


def _beside_the_priests(game: Game) -> str:
    """The priests make no wasted move, so only a perfect game is compared with theirs."""
    if game.attempt.moves != game.optimum:
        return ""
    return tr(
        "The priests would need {theirs}. You took {yours}, and the world is still here.",
        theirs=duration(game.attempt.moves),
        yours=clock_time(game.attempt.seconds),
    )
