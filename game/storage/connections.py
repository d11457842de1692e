"""The ways to open a SQLite database. None of them creates a file unless it is asked to."""

import sqlite3
from pathlib import Path
from urllib.parse import quote

LOG_SUFFIXES = ("-wal", "-journal")
"""SQLite keeps the latest changes beside the file, under its name with one of these added."""


def open_in_memory() -> sqlite3.Connection:
    """Open a new database with no file and no tables."""
    return _connect(":memory:")


def create_file(path: Path) -> sqlite3.Connection:
    """Open a file for writing, and create it if it is missing."""
    return _connect(_uri(path, "mode=rwc"))


def open_for_writing(path: Path, seconds_to_wait: float = 0) -> sqlite3.Connection:
    """Open a file that exists. A statement waits at most `seconds_to_wait` for a lock."""
    return _connect(_uri(path, "mode=rw"), seconds_to_wait)


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open a file that exists, so that nothing in its folder is changed or added."""
    if has_log(path):
        return _connect(_uri(path, "mode=ro&readonly_shm=1"))
    # Unless it is told that the file cannot change, even a reader starts a log.
    return _connect(_uri(path, "mode=ro&immutable=1"))


def has_log(path: Path) -> bool:
    """Return whether some of the database may be in a log beside the file."""
    return any(beside(path, suffix).exists() for suffix in LOG_SUFFIXES)


def has_filled_log(path: Path) -> bool:
    """Return whether the write-ahead log holds anything, so that the file alone may not be whole."""
    try:
        return beside(path, "-wal").stat().st_size > 0
    except OSError:
        return False


def beside(path: Path, suffix: str) -> Path:
    """Return the path with `suffix` added to its whole name."""
    return path.with_name(path.name + suffix)


def _uri(path: Path, options: str) -> str:
    # SQLite rejects what `as_uri` makes of a network path, so the name is quoted whole.
    name = quote(bytes(path), safe="")
    return f"file:{name}?{options}"


def _connect(name: str, seconds_to_wait: float = 0) -> sqlite3.Connection:
    database = sqlite3.connect(name, timeout=seconds_to_wait, isolation_level=None, uri=True)
    # One value that is not UTF-8 must cost its own row, not every query that meets it.
    database.text_factory = lambda data: data.decode(errors="replace")
    return database
