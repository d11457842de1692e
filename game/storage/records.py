"""What wins add up to: each puzzle's best finishes, the daily streak, and the scores of Endless and Rush.

All are brought up to date at each win, so reading them costs the same after years of play.
"""

import math
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any

from game.play.scoring import Aid, Tally

TALLY_OF_ATTEMPT = "moves, seconds, (SELECT count(*) FROM hints WHERE attempt = id), undos, aids, carried"
_TALLY = "moves, seconds, hints, undos, aids, carried"
_DAY = timedelta(1)


def best_finishes(database: Connection, code: str) -> list[Tally]:
    """The best of each league."""
    rows = database.execute(f"SELECT {_TALLY} FROM records WHERE puzzle = ?", (code,))
    return [tally for row in rows.fetchall() if (tally := read_tally(row))]


def note_finish(database: Connection, code: str, tally: Tally) -> None:
    query = f"SELECT {_TALLY} FROM records WHERE puzzle = ? AND league = ?"
    row = database.execute(query, (code, tally.league)).fetchone()
    best = row and read_tally(row)
    if not best or (tally.moves, tally.seconds) < (best.moves, best.seconds):
        moves, seconds, hints, undos, aids, carried = tally
        row = code, tally.league, str(moves), seconds, hints, undos, aids_text(aids), carried
        database.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def streak_ending(database: Connection, day: date) -> int:
    """0 if that day's puzzle was not won."""
    row = database.execute("SELECT streak FROM days WHERE day = ?", (day.isoformat(),)).fetchone()
    return row[0] if row and isinstance(row[0], int) else 0


def note_day(database: Connection, day: date) -> None:
    """A day that fills a gap lengthens the streaks of the days after it."""
    streak = streak_ending(database, day - _DAY) + 1
    while streak_ending(database, day) != streak:
        database.execute("INSERT OR REPLACE INTO days VALUES (?, ?)", (day.isoformat(), streak))
        day, streak = day + _DAY, streak + 1
        if not streak_ending(database, day):
            break


def latest_scores(database: Connection, mode: str, count: int) -> list[int]:
    """Oldest first."""
    rows = database.execute("SELECT value FROM scores WHERE mode = ? ORDER BY id DESC LIMIT ?", (mode, count))
    return [value for (value,) in reversed(rows.fetchall()) if isinstance(value, int)]


def best_score(database: Connection, mode: str) -> int:
    query = "SELECT max(value) FROM scores WHERE mode = ? AND value BETWEEN 0 AND 1e6"
    return int(database.execute(query, (mode,)).fetchone()[0] or 0)


def rebuild(database: Connection, of_every_owner: bool = False) -> None:
    """Adds whatever the won attempts show, and works the streaks out anew."""
    query = f"SELECT puzzle, {TALLY_OF_ATTEMPT} FROM attempts WHERE won AND (owner = '' OR ?)"
    for code, *row in database.execute(query, (of_every_owner,)).fetchall():
        if tally := read_tally(row):
            note_finish(database, code, tally)
    texts = database.execute("SELECT day FROM days UNION SELECT day FROM attempts WHERE won").fetchall()
    database.execute("DELETE FROM days")
    for day in sorted(day for (text,) in texts if (day := read_day(text))):
        note_day(database, day)


def aids_text(aids: Iterable[Aid]) -> str:
    return " ".join(sorted(aid.value for aid in aids))


def read_aids(text: object) -> frozenset[Aid]:
    return frozenset(aid for aid in Aid if aid.value in str(text).split())


def read_tally(row: Sequence[Any]) -> Tally | None:
    """None if the row makes no sense."""
    moves, seconds, hints, undos, aids, carried = row
    counts_fit = all(str(count).isdecimal() and len(str(count)) < 99 for count in (moves, hints, undos))
    if not (counts_fit and isinstance(seconds, float) and 0 <= seconds < math.inf):
        return None
    return Tally(int(moves), seconds, int(hints), int(undos), read_aids(aids), bool(carried))


def read_day(text: object) -> date | None:
    try:
        day = date.fromisoformat(str(text))
    except ValueError:
        return None
    return day if date.min < day < date.max else None
