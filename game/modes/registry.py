"""Every mode that a bookmark can name. Each is imported when first opened, which keeps the launch short."""

from importlib import import_module

from game.modes.mode import Mode
from game.storage.place import Bookmark
from game.storage.progress import Progress

MODES = {
    "level": "game.modes.level",
    "journey": "game.modes.level",
    "custom": "game.modes.level",
    "lesson": "game.modes.lesson",
    "daily": "game.modes.daily",
    "endless": "game.modes.endless",
    "rush": "game.modes.rush",
}
"""By a bookmark's name, the module whose `open_at` turns it into a mode."""


def mode_at(progress: Progress, bookmark: Bookmark) -> Mode | None:
    """Return the mode that a bookmark names, or None if it names no game that there is."""
    if bookmark.name not in MODES:
        return None
    try:
        mode: Mode | None = import_module(MODES[bookmark.name]).open_at(progress, bookmark)
    except ValueError:  # its arguments make no sense
        return None
    return mode
