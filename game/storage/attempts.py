"""Attempts as rows of the save file.

A window changes a row only if its revision is the one that window last saw. Otherwise another window
has been there, and this one's attempt goes into a new row: two histories are never mixed.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection
from typing import Any
from weakref import WeakKeyDictionary

from game.play.attempt import Attempt, Step, shared_length
from game.play.scoring import Tally
from game.puzzle import Move, Position, Puzzle

_TALLY = "moves, seconds, (SELECT count(*) FROM hints WHERE attempt = id), undos, watched, mapped"
_UNCHANGED = "id = ? AND revision = ?"


@dataclass
class _Written:
    """What the file holds of an attempt, so that a save writes only the difference."""

    id: int = 0
    revision: int = 0
    moves: int = 0
    steps: list[Step] = field(default_factory=list)
    hinted: set[Position] = field(default_factory=set)


class AttemptRows:
    def __init__(self) -> None:
        self.met_unreadable = False
        self._written: WeakKeyDictionary[Attempt, _Written] = WeakKeyDictionary()
        self._uncommitted: dict[Attempt, tuple[int, int]] = {}

    def forget(self) -> None:
        """The file has been replaced, so every attempt has to be written anew."""
        self._written.clear()

    def latest(
        self, database: Connection, puzzle: Puzzle, won: bool, stale: Collection[Attempt]
    ) -> Attempt | None:
        """The most recently played attempt that can be read, other than the `stale` ones."""
        skipped = {self._written[attempt].id for attempt in stale if attempt in self._written}
        query = "SELECT id, replaces FROM attempts WHERE puzzle = ? AND won = ? ORDER BY revision DESC"
        for row_id, replaces in database.execute(query, (puzzle.code, won)).fetchall():
            if row_id not in skipped and (attempt := self._read(database, puzzle, row_id, won)):
                if replaces is not None and not attempt.started:
                    attempt.replaced = self._read(database, puzzle, replaces, won=False)
                return attempt
        return None

    def finishes(self, database: Connection, puzzle: Puzzle) -> list[Tally]:
        rows = database.execute(f"SELECT {_TALLY} FROM attempts WHERE puzzle = ? AND won", (puzzle.code,))
        return [tally for row in rows.fetchall() if (tally := _tally(row))]

    def days_won(self, database: Connection) -> set[date]:
        rows = database.execute("SELECT DISTINCT day FROM attempts WHERE won").fetchall()
        return {day for (text,) in rows if (day := _day(text))}

    def write(self, database: Connection, attempts: Collection[Attempt]) -> None:
        """Follow this with `confirm` once the transaction is committed."""
        self._uncommitted = {}
        for attempt in attempts:
            self._write(database, attempt)

    def confirm(self) -> None:
        for attempt, (row_id, revision) in self._uncommitted.items():
            written = self._written.setdefault(attempt, _Written())
            written.id, written.revision, written.moves = row_id, revision, attempt.moves
            kept = shared_length(written.steps, attempt.steps)
            written.steps[kept:] = attempt.steps[kept:]
            written.hinted.update(_new_hints(attempt, written))
        self._uncommitted = {}

    def write_clock(self, database: Connection, attempt: Attempt) -> None:
        """Leaves the revision alone: a window that only stands open must not split an attempt in two."""
        if written := self._written.get(attempt):
            values = attempt.seconds, written.id, written.revision
            database.execute(f"UPDATE attempts SET seconds = ? WHERE {_UNCHANGED}", values)

    def delete(self, database: Connection, attempt: Attempt) -> None:
        if written := self._written.get(attempt):
            database.execute(f"DELETE FROM attempts WHERE {_UNCHANGED}", (written.id, written.revision))

    def _write(self, database: Connection, attempt: Attempt) -> int:
        if attempt in self._uncommitted:
            return self._uncommitted[attempt][0]
        replaces = self._write(database, attempt.replaced) if attempt.replaced else None
        code = attempt.puzzle.code
        (revision,) = database.execute(
            "SELECT 1 + coalesce(max(CAST(revision AS INTEGER)), 0) FROM attempts WHERE puzzle = ?", (code,)
        ).fetchone()
        row = {
            "puzzle": code,
            "revision": revision,
            "won": attempt.solved,
            "day": attempt.day.isoformat() if attempt.day else None,
            "moves": attempt.moves,
            "seconds": attempt.seconds,
            "undos": attempt.undos,
            "watched": attempt.watched,
            "mapped": attempt.mapped,
            "replaces": replaces,
        }
        columns, slots, values = f"({', '.join(row)})", f"({', '.join('?' * len(row))})", tuple(row.values())
        written = self._written.get(attempt, _Written())
        update = f"UPDATE attempts SET {columns} = {slots} WHERE {_UNCHANGED}"
        if not database.execute(update, (*values, written.id, written.revision)).rowcount:
            if written.id and (written.moves, written.steps) == (attempt.moves, attempt.steps):
                _share_help(database, attempt, written)
                return written.id
            written = _Written(
                database.execute(f"INSERT INTO attempts {columns} VALUES {slots}", values).lastrowid or 0
            )
        _write_difference(database, attempt, written)
        self._uncommitted[attempt] = written.id, revision
        return written.id

    def _read(self, database: Connection, puzzle: Puzzle, row_id: int, won: bool) -> Attempt | None:
        query = f"SELECT revision, day, {_TALLY} FROM attempts WHERE id = ? AND puzzle = ? AND won = ?"
        row = database.execute(query, (row_id, puzzle.code, won)).fetchone()
        if row is None:
            return None
        try:
            attempt = _rebuild(database, row_id, Attempt(puzzle, _day(row[1])), _tally(row[2:]), won)
        except ValueError:
            self.met_unreadable = True
            return None
        self._written[attempt] = _Written(
            row_id, row[0], attempt.moves, list(attempt.steps), set(attempt.hinted)
        )
        return attempt


def _write_difference(database: Connection, attempt: Attempt, written: _Written) -> None:
    kept = shared_length(written.steps, attempt.steps)
    database.execute("DELETE FROM moves WHERE attempt = ? AND number > ?", (written.id, kept))
    moves = [
        (written.id, number, str(step.move)) for number, step in enumerate(attempt.steps[kept:], kept + 1)
    ]
    database.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
    _write_hints(database, attempt, written)


def _share_help(database: Connection, attempt: Attempt, written: _Written) -> None:
    """A window that has made no move since another took the row has no history of its own to keep."""
    update = "UPDATE attempts SET watched = watched OR ?, mapped = mapped OR ? WHERE id = ? AND NOT won"
    if database.execute(update, (attempt.watched, attempt.mapped, written.id)).rowcount:
        _write_hints(database, attempt, written)


def _write_hints(database: Connection, attempt: Attempt, written: _Written) -> None:
    hints = [(written.id, position.letters) for position in _new_hints(attempt, written)]
    database.executemany("INSERT OR IGNORE INTO hints VALUES (?, ?)", hints)


def _new_hints(attempt: Attempt, written: _Written) -> set[Position]:
    # Hints are only ever added, so equal sizes mean equal sets.
    return attempt.hinted - written.hinted if len(attempt.hinted) != len(written.hinted) else set()


def _rebuild(database: Connection, row_id: int, attempt: Attempt, tally: Tally | None, won: bool) -> Attempt:
    """Plays the saved moves through the rules. Raises ValueError if anything does not fit."""
    for (text,) in database.execute(
        "SELECT move FROM moves WHERE attempt = ? ORDER BY number", (row_id,)
    ).fetchall():
        if attempt.solved:
            raise ValueError("The moves go on after the win.")
        attempt.play(Move.parse(str(text)))
    if (
        tally is None
        or tally.moves > attempt.moves
        or attempt.solved != won
        or (won and tally.moves < attempt.moves)
    ):
        raise ValueError("The counts do not fit the moves.")
    attempt.moves, attempt.seconds, _, attempt.undos, attempt.watched, attempt.mapped = tally
    hints = database.execute("SELECT position FROM hints WHERE attempt = ?", (row_id,)).fetchall()
    attempt.hinted = {Position(str(letters)) for (letters,) in hints}
    return attempt


def _tally(row: tuple[Any, ...]) -> Tally | None:
    moves, seconds, hints, undos, watched, mapped = row
    counts_fit = all(isinstance(count, int) and count >= 0 for count in (moves, undos))
    if not (counts_fit and isinstance(seconds, float) and 0 <= seconds < math.inf):
        return None
    return Tally(moves, seconds, hints, undos, bool(watched), bool(mapped))


def _day(text: object) -> date | None:
    try:
        return date.fromisoformat(str(text))
    except ValueError:
        return None
