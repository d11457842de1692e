"""The modes that a launch can come back to."""

from game.modes.custom import CustomMode
from game.modes.daily import DailyMode, open_days
from game.modes.endless import EndlessMode
from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.mode import Mode
from game.modes.rush import RushMode
from game.modes.standing import LEARN, standing
from game.play.levels import all_levels
from game.puzzle import Puzzle
from game.storage.progress import Progress

MODES = {mode.name: mode for mode in (CustomMode, DailyMode, EndlessMode, LessonMode, LevelMode, RushMode)}


def mode_at(progress: Progress, place: str) -> Mode | None:
    name, _, bookmark = place.partition(" ")
    try:
        return MODES[name].resume(progress, bookmark)
    except (KeyError, ValueError):
        return None


def mode_to_continue(progress: Progress) -> Mode | None:
    """The game that was left unfinished, or else the next thing that is still to do."""
    if mode := mode_at(progress, progress.place.unfinished):
        return mode
    if progress.place.chapter == LEARN and not standing(progress, LEARN).finished:
        return LessonMode.next_to_do(progress)
    levels = sorted(all_levels(), key=lambda level: level.chapter != progress.place.chapter)
    return next(
        (LevelMode(progress, each) for each in levels if not progress.best_finishes(each.puzzle)), None
    )


def mode_at_stake(progress: Progress, puzzle: Puzzle) -> Mode | None:
    """The open daily or Endless game, if this is its puzzle."""
    days = [day for day in open_days(progress, progress.today()) if not progress.streak_ending(day)]
    modes: list[Mode] = [DailyMode(progress, day) for day in days]
    if progress.place.endless:
        modes.append(EndlessMode(progress))
    return next((mode for mode in modes if mode.puzzle == puzzle), None)
