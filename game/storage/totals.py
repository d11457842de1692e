"""How many attempts were won, and how long they took, by day and in all.

The `totals` table holds nothing that the attempts do not, so it can always be made anew from them.
"""

import math
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

EVER = "ever"
"""The period that holds every win."""
UNDATED = "undated"
"""The period of the wins whose day an older format did not keep."""


class Total(NamedTuple):
    """A number of wins, and the sum of their clocks."""

    wins: int = 0
    seconds: float = 0.0

    def plus(self, other: "Total") -> "Total":
        """Return the sum of two totals."""
        return Total(self.wins + other.wins, self.seconds + other.seconds)


def period_of(day: date | None) -> str:
    """Return the name under which a day's wins are counted."""
    if day is None:
        return UNDATED
    return day.isoformat()


def total_of(database: Connection, period: str) -> Total:
    """Return a period's total, which is nothing if its row is missing or makes no sense."""
    query = "SELECT wins, seconds FROM totals WHERE period = ? AND wins BETWEEN 0 AND 1e15"
    for wins, seconds in database.execute(query, (period,)).fetchall():
        if isinstance(wins, int) and isinstance(seconds, float) and 0 <= seconds < math.inf:
            return Total(wins, seconds)
    return Total()


def add(database: Connection, day: date | None, more: Total) -> None:
    """Count wins for their day, and among all wins."""
    for period in (period_of(day), EVER):
        total = total_of(database, period).plus(more)
        database.execute("INSERT OR REPLACE INTO totals VALUES (?, ?, ?)", (period, *total))
