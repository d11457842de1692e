"""Opening the save for writing: making it, checking it, and bringing it up to the present format."""

import os
import sqlite3
from pathlib import Path

from game.storage.backups import join_with_log
from game.storage.connections import beside, has_filled_log, open_for_writing
from game.storage.failures import DamageError, SaveError
from game.storage.files import copy_with_logs, create_save, new_file
from game.storage.formats import FORMAT_VERSION, migrate, version_of
from game.text import mark_for_translation

_PAGES_OF_LOG = 200
_HIGHEST_LIKELY_FORMAT = 999
# A check reads the whole file. In a larger one, damage is found when it is met.
_MOST_BYTES_CHECKED = 500_000
_OFFSET_OF_WRITE_VERSION = 18
_WITHOUT_LOG = b"\1"
_WITH_LOG = b"\2"
_OFFSET_OF_FORMAT = 60
_OFFSET_OF_PAGES_FOLDED_IN = 128  # nBackfillAttempted in https://sqlite.org/walformat.html
_SECONDS_TO_FOLD_LOG_IN = 3


def open_save(path: Path, seconds_to_wait: float) -> sqlite3.Connection:
    """Return a connection to a sound save. Raises SaveError, OSError or one of SQLite's errors."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        create_save(path)
    # SQLite would leave a read-only log beside a read-only file, and be blocked by it ever after.
    if not os.access(path, os.W_OK):
        raise SaveError(mark_for_translation("Not saved: the save file is read-only."))
    # SQLite would take such a file for a new one, or a read-only one. A journal may yet mend it.
    if _write_version(path) not in (_WITHOUT_LOG, _WITH_LOG) and not beside(path, "-journal").exists():
        raise DamageError("the header is damaged")
    settle_foreign_log(path)
    database = open_for_writing(path, seconds_to_wait)
    try:
        refuse_newer_format(database)
        if path.stat().st_size <= _MOST_BYTES_CHECKED:
            check_whole_file(database)
        _keep_old_format(database, path)
        # With a write-ahead log, a commit survives a kill without waiting for the disk, and blocks no reader.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_OF_LOG}")
        migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def refuse_newer_format(database: sqlite3.Connection) -> None:
    """Raise SaveError if a later release has written the file."""
    _refuse_newer(version_of(database))


def settle_foreign_log(path: Path) -> None:
    """A player may copy another save here, in play or after a kill. SQLite would lay the old log over it.

    On POSIX, reading the file drops this process's locks, so a connection to it must be closed afterwards.
    """
    if not _may_have_foreign_log(path):
        return
    version = int.from_bytes(_bytes_at(path, _OFFSET_OF_FORMAT, 4), "big")
    _refuse_newer(version)
    if copy := _copy_to_keep(path, version):
        copy_with_logs(path, copy)
    join_with_log(path)


def _refuse_newer(version: int) -> None:
    if version > _HIGHEST_LIKELY_FORMAT:
        raise DamageError("the format's number is damaged")
    if version > FORMAT_VERSION:
        raise SaveError(mark_for_translation("Not saved: the save file is from a newer version of Hanoi."))


def _may_have_foreign_log(path: Path) -> bool:
    """An export never has a log, and SQLite changes a file after its log only to fold that in."""
    if not has_filled_log(path):
        return False
    try:
        if _write_version(path) == _WITHOUT_LOG:
            return True
        if _seconds_changed_after_log(path) <= 0:
            return False
        seconds_allowed = _SECONDS_TO_FOLD_LOG_IN if _has_begun_to_fold_log_in(path) else 0
        # It is measured again, since another window may have just finished folding the log in.
        return _seconds_changed_after_log(path) > seconds_allowed and has_filled_log(path)
    except FileNotFoundError:
        return False


def _seconds_changed_after_log(path: Path) -> float:
    file = path.stat()
    return max(file.st_mtime, file.st_ctime) - beside(path, "-wal").stat().st_mtime


def _has_begun_to_fold_log_in(path: Path) -> bool:
    try:
        return any(_bytes_at(beside(path, "-shm"), _OFFSET_OF_PAGES_FOLDED_IN, 4))
    except FileNotFoundError:
        return False
    except OSError:  # Windows locks that byte for as long as a game has the save open
        return True


def _keep_old_format(database: sqlite3.Connection, path: Path) -> None:
    if copy := _copy_to_keep(path, version_of(database)):
        with new_file(copy, database) as new:
            new.replace(copy)


def _copy_to_keep(path: Path, version: int) -> Path | None:
    """Return where to keep a save that is about to be migrated, so that an older release can open it."""
    copy = path.with_name(f"format-{version}.sqlite3")
    return copy if 0 < version < FORMAT_VERSION and not copy.exists() else None


def _write_version(path: Path) -> bytes:
    """Return the byte of the header that says whether the file is used with a log."""
    return _bytes_at(path, _OFFSET_OF_WRITE_VERSION, 1)


def _bytes_at(path: Path, offset: int, count: int) -> bytes:
    with path.open("rb") as file:
        file.seek(offset)
        return file.read(count)


def check_whole_file(database: sqlite3.Connection) -> None:
    """Raise DamageError unless all of the file is sound."""
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError("the file fails its check")
