"""The SQLite file itself: opening it, its transactions, and noticing what others do to it.

What deals with a file that has failed is imported only when one does, which keeps the launch short.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.storage.connections import beside, open_for_writing
from game.storage.failures import (
    DamageError,
    SaveError,
    StalledSaveError,
    TransientSaveError,
    failure_for,
    means_busy,
    means_damage,
)
from game.storage.files import create_save, inode_of, write_over
from game.storage.migrations import FORMAT_VERSION, empty_database, migrate, version_of
from game.text import mark_for_translation

if TYPE_CHECKING:
    from game.storage.stand_in import StandIn

T = TypeVar("T")

# Two windows that start together both set the file up. After that, nothing ever waits for a lock.
_SECONDS_TO_WAIT_AT_START = 0.25
_PAGES_OF_LOG = 200
_MOST_BYTES_OF_LOG = 1_000_000
_HIGHEST_LIKELY_FORMAT = 999
# A check reads the whole file. In a larger one, damage is found when it is met.
_MOST_BYTES_CHECKED = 500_000
_OFFSET_OF_WRITE_VERSION = 18
_WRITE_VERSIONS = (b"\1", b"\2")


class SaveFile:
    """One window's connection to the save. It is opened on first use, and again after any failure."""

    def __init__(self, path: Path, on_replaced: Callable[[], None]) -> None:
        """`on_replaced` is called when the path has come to hold another database than before."""
        self.path = path.absolute()
        self.failure: SaveError | None = None
        """What last went wrong, until a write succeeds."""
        self.kept_as: str | None = None
        """The name of the damaged file, once one has been replaced."""
        self.writes = 0
        """How many times this connection has changed the file."""
        self._on_replaced = on_replaced
        self._connection: sqlite3.Connection | None = None
        self._stand_in: StandIn | None = None
        self._seconds_to_wait = _SECONDS_TO_WAIT_AT_START
        self._inode: int | None = None
        self._schema_version: int | None = None
        self._data_version_seen: int | None = None

    @property
    def is_worth_trying(self) -> bool:
        """Whether the file works, or may well work by now."""
        return self.failure is None or isinstance(self.failure, TransientSaveError)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query, on a stand-in if the file cannot be used. Never raises because of the file."""
        for _ in range(2):  # the first try may be the one that meets damage, and mends it
            if self.is_worth_trying:
                with suppress(SaveError), self._transaction("BEGIN") as database:
                    return query(database)
        # On POSIX, closing any other handle on the file would silently drop this connection's locks.
        self._disconnect()
        if self._stand_in is None:
            from game.storage.stand_in import StandIn

            self._stand_in = StandIn(self.path)
        is_stalled = isinstance(self.failure, StalledSaveError)
        return self._stand_in.read(query, locks_work=not is_stalled)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Open one transaction: a kill at any moment leaves all of it or none. Raises SaveError."""
        with self._transaction("BEGIN IMMEDIATE") as database:
            yield database
        self.writes += 1
        self.failure = None
        self._close_stand_in()

    def has_changed(self) -> bool:
        """Return whether anyone else may have written since `mark_seen`. It takes a few microseconds."""
        try:
            if self._data_version() == self._data_version_seen:
                return False
            with self._transaction("BEGIN"):  # which notices a file that was written over
                return True
        except SaveError:
            return False

    def mark_seen(self) -> None:
        """Note that all that is in the file by now is about to be read afresh."""
        with suppress(SaveError):
            self._data_version_seen = self._data_version()

    def erase(self, then: Callable[[sqlite3.Connection], None]) -> None:
        """Erase all but the settings table, and run `then`, as one transaction. Raises SaveError.

        An empty database is copied over the file, which is quick however large that is.
        """
        with closing(empty_database()) as empty:
            with self._transaction("BEGIN IMMEDIATE") as database:
                # The sequence is kept so that no other window takes a new attempt for its old one.
                for table in ("settings", "sqlite_sequence"):
                    rows = database.execute(f"SELECT * FROM {table}")
                    empty.execute(f"DELETE FROM {table}")
                    empty.executemany(f"INSERT INTO {table} VALUES (?, ?)", rows)
            then(empty)
            with self._diagnosing():
                write_over(database, empty)
        self.writes += 1
        self._close_stand_in()
        with suppress(sqlite3.Error):
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Let go of the file."""
        self._disconnect()
        self._close_stand_in()

    def _close_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()

    def _data_version(self) -> int:
        """Return SQLite's number that changes whenever another connection commits."""
        with self._diagnosing():
            return _pragma(self._connect(), "data_version")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._diagnosing(), self._connect() as database:
            database.execute(begin)
            _refuse_newer_format(database)
            self._notice_if_written_over(database)
            yield database

    def _notice_if_written_over(self, database: sqlite3.Connection) -> None:
        before = self._schema_version
        self._schema_version = _pragma(database, "schema_version")
        if before is not None and before != self._schema_version:
            self._on_replaced()

    @contextmanager
    def _diagnosing(self) -> Iterator[None]:
        """Turn whatever goes wrong with the file into a SaveError, and remember it."""
        try:
            yield
        except SaveError as failure:
            self.failure = failure
            raise
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            self.failure = self._recover_from(error)
            raise self.failure from error

    def _recover_from(self, error: Exception) -> SaveError:
        if not means_busy(error):
            self._disconnect()  # which also folds the log into the file, and gives its space back
        if not means_damage(error):
            return failure_for(error)
        from game.storage.repair import replace_damaged_save

        try:
            kept_as = replace_damaged_save(self.path, self._inode)
        except SaveError as failure:
            return failure
        if kept_as:
            self.kept_as = kept_as
        self._note_replaced()
        return TransientSaveError(mark_for_translation("Not saved: the save file was damaged."))

    def _connect(self) -> sqlite3.Connection:
        if self._inode is not None and self._inode != inode_of(self.path):
            self._note_replaced()
        if self._connection is None:
            try:
                self._connection = _open(self.path, self._seconds_to_wait)
            finally:
                self._seconds_to_wait = 0
                self._inode = inode_of(self.path)
        return self._connection

    def _note_replaced(self) -> None:
        self.close()
        self._inode = None
        self._schema_version = None
        self._on_replaced()

    def _disconnect(self) -> None:
        self._data_version_seen = None  # the number means nothing to another connection
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def _open(path: Path, seconds_to_wait: float) -> sqlite3.Connection:
    """Open the save in the present format, and create it if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        create_save(path)
    # SQLite would leave a read-only log beside a read-only file, and be blocked by it ever after.
    if not os.access(path, os.W_OK):
        raise SaveError(mark_for_translation("Not saved: the save file is read-only."))
    if not beside(path, "-journal").exists():  # which may yet mend the header
        _check_header(path)
    database = open_for_writing(path, seconds_to_wait)
    try:
        _refuse_newer_format(database)
        if path.stat().st_size <= _MOST_BYTES_CHECKED:
            _check_whole_file(database)
        _prepare(database)
    except BaseException:
        database.close()
        raise
    return database


def _check_header(path: Path) -> None:
    """Find the damage that SQLite would take for a new file, or for one that it may not write."""
    with path.open("rb") as file:
        file.seek(_OFFSET_OF_WRITE_VERSION)
        write_version = file.read(1)
    if write_version not in _WRITE_VERSIONS:
        raise DamageError("the header is damaged")


def _check_whole_file(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError("the file fails its check")


def _refuse_newer_format(database: sqlite3.Connection) -> None:
    version = version_of(database)
    if version > _HIGHEST_LIKELY_FORMAT:
        raise DamageError("the format's number is damaged")
    if version > FORMAT_VERSION:
        raise SaveError(mark_for_translation("Not saved: the save file is from a newer version of Hanoi."))


def _prepare(database: sqlite3.Connection) -> None:
    # With a write-ahead log, a commit survives a kill without waiting for the disk, and blocks no reader.
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_OF_LOG}")
    database.execute(f"PRAGMA journal_size_limit = {_MOST_BYTES_OF_LOG}")
    migrate(database)
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA busy_timeout = 0")


def _pragma(database: sqlite3.Connection, name: str) -> int:
    (number,) = database.execute(f"PRAGMA {name}").fetchone()
    return int(number)
