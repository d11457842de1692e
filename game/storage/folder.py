"""Where the player's files are."""

import os
from pathlib import Path

import platformdirs


def default_path() -> Path:
    if folder := os.environ.get("HANOI_HOME"):
        return Path(folder).expanduser() / "progress.sqlite3"
    return platformdirs.user_data_path("hanoi", appauthor=False) / "progress.sqlite3"
