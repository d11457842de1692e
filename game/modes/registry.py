"""Every mode that a bookmark can name."""

from collections.abc import Callable

from game.modes import daily, endless, lesson, level, rush
from game.modes.mode import Mode
from game.storage.place import Bookmark
from game.storage.progress import Progress

MODES: dict[str, Callable[[Progress, Bookmark], Mode | None]] = {
    "level": level.open_at,
    "journey": level.open_at,
    "custom": level.open_at,
    "lesson": lesson.open_at,
    "daily": daily.open_at,
    "endless": endless.open_at,
    "rush": rush.open_at,
}
"""By a bookmark's name, the function that turns it into a mode."""


def mode_at(progress: Progress, bookmark: Bookmark) -> Mode | None:
    """Return the mode that a bookmark names, or None if it names no game that there is."""
    if bookmark.name not in MODES:
        return None
    try:
        return MODES[bookmark.name](progress, bookmark)
    except ValueError:  # its arguments make no sense
        return None
