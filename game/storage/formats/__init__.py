"""The save format, as the steps that lead to it from an empty file. A released step never changes."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from game import lazy
from game.storage.connections import open_in_memory

_TO_FORMAT_1 = (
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

_TO_FORMAT_2 = (
    """CREATE TABLE new_attempts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        revision INTEGER NOT NULL,
        won INTEGER NOT NULL,
        day TEXT,
        cursor INTEGER NOT NULL,
        moves TEXT NOT NULL,
        seconds REAL NOT NULL,
        undos INTEGER NOT NULL,
        aids TEXT NOT NULL,
        carried INTEGER NOT NULL,
        replaces INTEGER
    )""",
    # A daily restarted after midnight had lost its day, and now belongs with the attempt that it replaced.
    """UPDATE attempts SET day = (SELECT old.day FROM attempts AS old WHERE old.id = attempts.replaces)
    WHERE day IS NULL AND replaces IS NOT NULL""",
    """INSERT INTO new_attempts SELECT
        id, coalesce('daily ' || day, ''), puzzle, revision, won, day, moves, moves, seconds, undos,
        trim(CASE WHEN mapped THEN 'map' ELSE '' END || CASE WHEN watched THEN ' solution' ELSE '' END),
        0, replaces
    FROM attempts""",
    "DROP TABLE attempts",
    "ALTER TABLE new_attempts RENAME TO attempts",
    "CREATE INDEX latest_attempts ON attempts (owner, puzzle, won, revision)",
    """CREATE TABLE records (
        puzzle TEXT NOT NULL,
        league TEXT NOT NULL,
        moves TEXT NOT NULL,
        seconds REAL NOT NULL,
        hints INTEGER NOT NULL,
        undos INTEGER NOT NULL,
        aids TEXT NOT NULL,
        carried INTEGER NOT NULL,
        PRIMARY KEY (puzzle, league)
    ) WITHOUT ROWID""",
    "CREATE TABLE days (day TEXT PRIMARY KEY, streak INTEGER NOT NULL) WITHOUT ROWID",
    """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, mode TEXT NOT NULL, day TEXT NOT NULL, value INTEGER NOT NULL
    )""",
    "CREATE INDEX scores_in_order ON scores (mode)",
    "CREATE INDEX best_scores ON scores (mode, value)",
    # The place was a lesson or a puzzle, and a daily was known by its attempt.
    """WITH old AS (SELECT name, trim(value, '"') AS value FROM settings)
    INSERT OR IGNORE INTO settings SELECT 'resume', '"' || coalesce(
        (SELECT 'lesson ' || value || ' ' || coalesce((SELECT value FROM old WHERE name = 'lesson_moves'), 0)
         FROM old WHERE name = 'lesson' AND value != ''),
        (SELECT nullif(owner, '') FROM attempts, old WHERE name = 'puzzle' AND puzzle = value AND NOT won
         ORDER BY revision DESC),
        (SELECT CASE value WHEN '' THEN '' ELSE 'puzzle ' || value END FROM old WHERE name = 'puzzle'),
        'puzzle 3'
    ) || '"'""",
    "DELETE FROM settings WHERE name IN ('puzzle', 'lesson', 'lesson_moves')",
)


def _to_format_1(database: sqlite3.Connection) -> None:
    for statement in _TO_FORMAT_1:
        database.execute(statement)


def _to_format_2(database: sqlite3.Connection) -> None:
    for statement in _TO_FORMAT_2:
        database.execute(statement)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _to_format_1,
    _to_format_2,
    lambda database: lazy.to_format_3(database),
    lambda database: lazy.to_format_4(database),
    lambda database: lazy.to_format_5(database),
)
"""Each can read in `user_version` which format the save began in."""
FORMAT_VERSION = len(MIGRATIONS)


def version_of(database: sqlite3.Connection) -> int:
    """Return the number of the database's format, which is 0 before it has any tables."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return max(0, int(version))


def migrate(database: sqlite3.Connection, to: int = FORMAT_VERSION) -> None:
    """Bring the database up to a format, in one transaction. Foreign keys must be off."""
    if version_of(database) >= to:
        return
    with database:
        database.execute("BEGIN IMMEDIATE")
        version = version_of(database)  # another window may have got there first
        if version >= to:
            return
        for migration in MIGRATIONS[version:to]:
            migration(database)
        if version == 0:  # the steps have given it an old save's default place
            database.execute("DELETE FROM settings")
        database.execute(f"PRAGMA user_version = {to}")
    if to == FORMAT_VERSION:
        # This gives back the old tables' space.
        with suppress(sqlite3.OperationalError):
            database.execute("VACUUM")


def empty_database(version: int = FORMAT_VERSION) -> sqlite3.Connection:
    """Return a save in memory that has a format's tables, and no rows."""
    database = open_in_memory()
    migrate(database, version)
    return database
