"""Copies of the save: one for each of the last few days, and what is made of them after damage."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path

from game.storage import named_values
from game.storage.connections import LOG_SUFFIXES, beside
from game.storage.failures import DATABASE_ERRORS
from game.storage.files import new_file
from game.storage.formats import empty_database
from game.storage.joining import join
from game.storage.other_saves import readable_rows

_DAYS_KEPT = 3


def backups_of(path: Path) -> list[Path]:
    """Return a save's backups, the newest first."""
    return sorted((path.parent / "backups").glob("*.sqlite3"), reverse=True)


def back_up(database: sqlite3.Connection, path: Path, today: date) -> None:
    """Make today's backup, unless there is one, and delete the oldest. A full disk goes without."""
    backup = path.parent / "backups" / f"{today}.sqlite3"
    with suppress(OSError, *DATABASE_ERRORS):
        if backup.exists():
            return
        backup.parent.mkdir(exist_ok=True)
        with new_file(backup, database) as new:
            new.replace(backup)
        for old in backups_of(path)[_DAYS_KEPT:]:
            old.unlink()


def replace_damaged(path: Path) -> str:
    """Put in a damaged save's place all that can be read of it and its backups. Return its new name."""
    names = (path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
    kept_as = next(name for name in names if not name.exists())
    with closing(_both_readings(path)) as rescued:
        for backup in backups_of(path):
            with closing(readable_rows(backup)) as rows:
                _take(rescued, rows)
        for suffix in ("", *LOG_SUFFIXES):
            with suppress(FileNotFoundError):
                shutil.copyfile(beside(path, suffix), beside(kept_as, suffix))
        _put_in_place(rescued, path)
    return kept_as.name


def join_with_log(path: Path) -> None:
    """Replace a save whose log may be another file's by the join of all that the two hold."""
    with closing(_both_readings(path)) as rescued:
        _put_in_place(rescued, path)


def _both_readings(path: Path) -> sqlite3.Connection:
    """Join what a file holds by itself with what it holds under its log."""
    rescued = empty_database()
    for with_log in (False, True):
        with closing(readable_rows(path, with_log)) as rows:
            _take(rescued, rows)
    return rescued


def _take(rescued: sqlite3.Connection, rows: sqlite3.Connection) -> None:
    """Join some rows to those rescued so far, with any settings that are still missing."""
    join(rescued, rows)
    named_values.write(rescued, named_values.read_all(rows) | named_values.read_all(rescued))


def _put_in_place(contents: sqlite3.Connection, path: Path) -> None:
    with new_file(path, contents) as new:
        # A kill in between leaves a log beside a file that has none, which the next launch sees to.
        new.replace(path)
        for suffix in ("-shm", *LOG_SUFFIXES):
            beside(path, suffix).unlink(missing_ok=True)
