"""Which mode a bookmark or a puzzle leads to.

Most games are levels. The other modes are imported when they are first played, which keeps the launch short.
"""

from game.modes.custom import CustomMode
from game.modes.level import LevelMode
from game.modes.mode import Mode
from game.play.lessons import lessons
from game.play.levels import level_of
from game.puzzle import Puzzle
from game.storage.bookmarks import Bookmark, InCustom, InDaily, InEndless, InLesson, InLevel
from game.storage.progress import Progress


def mode_for(progress: Progress, puzzle: Puzzle, on_journey: bool = False) -> Mode:
    """Return the mode for a puzzle. A level is the same game however its code is come by."""
    if level := level_of(puzzle):
        return LevelMode(progress, level, on_journey)
    return CustomMode(progress, puzzle)


def mode_at(progress: Progress, bookmark: Bookmark) -> Mode | None:
    """Return the mode that a bookmark names, or None if it names no mode that there is."""
    match bookmark:
        case InLevel(puzzle, on_journey):
            return mode_for(progress, puzzle, on_journey)
        case InCustom(puzzle):
            return mode_for(progress, puzzle)
        case InDaily(day, late):
            from game.modes.daily import DailyMode

            days_ago = (progress.today() - day).days
            return DailyMode(progress, day, late=late or days_ago > 1)
        case InEndless():
            from game.modes.endless import EndlessMode

            return EndlessMode(progress)
        case InLesson(lesson_id, moves_made):
            from game.modes.lesson import LessonMode

            for lesson in lessons():
                if lesson.id == lesson_id:
                    return LessonMode(progress, lesson, moves_made)
    return None


def open_daily_or_endless_for(progress: Progress, puzzle: Puzzle) -> Mode | None:
    """Return the daily or Endless game that is waiting with this very puzzle, if there is one."""
    from game.modes.daily import DailyMode, open_days
    from game.modes.endless import EndlessMode

    waiting: list[Mode] = []
    for day in open_days(progress, progress.today()):
        if not progress.streak_ending(day):
            waiting.append(DailyMode(progress, day))
    if progress.place.endless:
        waiting.append(EndlessMode(progress))
    return next((mode for mode in waiting if mode.puzzle == puzzle), None)
