"""What play adds up to: each puzzle's best finishes, the daily streak, scores, and finished lessons.

All are brought up to date at each win, so reading them costs the same after years of play.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import partial
from sqlite3 import Connection
from typing import Any

from game.play.scoring import Aid, Tally
from game.storage import totals

TALLY_OF_ATTEMPT = "moves, seconds, (SELECT count(*) FROM hints WHERE attempt = id), undos, aids, carried"
"""The columns that `read_tally` takes, from a row of `attempts`."""
_TALLY_OF_RECORD = "moves, seconds, hints, undos, aids, carried"
_AIDS_BY_NAME = {aid.value: aid for aid in Aid}
_DAY = timedelta(days=1)
_MOST_DIGITS = 98
HIGHEST_LIKELY_SCORE = 1_000_000
_LONGEST_LIKELY_STREAK = 1_000_000
_MOST_LIKELY_SECONDS = 1e9


def beats(tally: Tally, best: Tally | None) -> bool:
    """Return whether a finish is better than the best of its league: in moves, and then in time."""
    return best is None or (tally.moves, tally.seconds) < (best.moves, best.seconds)


def streaks_after_win(day: date, streak_ending: Callable[[date], int]) -> dict[date, int]:
    """Return the streaks that winning a day sets. A day that fills a gap lengthens those after it too."""
    streak = streak_ending(day - _DAY) + 1
    streaks = {day: streak}
    while streak_ending(day + _DAY) not in (0, streak + 1):
        day += _DAY
        streak += 1
        streaks[day] = streak
    return streaks


def best_finishes(database: Connection, code: str) -> dict[str, Tally]:
    """Return a puzzle's best finish in each league."""
    query = f"SELECT league, {_TALLY_OF_RECORD} FROM records WHERE puzzle = ?"
    finishes = {}
    for league, *counts in database.execute(query, (code,)).fetchall():
        tally = read_tally(counts)
        if tally is not None:
            finishes[league] = tally
    return finishes


def note_finish(database: Connection, code: str, tally: Tally) -> None:
    """Make a finish the record of its league, if it beats the one that stands."""
    best = best_finishes(database, code).get(tally.league)
    if beats(tally, best):
        counts = (str(tally.moves), tally.seconds, tally.hints, tally.undos)
        row = (code, tally.league, *counts, aids_text(tally.aids), tally.carried)
        database.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def streak_ending(database: Connection, day: date) -> int:
    """Return how many days in a row were won, up to this one. It is 0 if this one was not."""
    for (streak,) in database.execute("SELECT streak FROM days WHERE day = ?", (day.isoformat(),)).fetchall():
        if isinstance(streak, int):
            return streak
    return 0


def best_streak(database: Connection) -> int:
    """Return the most days in a row that were ever won."""
    query = "SELECT coalesce(max(streak), 0) FROM days WHERE streak BETWEEN 0 AND ?"
    (best,) = database.execute(query, (_LONGEST_LIKELY_STREAK,)).fetchone()
    return int(best)


def note_day(database: Connection, won_day: date) -> None:
    """Add a day to the streaks."""
    streaks = streaks_after_win(won_day, partial(streak_ending, database))
    for day, streak in streaks.items():
        database.execute("INSERT OR REPLACE INTO days VALUES (?, ?)", (day.isoformat(), streak))


def latest_scores(database: Connection, mode: str, count: int) -> list[int]:
    """Return a mode's last `count` scores, oldest first."""
    query = "SELECT value FROM scores WHERE mode = ? ORDER BY id DESC LIMIT ?"
    newest_first = database.execute(query, (mode, count)).fetchall()
    return [value for (value,) in reversed(newest_first) if isinstance(value, int)]


def best_score(database: Connection, mode: str) -> int:
    """Return a mode's highest score, or 0 if it has none."""
    query = "SELECT coalesce(max(value), 0) FROM scores WHERE mode = ? AND value BETWEEN 0 AND ?"
    (best,) = database.execute(query, (mode, HIGHEST_LIKELY_SCORE)).fetchone()
    return int(best)


def note_score(database: Connection, mode: str, day: date, value: int) -> None:
    """Add a score after all of a mode's others."""
    database.execute("INSERT INTO scores VALUES (NULL, ?, ?, ?)", (mode, day.isoformat(), value))


def lessons_done(database: Connection) -> set[str]:
    """Return the IDs of the finished lessons."""
    return {lesson_id for (lesson_id,) in database.execute("SELECT id FROM lessons")}


def note_lesson(database: Connection, lesson_id: str) -> None:
    """Count a lesson as finished."""
    database.execute("INSERT OR IGNORE INTO lessons VALUES (?)", (lesson_id,))


def rebuild(database: Connection, of_every_owner: bool = False) -> None:
    """Add whatever records the won attempts show, and work the streaks and the totals out anew."""
    query = f"SELECT puzzle, {TALLY_OF_ATTEMPT} FROM attempts WHERE won AND (owner = '' OR ?)"
    best: dict[tuple[str, str], Tally] = {}
    for code, *counts in database.execute(query, (of_every_owner,)):
        tally = read_tally(counts)
        if tally is not None and beats(tally, best.get((code, tally.league))):
            best[code, tally.league] = tally
    for (code, _), tally in best.items():
        note_finish(database, code, tally)
    rows = database.execute("SELECT day FROM days UNION SELECT day FROM attempts WHERE won").fetchall()
    days = [read_day(text) for (text,) in rows]
    database.execute("DELETE FROM days")
    for day in sorted(day for day in days if day is not None):
        note_day(database, day)
    rebuild_totals(database)


def rebuild_totals(database: Connection) -> None:
    """Count every won attempt anew. A clock that makes no sense adds no time."""
    query = """SELECT won_on, count(*), total(CASE WHEN seconds BETWEEN 0 AND ? THEN seconds END)
        FROM attempts WHERE won GROUP BY won_on"""
    rows = database.execute(query, (_MOST_LIKELY_SECONDS,)).fetchall()
    database.execute("DELETE FROM totals")
    for won_on, wins, seconds in rows:
        totals.add(database, read_day(won_on), totals.Total(wins, seconds))


def aids_text(aids: Iterable[Aid]) -> str:
    """Spell a set of aids as the file holds it."""
    return " ".join(sorted(aid.value for aid in aids))


def read_tally(counts: Sequence[Any]) -> Tally | None:
    """Return the tally that a row's columns hold, or None if they make no sense."""
    moves, seconds, hints, undos, aid_names, carried = counts
    if not (_is_count(moves) and _is_count(hints) and _is_count(undos)):
        return None
    if not (isinstance(seconds, float) and 0 <= seconds < math.inf):
        return None
    aids = frozenset(_AIDS_BY_NAME[name] for name in str(aid_names).split() if name in _AIDS_BY_NAME)
    return Tally(int(moves), seconds, int(hints), int(undos), aids, bool(carried))


def read_day(text: object) -> date | None:
    """Return the day that an ISO date names, or None if it is not one with a day on each side."""
    try:
        day = date.fromisoformat(str(text))
    except ValueError:
        return None
    return day if date.min < day < date.max else None


def _is_count(value: object) -> bool:
    digits = str(value)
    return digits.isdecimal() and len(digits) <= _MOST_DIGITS
