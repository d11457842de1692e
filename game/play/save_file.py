"""The SQLite file itself: opening it, its format version, and what can go wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

FORMAT_VERSION = 1

_SCHEMA = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        puzzle TEXT NOT NULL,
        revision INTEGER NOT NULL,
        won INTEGER NOT NULL,
        day TEXT,
        moves INTEGER NOT NULL,
        seconds REAL NOT NULL,
        undos INTEGER NOT NULL,
        watched INTEGER NOT NULL,
        mapped INTEGER NOT NULL,
        replaces INTEGER
    )""",
    "CREATE INDEX attempts_by_puzzle ON attempts (puzzle)",
    """CREATE TABLE moves (
        attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (attempt, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE hints (
        attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        position TEXT NOT NULL,
        PRIMARY KEY (attempt, position)
    ) WITHOUT ROWID""",
    "CREATE TABLE lessons (id TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
)

# Two windows that start together both set the file up. After that, nothing ever waits for a lock.
_PATIENCE_AT_START = 0.25


class SaveError(Exception):
    """The file cannot be used just now. The message says why."""


class BusyError(SaveError):
    """Another window is writing."""


def default_path() -> Path:
    if folder := os.environ.get("HANOI_HOME"):
        return Path(folder).expanduser() / "progress.sqlite3"
    import platformdirs

    return platformdirs.user_data_path("hanoi", appauthor=False) / "progress.sqlite3"


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.set_aside: list[Path] = []
        """Where damaged files have been put."""
        self._connection: sqlite3.Connection | None = None
        self._patience = _PATIENCE_AT_START

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explaining_failure(), self._connect() as database:
            database.execute("BEGIN")
            yield database

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: a kill at any moment leaves all of it or none."""
        with self._explaining_failure(), self._connect() as database:
            database.execute("BEGIN IMMEDIATE")
            yield database

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveError("the save folder cannot be written") from error
        except sqlite3.Error as error:
            # Python 3.10 has no error codes, so the message has to do.
            message = str(error)
            if "locked" in message:
                raise BusyError("another program is using the save file") from error
            if "full" in message:
                raise SaveError("the disk is full") from error
            if type(error) is sqlite3.DatabaseError or message.startswith(
                ("no such", "unsupported", "table ")
            ):
                self._put_aside()
                raise BusyError("the save file was damaged") from error
            self.close()
            raise SaveError("the save file cannot be written") from error

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            patience, self._patience = self._patience, 0
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._refuse_newer_format(patience)
            database = sqlite3.connect(self.path, timeout=patience, isolation_level=None)
            try:
                _prepare(database)
            except sqlite3.Error:
                database.close()
                raise
            self._connection = database
        return self._connection

    def _refuse_newer_format(self, patience: float) -> None:
        """Looks through a read-only connection, because merely closing any other can change the file."""
        if self.path.exists():
            with closing(
                sqlite3.connect(f"{self.path.as_uri()}?mode=ro", timeout=patience, uri=True)
            ) as peek:
                if _version(peek) > FORMAT_VERSION:
                    raise SaveError("the save file is from a newer version of Hanoi")

    def _put_aside(self) -> None:
        self.close()
        names = (self.path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
        new_path = next(name for name in names if not name.exists())
        try:
            for suffix in ("-wal", "-shm", ""):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{new_path}{suffix}")
        except OSError as error:
            raise SaveError("the save file is damaged, and its folder cannot be written") from error
        self.set_aside.append(new_path)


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
    database.execute("PRAGMA foreign_keys = ON")
    if _version(database) < FORMAT_VERSION:
        with database:
            database.execute("BEGIN IMMEDIATE")
            if _version(database) < FORMAT_VERSION:
                for statement in _SCHEMA:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    database.execute("PRAGMA busy_timeout = 0")
