"""The SQLite file itself: opening it, its format version, and what can go wrong with it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from threading import Thread
from typing import TypeVar

import platformdirs

from game.storage.migrations import FORMAT_VERSION, MIGRATIONS
from game.text import tr

T = TypeVar("T")

# Two windows that start together both set the file up. After that, nothing ever waits for a lock.
_PATIENCE_AT_START = 0.25
_WRITES_A_CHECKPOINT = 300


class SaveError(Exception):
    """The file cannot be used just now. The message says why."""


class TransientSaveError(SaveError):
    """It is worth trying again on the very next frame."""


def default_path() -> Path:
    if folder := os.environ.get("HANOI_HOME"):
        return Path(folder).expanduser() / "progress.sqlite3"
    return platformdirs.user_data_path("hanoi", appauthor=False) / "progress.sqlite3"


class SaveFile:
    def __init__(self, path: Path, on_replaced: Callable[[], None]) -> None:
        """`on_replaced` is called when the path has come to mean another file than the one that was open."""
        self.path = path.absolute()
        self.set_aside: Path | None = None
        """Where a damaged file has been put."""
        self._on_replaced = on_replaced
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._patience = _PATIENCE_AT_START
        self._writes = 0
        self._checkpoint: Thread | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """A file that cannot be opened in the ordinary way, which writes beside it, may still be read."""
        try:
            with self._transaction("BEGIN") as database:
                return query(database)
        except SaveError:
            with suppress(sqlite3.Error), closing(self._peek(ignoring_locks=True)) as database:
                if _version(database) == FORMAT_VERSION:
                    return query(database)
            raise

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: a kill at any moment leaves all of it or none."""
        with self._transaction("BEGIN IMMEDIATE") as database:
            yield database
        self._writes += 1
        if self._writes % _WRITES_A_CHECKPOINT == 0 and not (
            self._checkpoint and self._checkpoint.is_alive()
        ):
            self._checkpoint = Thread(target=_checkpoint, args=(self.path,), name="checkpoint")
            self._checkpoint.start()

    def close(self) -> None:
        if self._checkpoint:
            self._checkpoint.join()
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with self._connect() as database:
                database.execute(begin)
                _refuse_newer_format(database)
                yield database
        except OSError as error:
            raise SaveError(tr("Not saved: the save folder cannot be written.")) from error
        except sqlite3.Error as error:
            raise self._diagnose(error) from error

    def _diagnose(self, error: sqlite3.Error) -> SaveError:
        # Python 3.10 has no error codes, so the message has to do.
        message = str(error)
        if "locked" in message:
            return TransientSaveError(tr("Not saved: another program is using the save file."))
        if "full" in message:
            return SaveError(tr("Not saved: the disk is full."))
        self.close()
        if type(error) is sqlite3.DatabaseError or message.startswith(("no such", "unsupported", "table ")):
            return self._put_aside()
        return SaveError(tr("Not saved: the save file cannot be written."))

    def _connect(self) -> sqlite3.Connection:
        if self._inode is not None and self._inode != self._present_inode():
            self._note_replaced()
        if self._connection is None:
            try:
                self._connection = self._open()
            finally:
                self._patience, self._inode = 0, self._present_inode()
        return self._connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists():
            # SQLite would leave a read-only log beside a read-only file, and be blocked by it ever after.
            if not os.access(self.path, os.W_OK):
                raise SaveError(tr("Not saved: the save file is read-only."))
            # Merely closing any other kind of connection can change the file.
            with closing(self._peek(ignoring_locks=False)) as database:
                _refuse_newer_format(database)
        database = sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)
        try:
            _prepare(database)
        except sqlite3.Error:
            database.close()
            raise
        return database

    def _peek(self, ignoring_locks: bool) -> sqlite3.Connection:
        return sqlite3.connect(
            f"{self.path.as_uri()}?mode=ro&immutable={ignoring_locks:d}", timeout=self._patience, uri=True
        )

    def _present_inode(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _put_aside(self) -> SaveError:
        """Unless another window already has, in which case the file that is there now is a good one."""
        if self._inode == self._present_inode():
            names = (self.path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
            new_path = next(name for name in names if not name.exists())
            try:
                for suffix in ("-wal", "-shm", ""):
                    if (part := Path(f"{self.path}{suffix}")).exists():
                        part.rename(f"{new_path}{suffix}")
            except OSError:
                return SaveError(tr("Not saved: the save file is damaged, and its folder cannot be written."))
            self.set_aside = new_path
        self._note_replaced()
        return TransientSaveError(tr("Not saved: the save file was damaged."))

    def _note_replaced(self) -> None:
        self.close()
        self._inode = None
        self._on_replaced()


def _checkpoint(path: Path) -> None:
    """Moving the log into the file waits for the disk, so it has a thread. If it fails, the log stays."""
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", timeout=0, uri=True)) as database,
    ):
        database.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _refuse_newer_format(database: sqlite3.Connection) -> None:
    if _version(database) > FORMAT_VERSION:
        raise SaveError(tr("Not saved: the save file is from a newer version of Hanoi."))


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _prepare(database: sqlite3.Connection) -> None:
    # One value that is not UTF-8 must cost its own row, not every query that meets it.
    database.text_factory = lambda data: data.decode(errors="replace")
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("the file fails its check")
    # With a write-ahead log, a commit survives a kill without waiting for the disk, and blocks no reader.
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute("PRAGMA wal_autocheckpoint = 0")
    database.execute("PRAGMA foreign_keys = ON")
    if _version(database) < FORMAT_VERSION:
        with database:
            database.execute("BEGIN IMMEDIATE")
            for statement in chain(*MIGRATIONS[_version(database) :]):
                database.execute(statement)
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    database.execute("PRAGMA busy_timeout = 0")
