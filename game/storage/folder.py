"""Where the player's files are."""

import os
from pathlib import Path

import platformdirs


def default_path() -> Path:
    """Return the save file's path: in `HANOI_HOME` if that is set, or else in the user's data folder."""
    folder = os.environ.get("HANOI_HOME")
    if folder:
        return Path(folder).expanduser() / "progress.sqlite3"
    return platformdirs.user_data_path("hanoi", appauthor=False) / "progress.sqlite3"
