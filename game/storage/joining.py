"""Joining one save to another. The order makes no difference, and twice is the same as once.

It serves an import, recovery from "Not saved", a tab that fell behind, and a restored backup.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

from game.play.puzzles.levels import level_of
from game.play.scoring import Tally, best_record
from game.puzzle import NotationError, Puzzle
from game.puzzle.position import Step
from game.storage import games, summaries
from game.storage.attempts import UNREADABLE, attempt_of, tally_of
from game.storage.games import SavedGame
from game.storage.tallies import read_day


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
    records_before = _records_by_puzzle(ours)
    days_before = len(summaries.all_days(ours))
    gains = Gains()
    _join_games(ours, theirs, gains)
    _join_summaries(ours, theirs, gains)
    for code, finishes in _records_by_puzzle(ours).items():
        gains.records += _is_better(finishes, records_before[code])
    gains.days = len(summaries.all_days(ours)) - days_before
    return gains


def _join_games(ours: Connection, theirs: Connection, gains: Gains) -> None:
    known = {version for (version,) in ours.execute("SELECT version FROM games WHERE finished = 1")}
    rows = games.select(theirs, "true ORDER BY finished DESC, changed, version")
    gains.left_out += _count_rows(theirs, "games") - len(rows)
    further_on = set()
    for row in rows:
        if row.version in known:
            continue
        if not makes_sense(row):
            gains.left_out += 1
        elif summaries.add_game(ours, row):
            if row.finished:
                gains.finished += 1
            elif row.history or "replaced" in row.read_details():  # and not one that was only opened
                further_on.add(row.game)
    gains.unfinished = len(further_on)


def _join_summaries(ours: Connection, theirs: Connection, gains: Gains) -> None:
    """An old save may have records and days whose games are gone."""
    records = [(code, tally) for code, tally in summaries.all_records(theirs) if _is_possible(code, tally)]
    for code, tally in records:
        summaries.add_record(ours, code, tally)
    days = summaries.all_days(theirs)
    for day in days:
        summaries.add_day(ours, day)
    gains.left_out += _count_rows(theirs, "records") - len(records)
    gains.left_out += _count_rows(theirs, "days") - len(days)


def _records_by_puzzle(database: Connection) -> defaultdict[str, list[Tally]]:
    records = defaultdict(list)
    for code, tally in summaries.all_records(database):
        records[code].append(tally)
    return records


def _is_better(after: list[Tally], before: list[Tally]) -> bool:
    """The first finish of a league may be worse than the record that the player sees."""
    fewest = min(tally.moves for tally in after)  # which stands in for the optimum, and needs no solver
    return best_record(after, fewest) != best_record(before, fewest)


def _count_rows(database: Connection, table: str) -> int:
    return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def makes_sense(row: SavedGame) -> bool:
    """Check a game. A win has only its counts checked, and is played through the rules when it is opened."""
    try:
        details = row.read_details()
        if row.puzzle and row.finished:
            return _is_possible(row.puzzle, tally_of(details)) and _fits_its_steps(row, details)
        if row.puzzle:
            attempt_of(row)
    except UNREADABLE:
        return False
    return True


def _fits_its_steps(win: SavedGame, details: dict[str, Any]) -> bool:
    steps = win.history.split(games.SEPARATOR)[:-1]
    for step in set(steps):
        _read_step(step)
    days = [day for day in (details["day"], details["won_on"]) if day is not None]
    has_sound_days = all(str(read_day(day)) == day for day in days)
    return has_sound_days and details["cursor"] == len(steps)


def _is_possible(code: str, tally: Tally) -> bool:
    """No later finish could beat one with fewer moves than its level needs."""
    return _is_code(code) and tally.moves >= _fewest_moves(code)


@lru_cache(maxsize=1024)
def _fewest_moves(code: str) -> int:
    level = level_of(Puzzle.parse(code))
    return level.optimum if level else 0


_read_step = lru_cache(maxsize=1024)(Step.parse)


@lru_cache(maxsize=1024)  # most wins are of a few puzzles
def _is_code(code: str) -> bool:
    try:
        return Puzzle.parse(code).code == code
    except NotationError:
        return False
