"""The step from format 3 to format 4, in which a win gained its day, for the statistics."""

from sqlite3 import Connection

_NEW_PARTS = (
    """CREATE TABLE totals (
        period TEXT PRIMARY KEY, wins INTEGER NOT NULL, seconds REAL NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX best_streaks ON days (streak)",
    "ALTER TABLE attempts ADD COLUMN won_on TEXT",
)


def to_format_4(database: Connection) -> None:
    """Add what a save of format 3 lacks. The totals are left empty, to be counted from the attempts."""
    for statement in _NEW_PARTS:
        database.execute(statement)
    date_old_dailies(database)


def date_old_dailies(database: Connection) -> None:
    """Take each daily that was won on time, and has no day of winning, to have been won on its own day."""
    database.execute("UPDATE attempts SET won_on = day WHERE won AND day IS NOT NULL AND won_on IS NULL")
