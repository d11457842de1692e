"""The `settings` table, which holds each field of the settings and of the place as JSON."""

import json
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple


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


def changes(before: NamedTuple, after: NamedTuple) -> dict[str, object]:
    """Return the values of `after` that differ, by name."""
    return {name: value for name, value in after._asdict().items() if value != getattr(before, name)}
