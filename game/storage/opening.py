"""Opening the save for writing: making it, checking it, and bringing it up to the present format."""

import os
import sqlite3
from pathlib import Path

from game.storage.connections import beside, open_for_writing
from game.storage.failures import DamageError, SaveError
from game.storage.files import create_save, new_file
from game.storage.formats import FORMAT_VERSION, migrate, version_of
from game.text import mark_for_translation

_PAGES_OF_LOG = 200
_HIGHEST_LIKELY_FORMAT = 999
# A check reads the whole file. In a larger one, damage is found when it is met.
_MOST_BYTES_CHECKED = 500_000
_OFFSET_OF_WRITE_VERSION = 18
_WITHOUT_LOG = b"\1"
_WITH_LOG = b"\2"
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
    if _may_have_foreign_log(path):
        from game.storage.backups import join_with_log  # an ordinary launch does without it

        join_with_log(path)
    database = open_for_writing(path, seconds_to_wait)
    try:
        refuse_newer_format(database)
        if path.stat().st_size <= _MOST_BYTES_CHECKED:
            _check_whole_file(database)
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
    version = version_of(database)
    if version > _HIGHEST_LIKELY_FORMAT:
        raise DamageError("the format's number is damaged")
    if version > FORMAT_VERSION:
        raise SaveError(mark_for_translation("Not saved: the save file is from a newer version of Hanoi."))


def _may_have_foreign_log(path: Path) -> bool:
    """After a kill, a player may copy another save here. SQLite would lay the old one's log over it.

    An export never has a log, and the game folds its own log into the file soon after writing it.
    """
    log = beside(path, "-wal")
    if not log.exists() or not log.stat().st_size:
        return False
    changed_after_log = max(path.stat().st_mtime, path.stat().st_ctime) - log.stat().st_mtime
    return _write_version(path) == _WITHOUT_LOG or changed_after_log > _SECONDS_TO_FOLD_LOG_IN


def _keep_old_format(database: sqlite3.Connection, path: Path) -> None:
    """Keep a copy of a save that is about to be migrated, which an older release can still open."""
    version = version_of(database)
    copy = path.with_name(f"format-{version}.sqlite3")
    if 0 < version < FORMAT_VERSION and not copy.exists():
        with new_file(copy, database) as new:
            new.replace(copy)


def _write_version(path: Path) -> bytes:
    """Return the byte of the header that says whether the file is used with a log."""
    with path.open("rb") as file:
        file.seek(_OFFSET_OF_WRITE_VERSION)
        return file.read(1)


def _check_whole_file(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError("the file fails its check")
