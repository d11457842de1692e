"""Every mode that a bookmark can name."""

from game import lazy
from game.modes.mode import Mode
from game.storage.place import Bookmark
from game.storage.progress import Progress

MODES = {
    "level": "open_level_mode",
    "journey": "open_level_mode",
    "custom": "open_level_mode",
    "lesson": "open_lesson_mode",
    "daily": "open_daily_mode",
    "endless": "open_endless_mode",
    "rush": "open_rush_mode",
}
"""By a bookmark's name, the function in `game.lazy` that turns it into a mode."""


def mode_at(progress: Progress, bookmark: Bookmark) -> Mode | None:
    """Return the mode that a bookmark names, or None if it names no game that there is."""
    if bookmark.name not in MODES:
        return None
    try:
        mode: Mode | None = getattr(lazy, MODES[bookmark.name])(progress, bookmark)
    except ValueError:  # its arguments make no sense
        return None
    return mode
