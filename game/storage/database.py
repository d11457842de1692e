"""The SQLite file itself: opening it, and what can go wrong with it."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.storage.migrations import FORMAT_VERSION, connect, empty_database, migrate, version_of
from game.storage.salvage import LOGS, salvage
from game.text import mark_for_translation

T = TypeVar("T")

# Two windows that start together both set the file up. After that, nothing ever waits for a lock.
_PATIENCE_AT_START = 0.25
_PAGES_OF_LOG = 200
_HIGHEST_LIKELY_FORMAT = 999
# A check reads the whole file. In a larger one, damage is found when it is met.
_MOST_BYTES_CHECKED = 500_000
_IN_USE = mark_for_translation("Not saved: another program is using the save file.")


class SaveError(Exception):
    """The file cannot be used just now. The message says why, and goes through `tr` when it is shown."""


class TransientSaveError(SaveError):
    """It is worth trying again on the very next frame."""


class SaveFile:
    def __init__(self, path: Path, on_replaced: Callable[[], None]) -> None:
        """`on_replaced` is called when the path has come to hold another database than before."""
        self.path = path.absolute()
        self.kept_as: str | None = None
        """The name of the damaged file, once one has been replaced."""
        self._on_replaced = on_replaced
        self._connection: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._schema: int | None = None
        self._patience = _PATIENCE_AT_START

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """While the file cannot be used, the answer comes from a copy in memory."""
        for _ in range(2):  # the first try may be the one that meets damage, and mends it
            with suppress(SaveError), self._transaction("BEGIN") as database:
                return query(database)
        self._stand_in = self._stand_in or salvage(self.path)
        return query(self._stand_in)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: a kill at any moment leaves all of it or none."""
        with self._transaction("BEGIN IMMEDIATE") as database:
            yield database
        self._drop_stand_in()

    def erase(self, keeping: str) -> None:
        """Copies an empty database over the file, which is quick however large that is."""
        with closing(empty_database()) as empty:
            with self._transaction("BEGIN IMMEDIATE") as database:
                for table in (keeping, "sqlite_sequence"):
                    empty.execute(f"DELETE FROM {table}")
                    empty.executemany(
                        f"INSERT INTO {table} VALUES (?, ?)", database.execute(f"SELECT * FROM {table}")
                    )
            with self._diagnosing():
                empty.backup(database, progress=_refuse_to_wait)
        with suppress(sqlite3.Error):
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._disconnect()
        self._drop_stand_in()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._diagnosing(), self._connect() as database:
            database.execute(begin)
            _refuse_newer_format(database)
            before, (self._schema,) = self._schema, database.execute("PRAGMA schema_version").fetchone()
            if before not in (None, self._schema):  # it has been written over
                self._on_replaced()
            yield database

    @contextmanager
    def _diagnosing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveError(mark_for_translation("Not saved: the save folder cannot be written.")) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            message = str(error)  # Python 3.10 has no error codes
            if "is locked" in message:
                raise TransientSaveError(_IN_USE) from error
            self._disconnect()  # which also folds the log into the file, and gives its space back
            if "disk is full" in message:
                raise SaveError(mark_for_translation("Not saved: the disk is full.")) from error
            if message.startswith(("unable to open", "disk I/O", "attempt to write a readonly")):
                raise SaveError(
                    mark_for_translation("Not saved: the save file cannot be written.")
                ) from error
            self._replace_damaged_file()
            raise TransientSaveError(mark_for_translation("Not saved: the save file was damaged.")) from error

    def _connect(self) -> sqlite3.Connection:
        if self._inode not in (None, self._present_inode()):
            self._note_replaced()
        if self._connection is None:
            try:
                self._connection = self._open()
            finally:
                self._patience, self._inode = 0, self._present_inode()
        return self._connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self._create()
        # SQLite would leave a read-only log beside a read-only file, and be blocked by it ever after.
        if not os.access(self.path, os.W_OK):
            raise SaveError(mark_for_translation("Not saved: the save file is read-only."))
        if not Path(f"{self.path}-journal").exists():  # which may yet mend it
            _check_header(self.path)
        database = connect(str(self.path), timeout=self._patience)
        try:
            _prepare(database, check=self.path.stat().st_size <= _MOST_BYTES_CHECKED)
        except BaseException:
            database.close()
            raise
        return database

    def _create(self) -> None:
        """The file appears whole, so that an empty one always means damage."""
        with closing(empty_database()) as empty, self._new_file(empty) as new:
            try:
                os.link(new, self.path)  # unlike a rename, it leaves another window's new file alone
            except OSError:
                if not self.path.exists():
                    new.rename(self.path)

    @contextmanager
    def _new_file(self, contents: sqlite3.Connection) -> Iterator[Path]:
        new = Path(f"{self.path}-{os.getpid()}")
        try:
            with closing(connect(str(new))) as database:
                contents.backup(database)
            yield new
        finally:
            new.unlink(missing_ok=True)

    def _present_inode(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _replace_damaged_file(self) -> None:
        """Unless another window already has. The new file takes its place in one step, once it is whole."""
        names = (self.path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
        kept = next(name for name in names if not name.exists())
        try:
            with closing(connect(str(self.path), timeout=0)) as lock:
                if self._inode == self._present_inode():
                    _keep_writers_out(lock, self.path)
                    with closing(salvage(self.path, needs_room=True)) as saved, self._new_file(saved) as new:
                        if self._inode == self._present_inode():
                            self._swap(new, kept, lock)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                kept.unlink()
            raise SaveError(
                mark_for_translation("Not saved: the save file is damaged, and cannot be replaced.")
            ) from error
        self._note_replaced()

    def _swap(self, new: Path, kept: Path, lock: sqlite3.Connection) -> None:
        for part in ("", *LOGS):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{self.path}{part}", f"{kept}{part}")
        lock.close()
        try:
            for part in (*LOGS, "-shm"):
                Path(f"{self.path}{part}").unlink(missing_ok=True)
            new.replace(self.path)
        except PermissionError:  # on Windows, a file that another window has open can only be written over
            with closing(connect(str(new))) as source, closing(connect(str(self.path), timeout=0)) as target:
                source.backup(target, progress=_refuse_to_wait)
        self.kept_as = kept.name

    def _note_replaced(self) -> None:
        self.close()
        self._inode = self._schema = None
        self._on_replaced()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None


def _keep_writers_out(lock: sqlite3.Connection, path: Path) -> None:
    """Only a file with a log can be open in another window. One too damaged to lock cannot be written."""
    try:
        if Path(f"{path}-wal").exists() and path.stat().st_size > 1:
            lock.execute("BEGIN IMMEDIATE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if "is locked" in str(error):
            raise TransientSaveError(_IN_USE) from error


def _check_header(path: Path) -> None:
    """SQLite takes a byte or none for a new file, and a wrong 19th byte for a file that it may not write."""
    with path.open("rb") as file:
        if file.read(19)[18:] not in (b"\1", b"\2"):
            raise sqlite3.DatabaseError("the header is damaged")


def _refuse_to_wait(status: int, remaining: int, total: int) -> None:
    """Left to itself, a backup sleeps for as long as another program holds the file."""
    if status in (5, 6):  # SQLITE_BUSY and SQLITE_LOCKED
        raise sqlite3.OperationalError("database is locked")


def _refuse_newer_format(database: sqlite3.Connection) -> None:
    if version_of(database) > _HIGHEST_LIKELY_FORMAT:
        raise sqlite3.DatabaseError("the format's number is damaged")
    if version_of(database) > FORMAT_VERSION:
        raise SaveError(mark_for_translation("Not saved: the save file is from a newer version of Hanoi."))


def _prepare(database: sqlite3.Connection, check: bool) -> None:
    _refuse_newer_format(database)
    if check and database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("the file fails its check")
    # With a write-ahead log, a commit survives a kill without waiting for the disk, and blocks no reader.
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_OF_LOG}")
    database.execute(f"PRAGMA journal_size_limit = {_PAGES_OF_LOG * 5000}")
    migrate(database)
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA busy_timeout = 0")
