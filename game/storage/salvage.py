"""Rescuing the rows of a damaged save. The file itself is never changed."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.storage import format_3, format_4, records
from game.storage.connections import (
    LOG_SUFFIXES,
    beside,
    create_file,
    has_log,
    open_for_reading,
    open_for_writing,
)
from game.storage.failures import DATABASE_ERRORS
from game.storage.migrations import FORMAT_VERSION, empty_database, migrate, version_of

Row = tuple[Any, ...]

_TYPES: dict[str, type] = {"INTEGER": int, "REAL": float, "TEXT": str}
_MOST_KEYS_TRIED = 200_000
_KEYS_TRIED_BLINDLY = 1000
_PAGE_COUNT_IN_HEADER = slice(28, 32)


class _Haul(NamedTuple):
    """How many rows a trial rescued, with the tables that matter most first."""

    attempts: int
    settings: int
    moves: int
    lessons: int


def salvage(path: Path, needs_room: bool = False) -> sqlite3.Connection:
    """Return a database in memory, in the present format, with every row that can still be read.

    With `needs_room`, a copy that cannot be made raises OSError, where otherwise it counts as unreadable.
    """
    database = _fullest_trial(path, needs_room)
    # The rows of formats 2 and 3 fit the tables of later ones, so a trial does not show the file's format.
    if version_of(database) >= 2:
        if _is_of_format_2(path, database):
            format_3.convert(database)
        database.execute(f"PRAGMA user_version = {max(3, version_of(database))}")
    migrate(database)
    format_4.date_old_dailies(database)
    records.rebuild(database)
    _trim_broken_histories(database)
    return database


def copy_with_logs(path: Path, copy: Path) -> None:
    """Copy a database's file, and any log that is beside it."""
    shutil.copyfile(path, copy)
    for suffix in LOG_SUFFIXES:
        with suppress(FileNotFoundError):
            shutil.copyfile(beside(path, suffix), beside(copy, suffix))


@contextmanager
def opened_without_locks(path: Path) -> Iterator[sqlite3.Connection]:
    """Open the save for reading, whoever holds it. Only one with a log is copied, as the disk may be full."""
    if has_log(path):
        with _temporary_copy(path) as copy, closing(open_for_writing(copy)) as database:
            yield database
    else:
        with closing(open_for_reading(path)) as database:
            yield database


def _fullest_trial(path: Path, needs_room: bool) -> sqlite3.Connection:
    """Read the file in several ways, and keep what the best of them gives.

    The first page says which format the file has and where its tables begin. In case that page is what is
    damaged, each format is tried, with the file's own first page and with a sound one.
    """
    trials = []
    newest_first = range(FORMAT_VERSION, 0, -1)
    for version, with_sound_first_page in product(newest_first, (False, True)):
        trial = empty_database(version)
        trials.append(trial)
        if with_sound_first_page:
            opened = _opened_with_first_page_of(version, path)
        else:
            opened = opened_without_locks(path)
        try:
            with suppress(*DATABASE_ERRORS), opened as source:
                _copy_rows(source, trial)
        except OSError:
            if needs_room:
                raise
        haul = _haul_of(trial)
        if haul.attempts and haul.settings and haul.moves:
            break
    fullest = max(trials, key=_haul_of)
    for trial in trials:
        if trial is not fullest:
            trial.close()
    return fullest


def _is_of_format_2(path: Path, rescued: sqlite3.Connection) -> bool:
    """Tell format 2 from the later ones. In doubt it is 2, which can cost nobody a star."""
    if format_3.has_converted_records(rescued):
        return False
    with suppress(OSError, *DATABASE_ERRORS), opened_without_locks(path) as source:
        if 3 <= version_of(source) <= FORMAT_VERSION:
            return False
    return True


@contextmanager
def _temporary_copy(path: Path) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        copy_with_logs(path, copy)
        yield copy


@contextmanager
def _opened_with_first_page_of(version: int, path: Path) -> Iterator[sqlite3.Connection]:
    with _temporary_copy(path) as copy:
        page = _sound_first_page(version, scratch=copy.with_name("empty"))
        with copy.open("r+b") as file:
            file.write(page)
        with closing(open_for_writing(copy)) as database:
            yield database


def _sound_first_page(version: int, scratch: Path) -> bytearray:
    with closing(empty_database(version)) as empty, closing(create_file(scratch)) as file:
        empty.backup(file)
        (page_size,) = file.execute("PRAGMA page_size").fetchone()
    page = bytearray(scratch.read_bytes()[:page_size])
    page[_PAGE_COUNT_IN_HEADER] = bytes(4)  # with no count of pages, SQLite goes by the file's size
    return page


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    source.execute("PRAGMA writable_schema = ON")  # which forgives a bad schema or a short file
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"
    for (table,) in target.execute(query).fetchall():
        types = _column_types(target, table)
        rows = _readable_rows(source, table, columns=list(types))
        sound_rows = [row for row in rows if all(map(isinstance, row, types.values()))]
        slots = ", ".join("?" for _ in types)
        target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({slots})", sound_rows)


def _column_types(database: sqlite3.Connection, table: str) -> dict[str, tuple[type, ...]]:
    """Return the Python types that each column may hold."""
    types: dict[str, tuple[type, ...]] = {}
    for _, name, kind, is_required, _, is_key in database.execute(f"PRAGMA table_info({table})"):
        if is_required or is_key:
            types[name] = (_TYPES[kind],)
        else:
            types[name] = (_TYPES[kind], type(None))
    return types


def _readable_rows(source: sqlite3.Connection, table: str, columns: list[str]) -> list[Row]:
    """Read a table. A bad page ends a scan, so it is then read from its other end, and then key by key."""
    select = f"SELECT {', '.join(columns)} FROM {table}"
    key = columns[0]
    from_start, is_whole = _scan(source, f"{select} ORDER BY {key}")
    if is_whole:
        return from_start
    from_end, _ = _scan(source, f"{select} ORDER BY {key} DESC")
    rows = from_start + from_end
    for missing_key in _keys_between(from_start, from_end):
        found, _ = _scan(source, f"{select} WHERE {key} = ?", missing_key)
        rows += found
    return rows


def _scan(source: sqlite3.Connection, query: str, *values: int) -> tuple[list[Row], bool]:
    """Return the rows that come before any error, and whether that is all of them."""
    rows: list[Row] = []
    try:
        rows.extend(source.execute(query, values))
    except DATABASE_ERRORS:
        return rows, False
    return rows, True


def _keys_between(from_start: list[Row], from_end: list[Row]) -> range:
    """Return the keys that neither scan reached, if the table's keys are numbers."""
    if not from_start and not from_end:
        return range(0)
    low = _last_key(from_start)
    high = _last_key(from_end)
    if not isinstance(low, int) or not isinstance(high, int):
        return range(0)
    if high <= low:
        return range(low, low + _KEYS_TRIED_BLINDLY)
    return range(low, min(high + 1, low + _MOST_KEYS_TRIED))


def _last_key(rows: list[Row]) -> object:
    if not rows:
        return 0
    key, *_ = rows[-1]
    return key


def _haul_of(database: sqlite3.Connection) -> _Haul:
    counts = []
    for table in _Haul._fields:
        (count,) = database.execute(f"SELECT count(*) FROM {table}").fetchone()
        counts.append(count)
    return _Haul(*counts)


def _trim_broken_histories(database: sqlite3.Connection) -> None:
    """Cut each unfinished attempt at its first missing move, and delete what belongs to no attempt."""
    for (row_id,) in database.execute("SELECT id FROM attempts WHERE NOT won").fetchall():
        rows = database.execute("SELECT number FROM moves WHERE attempt = ?", (row_id,))
        numbers = {number for (number,) in rows}
        unbroken = 0
        while unbroken + 1 in numbers:
            unbroken += 1
        database.execute("DELETE FROM moves WHERE attempt = ? AND number > ?", (row_id, unbroken))
        database.execute("UPDATE attempts SET cursor = min(cursor, ?) WHERE id = ?", (unbroken, row_id))
    for table in ("moves", "hints"):
        database.execute(f"DELETE FROM {table} WHERE attempt NOT IN (SELECT id FROM attempts)")
