"""Which mode a puzzle belongs to, when all that is known is its code."""

from game.modes.daily import DailyMode, open_days
from game.modes.endless import EndlessMode, waiting_puzzle
from game.modes.level import level_or_custom
from game.modes.mode import Mode
from game.puzzle import Puzzle
from game.storage.progress import Progress


def mode_for(progress: Progress, puzzle: Puzzle) -> Mode:
    """Return the mode in which to play a puzzle. A game is the same however its code is come by."""
    return open_daily_or_endless_for(progress, puzzle) or level_or_custom(progress, puzzle)


def open_daily_or_endless_for(progress: Progress, puzzle: Puzzle) -> Mode | None:
    """Return the daily or Endless game that is waiting with this very puzzle, if there is one."""
    for day in open_days(progress, progress.today()):
        daily = DailyMode(progress, day)
        if daily.puzzle == puzzle and not progress.streak_ending(day):
            return daily
    return EndlessMode(progress) if waiting_puzzle(progress) == puzzle else None
