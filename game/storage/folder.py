"""Where the game's files are."""

import os
import sys
from pathlib import Path

from game import lazy

SAVE_NAME = "progress.sqlite3"


def default_path() -> Path:
    """Return the first player's save: in `HANOI_HOME` if that is set, or else in the user's data folder."""
    if folder := os.environ.get("HANOI_HOME"):
        return Path(folder).expanduser() / SAVE_NAME
    if sys.platform == "darwin":
        # platformdirs would follow XDG_DATA_HOME, which the Terminal may have and the Finder has not.
        return Path.home() / "Library" / "Application Support" / "hanoi" / SAVE_NAME
    return _in_data_folder()


def stray_save() -> Path | None:
    """Return the save that an earlier release left under `XDG_DATA_HOME` on macOS, if there is one."""
    stray = _in_data_folder()
    is_stray = not os.environ.get("HANOI_HOME") and stray.resolve() != default_path().resolve()
    return stray if is_stray and stray.exists() else None


def _in_data_folder() -> Path:
    folder: Path = lazy.user_data_path("hanoi", appauthor=False)
    return folder / SAVE_NAME
