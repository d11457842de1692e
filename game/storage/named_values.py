"""The `settings` table, which holds each field of the settings and of the place as JSON."""

import json
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection


def read_all(database: Connection) -> dict[str, object]:
    """Return every value by its name, but for any that is not JSON."""
    values = {}
    for name, text in database.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError, RecursionError):
            values[name] = json.loads(text)
    return values


def write(database: Connection, values: Mapping[str, object]) -> None:
    """Write these values, and leave all others as they are."""
    for name, value in values.items():
        database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


def write_missing(database: Connection, values: Mapping[str, object]) -> None:
    """Write only those of the values that the file does not have at all."""
    for name, value in values.items():
        database.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
