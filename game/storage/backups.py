"""Copies of the save: one for each of the last few days, and what is made of them after damage."""

import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from datetime import date
from itertools import count
from pathlib import Path

from game.storage import named_values
from game.storage.connections import LOG_SUFFIXES, beside, open_for_writing
from game.storage.failures import DATABASE_ERRORS, means_busy
from game.storage.files import copy_with_logs, delete_with_logs, new_file, write_over
from game.storage.formats import empty_database
from game.storage.joining import join
from game.storage.other_saves import readable_rows

_DAYS_KEPT = 3


def backups_of(path: Path) -> list[Path]:
    """Return a save's backups, the newest first."""
    return sorted((path.parent / "backups").glob("*.sqlite3"), reverse=True)


def backup_on(day: date, path: Path) -> Path:
    """Return where a save's backup of a day belongs."""
    return path.parent / "backups" / f"{day}.sqlite3"


def back_up(database: sqlite3.Connection, path: Path, today: date) -> None:
    """Make today's backup, and delete the oldest. A full disk goes without."""
    backup = backup_on(today, path)
    with suppress(OSError, *DATABASE_ERRORS):
        backup.parent.mkdir(exist_ok=True)
        with new_file(backup, database) as new:
            new.replace(backup)
        others = [other for other in backups_of(path) if other != backup]  # a wrong clock may date them later
        for old in others[_DAYS_KEPT - 1 :]:
            old.unlink()


def replace_damaged(path: Path) -> str:
    """Put in a damaged save's place all that can be read of it and its backups. Return its new name."""
    names = (path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
    kept_as = next(name for name in names if not name.exists())
    try:
        with closing(empty_database()) as rescued, ExitStack() as lock:
            _hold_off_other_writers(path, lock)
            copy_with_logs(path, kept_as)
            _take_both_readings(rescued, kept_as)
            for backup in backups_of(path):
                with suppress(PermissionError), closing(readable_rows(backup)) as rows:
                    _take(rescued, rows)
            if sys.platform == "win32":  # which replaces no open file
                lock.close()
            _put_in_place(rescued, path)
    except (OSError, *DATABASE_ERRORS):
        delete_with_logs(kept_as)  # or each try would leave another
        raise
    return kept_as.name


def join_with_log(path: Path) -> None:
    """Replace a save whose log may be another file's by the join of all that the two hold."""
    with closing(empty_database()) as rescued:
        _take_both_readings(rescued, path)
        _put_in_place(rescued, path)


def _hold_off_other_writers(path: Path, lock: ExitStack) -> None:
    """What another window wrote during a rescue would go with the old file, so it must wait in memory."""
    # Without an index no window has the file open. SQLite would delete the log of an empty file.
    if not beside(path, "-shm").exists() or not path.stat().st_size:
        return
    try:
        lock.enter_context(closing(open_for_writing(path))).execute("BEGIN IMMEDIATE")
    except DATABASE_ERRORS as error:  # if it is too damaged to lock, nobody can write to it
        if means_busy(error):
            raise


def _take_both_readings(rescued: sqlite3.Connection, path: Path) -> None:
    """Join what a file holds under its log, and what it holds by itself."""
    for with_log in (True, False):
        with closing(readable_rows(path, with_log)) as rows:
            _take(rescued, rows)


def _take(rescued: sqlite3.Connection, rows: sqlite3.Connection) -> None:
    """Join some rows to those rescued so far, with any settings that are still missing."""
    join(rescued, rows)
    named_values.write(rescued, named_values.read_all(rows) | named_values.read_all(rescued))


def _put_in_place(contents: sqlite3.Connection, path: Path) -> None:
    with new_file(path, contents) as new:
        try:
            new.replace(path)
        except PermissionError:  # Windows replaces no file that another window has open
            with closing(open_for_writing(path)) as database:
                write_over(database, contents)
            return
        # A kill here leaves a log beside a file that has none, which the next launch sees to.
        for suffix in ("-shm", *LOG_SUFFIXES):
            beside(path, suffix).unlink(missing_ok=True)
