"""What the wins add up to: each puzzle's best finishes, the streaks, and the totals.

They are brought up to date as each win is added, so reading them costs the same after years of play.
"""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from game.play.scoring import Tally
from game.storage import games
from game.storage.attempts import tally_of
from game.storage.games import SavedGame
from game.storage.tallies import aids_text, read_day, read_tally

EVER = "ever"
"""The period that holds every win."""
_UNDATED = "undated"
_TALLY = "moves, seconds, hints, undos, aids, carried"
_DAY = timedelta(days=1)


class Total(NamedTuple):
    """A number of wins, and the sum of their clocks."""

    wins: int = 0
    seconds: float = 0.0


def add_game(database: Connection, row: SavedGame) -> bool:
    """Add a copy of a game, and count it if it is a new win. Return whether it holds new play."""
    is_new = games.add(database, row)
    if is_new and row.finished and row.puzzle:
        _count_win(database, row)
    return is_new


def _count_win(database: Connection, row: SavedGame) -> None:
    details = row.read_details()
    if details.get("practice"):
        return
    tally = tally_of(details)
    if not row.owner:
        add_record(database, row.puzzle, tally)
    if day := read_day(details["day"]):
        add_day(database, day)
    for period in (period_of(read_day(details["won_on"])), EVER):
        wins, seconds = total_of(database, period)
        database.execute(
            "INSERT OR REPLACE INTO totals VALUES (?, ?, ?)", (period, wins + 1, seconds + tally.seconds)
        )


def best_finishes(database: Connection, code: str) -> dict[str, Tally]:
    """Return a puzzle's best finish in each league."""
    rows = database.execute(f"SELECT league, {_TALLY} FROM records WHERE puzzle = ?", (code,))
    return {league: tally for league, *counts in rows if (tally := read_tally(counts))}


def all_records(database: Connection) -> list[tuple[str, Tally]]:
    """Return every best finish, after its puzzle's code."""
    rows = database.execute(f"SELECT puzzle, {_TALLY} FROM records")
    return [(str(code), tally) for code, *counts in rows if (tally := read_tally(counts))]


def add_record(database: Connection, code: str, tally: Tally) -> None:
    """Make a finish the record of its league if it has fewer moves, or less time."""
    best = best_finishes(database, code).get(tally.league)
    if best and _merit(best) <= _merit(tally):
        return
    row = (code, tally.league, str(tally.moves), tally.seconds, tally.hints, tally.undos)
    database.execute(
        "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*row, aids_text(tally.aids), tally.carried),
    )


def _merit(tally: Tally) -> tuple[int, float, int, int, str]:
    """The help only settles a tie, so that every device settles it alike."""
    return tally.moves, tally.seconds, tally.hints, tally.undos, aids_text(tally.aids)


def streak_ending(database: Connection, day: date) -> int:
    """Return how many days in a row were won, up to this one. It is 0 if this one was not."""
    query = "SELECT coalesce(max(streak), 0) FROM days WHERE day = ? AND streak BETWEEN 0 AND 1e6"
    return int(database.execute(query, (day.isoformat(),)).fetchone()[0])


def best_streak(database: Connection) -> int:
    """Return the most days in a row that were ever won."""
    query = "SELECT coalesce(max(streak), 0) FROM days WHERE streak BETWEEN 0 AND 1e6"
    return int(database.execute(query).fetchone()[0])


def all_days(database: Connection) -> list[date]:
    """Return the days that were won, in order."""
    return [
        day for (text,) in database.execute("SELECT day FROM days ORDER BY day") if (day := read_day(text))
    ]


def add_day(database: Connection, day: date) -> None:
    """Add a day to the streaks. Filling a gap lengthens the days after it."""
    if streak_ending(database, day):
        return
    streak = streak_ending(database, day - _DAY)
    while True:
        streak += 1
        database.execute("INSERT OR REPLACE INTO days VALUES (?, ?)", (day.isoformat(), streak))
        day += _DAY
        if day == date.max or not streak_ending(database, day):
            return


def period_of(day: date | None) -> str:
    """Return the name under which a day's wins are counted. An older format did not keep their days."""
    return day.isoformat() if day else _UNDATED


def total_of(database: Connection, period: str) -> Total:
    """Return a period's total, which is nothing if its row is missing or makes no sense."""
    query = """SELECT wins, seconds FROM totals
        WHERE period = ? AND wins BETWEEN 0 AND 1e15 AND seconds BETWEEN 0 AND 1e15"""
    for wins, seconds in database.execute(query, (period,)).fetchall():
        return Total(int(wins), seconds)
    return Total()
