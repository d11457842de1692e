"""Putting a whole save file in place, so that it is never seen half made."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.storage.connections import LOG_SUFFIXES, beside, create_file
from game.storage.formats import empty_database

_SQLITE_BUSY = 5
_SQLITE_LOCKED = 6


def file_signature(path: Path) -> tuple[int, int, int] | None:
    """Return a value that changes whenever a file is written or replaced, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def create_save(path: Path) -> None:
    """Make an empty save. It appears whole or not at all, so a file of no bytes always means damage."""
    with closing(empty_database()) as empty, new_file(path, empty) as new:
        try:
            os.link(new, path)  # unlike a rename, it leaves another window's new file alone
        except (OSError, AttributeError):  # some drives have no links, and Pyodide has no `link`
            if not path.exists():
                new.rename(path)


def copy_with_logs(path: Path, copy: Path) -> None:
    """Copy a file and its logs byte for byte, or else leave no part of the copy."""
    try:
        for suffix in ("", *LOG_SUFFIXES):
            with suppress(FileNotFoundError):
                shutil.copyfile(beside(path, suffix), beside(copy, suffix))
    except OSError:
        delete_with_logs(copy)
        raise


def delete_with_logs(path: Path) -> None:
    """Delete a file and its logs, where they exist."""
    for suffix in ("", *LOG_SUFFIXES):
        beside(path, suffix).unlink(missing_ok=True)


def write_over(target: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Copy one whole database over another, in one transaction that waits for no lock."""

    def refuse_to_wait(status: int, remaining: int, total: int) -> None:
        # Left to itself, a backup sleeps for as long as another program holds the file.
        if status in (_SQLITE_BUSY, _SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=refuse_to_wait)


@contextmanager
def new_file(path: Path, contents: sqlite3.Connection) -> Iterator[Path]:
    """Write a database to a file beside `path`, which lasts only as long as the block."""
    new = beside(path, f"-{os.getpid()}")
    try:
        with closing(create_file(new)) as database:
            contents.backup(database)
            database.execute("PRAGMA journal_mode = DELETE")  # or whoever reads it would start a log
        yield new
    finally:
        new.unlink(missing_ok=True)
