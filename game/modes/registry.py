"""The modes that a launch can come back to."""

from game.modes.custom import CustomMode
from game.modes.daily import DailyMode
from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.mode import Mode
from game.storage.progress import Progress

MODES = {mode.name: mode for mode in (CustomMode, DailyMode, LessonMode, LevelMode)}


def last_played(progress: Progress) -> Mode | None:
    name, _, bookmark = progress.place.resume.partition(" ")
    try:
        return MODES[name].resume(progress, bookmark)
    except (KeyError, ValueError):
        return None
