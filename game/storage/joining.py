"""Joining one save to another. The order makes no difference, and twice is the same as once.

It serves an import, recovery from "Not saved", a tab that fell behind, and a restored backup.
"""

from dataclasses import dataclass
from functools import lru_cache
from sqlite3 import Connection

from game.play.scoring import Tally
from game.puzzle import NotationError, Puzzle
from game.storage import games, summaries
from game.storage.attempts import UNREADABLE, attempt_of, tally_of
from game.storage.games import SavedGame


@dataclass
class Gains:
    """What a join has added."""

    finished: int = 0
    """Games that are finished, and were unfinished here or not here at all."""
    unfinished: int = 0
    """Games that are new here, or further on."""
    records: int = 0
    """Puzzles whose record is better."""
    days: int = 0
    left_out: int = 0
    """Rows that made no sense."""


def join(ours: Connection, theirs: Connection) -> Gains:
    """Add another save's games, and whatever records and days it has besides. Settings are left alone."""
    gains = Gains()
    # An old save may have records and days whose games are gone.
    gains.records = len(
        {code for code, tally in summaries.all_records(theirs) if _add_record(ours, code, tally)}
    )
    gains.days = sum(summaries.add_day(ours, day) for day in summaries.all_days(theirs))

    known = {version for (version,) in ours.execute("SELECT version FROM games WHERE finished")}
    rows = games.select(theirs, "true ORDER BY finished DESC, changed")
    (count,) = theirs.execute("SELECT count(*) FROM games").fetchone()
    gains.left_out = count - len(rows)
    for row in rows:
        if row.version in known:
            continue
        if not makes_sense(row):
            gains.left_out += 1
        elif summaries.add_game(ours, row):
            gains.finished += bool(row.finished)
            gains.unfinished += bool(row.history) and not row.finished
    return gains


def makes_sense(row: SavedGame) -> bool:
    """Check a game. A win has only its counts checked, and is played through the rules when it is opened."""
    try:
        details = row.read_details()
        if row.puzzle and row.finished:
            tally_of(details)
            return _is_code(row.puzzle) and "day" in details and "won_on" in details
        if row.puzzle:
            attempt_of(row)
    except UNREADABLE:
        return False
    return True


def _add_record(database: Connection, code: str, tally: Tally) -> bool:
    return _is_code(code) and summaries.add_record(database, code, tally)


@lru_cache(maxsize=1024)  # most wins are of a few puzzles
def _is_code(code: str) -> bool:
    try:
        return Puzzle.parse(code).code == code
    except NotationError:
        return False
