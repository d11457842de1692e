"""Reading a save file that cannot be opened in the ordinary way. The file itself is never changed."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from game.storage import records
from game.storage.migrations import FORMAT_VERSION, connect, empty_database, migrate

LOGS = ("-wal", "-journal")
# Python raises the last two where SQLite quotes a bad byte, or believes a damaged length.
_FAILURES = (sqlite3.Error, OverflowError, UnicodeDecodeError, MemoryError)
_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}
_MOST_IDS_TRIED = 200_000


def salvage(path: Path, needs_room: bool = False) -> sqlite3.Connection:
    """A database in memory, in the present format, with every row that can still be read.

    The first page says which format the file has and where its tables begin. In case that page is what is
    damaged, each format is tried, with the file's own first page and with a sound one. The fullest wins.
    With `needs_room`, a copy that cannot be made raises OSError, where otherwise it counts as unreadable.
    """
    trials, forgiven = [], _FAILURES if needs_room else (OSError, *_FAILURES)
    for version, new_first_page in product(range(FORMAT_VERSION, 0, -1), (False, True)):
        trials.append(empty_database(version))
        with suppress(*forgiven), _copy_of(path, version if new_first_page else None) as source:
            source.execute("PRAGMA writable_schema = ON")  # which forgives a bad schema or a short file
            _copy_rows(source, trials[-1])
        if all(_fullness(trials[-1])[:3]):
            break
    trials.sort(key=_fullness, reverse=True)
    best, *rest = trials
    for trial in rest:
        trial.close()
    migrate(best)
    records.rebuild(best)
    _trim_broken_histories(best)
    return best


@contextmanager
def _copy_of(path: Path, with_first_page_of: int | None) -> Iterator[sqlite3.Connection]:
    if not with_first_page_of and not any(Path(f"{path}{log}").exists() for log in LOGS):
        # No copy is needed, which matters when the disk is full.
        # SQLite rejects what `as_uri` makes of a network path, so the name is quoted whole.
        with closing(connect(f"file:{quote(bytes(path), safe='')}?immutable=1", uri=True)) as database:
            yield database
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        for part in ("", *LOGS):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{part}", f"{copy}{part}")
        if with_first_page_of:
            with copy.open("r+b") as file:
                file.write(_first_page(with_first_page_of, Path(folder) / "empty"))
        with closing(connect(str(copy))) as database:
            yield database


def _first_page(version: int, scratch: Path) -> bytes:
    with closing(empty_database(version)) as empty, closing(connect(str(scratch))) as file:
        empty.backup(file)
        (size,) = file.execute("PRAGMA page_size").fetchone()
    page = scratch.read_bytes()[:size]
    return page[:28] + bytes(4) + page[32:]  # with no count of pages, SQLite goes by the file's size


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    tables = target.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    for (table,) in sorted(tables):
        columns = target.execute(f"PRAGMA table_info({table})").fetchall()
        types = [
            _TYPES[kind] | (_TYPES[kind] if required or key else None)
            for *_, kind, required, _, key in columns
        ]
        rows = _readable_rows(source, table, [name for _, name, *_ in columns])
        sound = [row for row in rows if all(map(isinstance, row, types))]
        target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})", sound)


def _readable_rows(source: sqlite3.Connection, table: str, columns: list[str]) -> list[Any]:
    """A bad page ends a scan. So the table is then read from its other end, and then key by key."""
    rows: list[Any] = []

    def read(clause: str, values: Iterable[int] = ()) -> bool:
        with suppress(*_FAILURES):
            rows.extend(source.execute(f"SELECT {', '.join(columns)} FROM {table} {clause}", tuple(values)))
            return True
        return False

    key = columns[0]
    if not read(f"ORDER BY {key}"):
        reached = rows[-1][0] if rows else 0
        read(f"ORDER BY {key} DESC")
        if rows and isinstance(reached, int) and isinstance(last := rows[-1][0], int):
            for wanted in range(reached, last + 1 if last > reached else reached + 1000)[:_MOST_IDS_TRIED]:
                read(f"WHERE {key} = ?", [wanted])
    return rows


def _fullness(database: sqlite3.Connection) -> list[int]:
    tables = ("attempts", "settings", "moves", "lessons")
    return [database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]


def _trim_broken_histories(database: sqlite3.Connection) -> None:
    """An unfinished attempt keeps its moves up to the first that is missing."""
    for (attempt,) in database.execute("SELECT id FROM attempts WHERE NOT won").fetchall():
        numbers = {n for (n,) in database.execute("SELECT number FROM moves WHERE attempt = ?", (attempt,))}
        whole = min(set(range(1, len(numbers) + 2)) - numbers) - 1
        database.execute("DELETE FROM moves WHERE attempt = ? AND number > ?", (attempt, whole))
        database.execute("UPDATE attempts SET cursor = min(cursor, ?) WHERE id = ?", (whole, attempt))
    for table in ("moves", "hints"):
        database.execute(f"DELETE FROM {table} WHERE attempt NOT IN (SELECT id FROM attempts)")
