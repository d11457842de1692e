"""Reading a file that may hold anything: an import, a backup, or a damaged save. It is never changed.

Rows are copied into tables of our own making, so no view or trigger of the file's is ever run.
"""

import os
import shutil
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.storage.connections import beside, open_for_writing
from game.storage.failures import DATABASE_ERRORS, DamageError, means_damage
from game.storage.formats import FORMAT_VERSION, empty_database, migrate, version_of
from game.storage.transfer_errors import RefusedFileError
from game.text import mark_for_translation, tr

MOST_MEGABYTES = 100
"""The size of the largest file that is imported. `page/files.js` knows it too."""

_BYTES_IN_MEGABYTE = 1_000_000
_SQLITE_HEADER = b"SQLite format 3\0"
_TABLES_OF_A_SAVE = ({"attempts", "moves"}, {"games", "records"})
"""Those of the old formats, and those of the present one."""
_LAST_OLD_FORMAT = 4
_FOREIGN = mark_for_translation("That file is not a Hanoi save.")


def safe_copy(path: Path) -> sqlite3.Connection:
    """Return a database in memory, in the present format, with the file's rows. Raises RefusedFileError."""
    try:
        path = Path(os.path.realpath(path))  # a save's log lies beside the save, and not beside a link to it
        _check_outside(path)
        with TemporaryDirectory() as folder:
            return _read(_copy_with_log(path, Path(folder)))
    except (FileNotFoundError, NotADirectoryError) as error:
        raise RefusedFileError(tr("There is no such file.")) from error
    except OSError as error:
        raise RefusedFileError(tr("That file cannot be read.")) from error
    except DATABASE_ERRORS as error:
        raise RefusedFileError(tr("That file is damaged. Export it again.")) from error


def readable_rows(path: Path, with_log: bool = True) -> sqlite3.Connection:
    """Return a database in memory, in the present format, with whatever plain queries can read of a file.

    Any trouble but damage, such as a full disk, is raised, so as not to pass for an empty save.
    """
    try:
        with TemporaryDirectory() as folder:
            given = _copy_with_log(path, Path(folder))
            if not with_log:
                beside(given, "-wal").unlink(missing_ok=True)
            with closing(open_for_writing(given)) as source:
                source.execute(
                    "PRAGMA writable_schema = ON"
                )  # which reads on past a bad schema or a lost end
                copy = empty_database(_likely_format(source))
                for table in _tables(copy, "main"):
                    _copy_readable(source, copy, table)
        migrate(copy)
    except DATABASE_ERRORS as error:
        if isinstance(error, sqlite3.OperationalError) and not means_damage(error):
            raise
        return empty_database()
    return copy


def _likely_format(source: sqlite3.Connection) -> int:
    """The number may be what is damaged, so the tables count for more."""
    version = version_of(source)
    if source.execute("PRAGMA table_info(games)").fetchone():
        return FORMAT_VERSION
    if source.execute("PRAGMA table_info(totals)").fetchone():
        return _LAST_OLD_FORMAT
    return version if 0 < version <= FORMAT_VERSION else _LAST_OLD_FORMAT


def _copy_readable(source: sqlite3.Connection, copy: sqlite3.Connection, table: str) -> None:
    """Read a table from both ends, each as far as the damage."""
    columns = copy.execute(f"PRAGMA table_info({table})").fetchall()
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
    for order in ("", "ORDER BY rowid DESC", "ORDER BY 1 DESC"):
        with suppress(*DATABASE_ERRORS):
            copy.executemany(insert, source.execute(f"SELECT * FROM {table} {order}"))
            return


def _check_outside(path: Path) -> None:
    """Refuse whatever can be refused before SQLite sees it."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise RefusedFileError(tr("That is a folder or a device, not a file."))
    size = sum(part.stat().st_size for part in _file_and_log(path))
    if size > MOST_MEGABYTES * _BYTES_IN_MEGABYTE:
        raise RefusedFileError(tr("That file is too large: the limit is {n} MB.", n=MOST_MEGABYTES))
    with path.open("rb") as file:
        if file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
            raise RefusedFileError(tr(_FOREIGN))


def _file_and_log(path: Path) -> list[Path]:
    """An export has no log, but a save whose game is open, or was killed, keeps its latest moves in one."""
    log = beside(path, "-wal")
    if log.is_file():
        return [path, log]
    return [path]


def _copy_with_log(path: Path, folder: Path) -> Path:
    """Copy the file into a folder, since SQLite writes beside even a file that it only reads."""
    copy = folder / "given"
    for part in _file_and_log(path):
        suffix = part.name.removeprefix(path.name)
        shutil.copyfile(part, beside(copy, suffix))
    return copy


def _read(path: Path) -> sqlite3.Connection:
    """Copy the file's rows into an empty save of its own format, and bring that up to date."""
    copy = empty_database(_format_of(path))
    try:
        copy.execute("PRAGMA trusted_schema = OFF")
        copy.execute("PRAGMA cell_size_check = ON")
        copy.execute("PRAGMA ignore_check_constraints = ON")
        copy.execute("ATTACH ? AS given", (str(path),))
        for table in sorted(_tables(copy, "main")):
            _check_table(copy, table)
            copy.execute(f"INSERT OR REPLACE INTO main.{table} SELECT * FROM given.{table}")
        copy.execute("DETACH given")
        migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _format_of(path: Path) -> int:
    with closing(open_for_writing(path)) as database:
        version = version_of(database)
        tables = _tables(database, "main")
    if version == 0 or not any(tables >= ours for ours in _TABLES_OF_A_SAVE):
        raise RefusedFileError(tr(_FOREIGN))
    if version > FORMAT_VERSION:
        raise RefusedFileError(tr("That file is from a newer version of Hanoi. Update this one first."))
    return version


def _tables(database: sqlite3.Connection, schema: str) -> set[str]:
    """Return the names of the tables that hold rows. A view or a virtual table has no page of its own."""
    query = f"""SELECT name FROM {schema}.sqlite_master
        WHERE type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite%'"""
    return {name for (name,) in database.execute(query)}


def _check_table(database: sqlite3.Connection, table: str) -> None:
    """Raise DamageError unless the file has this table of ours, with just our columns, and sound."""
    if table not in _tables(database, "given"):
        raise DamageError("a table is missing")
    ours = database.execute(f"PRAGMA main.table_xinfo({table})").fetchall()
    theirs = database.execute(f"PRAGMA given.table_xinfo({table})").fetchall()
    if ours != theirs:
        raise DamageError("a table has other columns")
    (verdict,) = database.execute(f"PRAGMA given.integrity_check({table})").fetchone()
    if verdict != "ok":
        raise DamageError("a table fails its check")
