"""Attempts as rows of the save file.

A window changes a row only if its revision is the one that window last saw. Otherwise another window
has been there, and this one's attempt goes into a new row: two histories are never mixed.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection
from weakref import WeakKeyDictionary

from game.play.attempt import Attempt, Played, shared_length
from game.puzzle import Position, Puzzle
from game.puzzle.position import Step
from game.storage import records

_UNCHANGED = "id = ? AND revision = ?"
_SANE = "revision BETWEEN 0 AND 1e18"
_ALIKE = "owner = ? AND puzzle = ? AND won = ?"


@dataclass
class _Written:
    """What the file holds of an attempt, so that a save writes only the difference."""

    id: int = 0
    revision: int = 0
    cursor: int = 0
    steps: list[Played] = field(default_factory=list)
    hinted: set[Position] = field(default_factory=set)


class AttemptRows:
    def __init__(self) -> None:
        self.met_unreadable = False
        self._written: WeakKeyDictionary[Attempt, _Written] = WeakKeyDictionary()
        self._uncommitted: dict[Attempt, tuple[int, int]] = {}

    def rewrite_all(self) -> None:
        """The file has been replaced, by one that may lack any part of any attempt."""
        for written in self._written.values():
            written.steps, written.hinted = [], set()

    def latest(
        self, database: Connection, like: Attempt, won: bool, stale: Collection[Attempt]
    ) -> Attempt | None:
        """The last played attempt of the same owner and puzzle that can be read, and is not `stale`."""
        skipped = {self._written[attempt].id for attempt in stale if attempt in self._written}
        query = f"SELECT id, replaces FROM attempts WHERE {_ALIKE} ORDER BY revision DESC"
        for row_id, replaces in database.execute(query, (like.owner, like.puzzle.code, won)):
            if row_id not in skipped and (attempt := self._read(database, like, row_id, won)):
                if replaces is not None and not attempt.started:
                    attempt.replaced = self._read(database, like, replaces, won=False)
                return attempt
        return None

    def write(self, database: Connection, attempts: Collection[Attempt]) -> None:
        """Follow this with `confirm` once the transaction is committed."""
        self._uncommitted = {}
        for attempt in attempts:
            self._write(database, attempt)

    def confirm(self) -> None:
        for attempt, (row_id, revision) in self._uncommitted.items():
            written = self._written.setdefault(attempt, _Written())
            written.id, written.revision, written.cursor = row_id, revision, attempt.cursor
            kept = shared_length(written.steps, attempt.steps)
            written.steps[kept:] = attempt.steps[kept:]
            written.hinted.update(_new_hints(attempt, written))
        self._uncommitted = {}

    def write_clock(self, database: Connection, attempt: Attempt) -> None:
        """Leaves the revision alone: a window that only stands open must not split an attempt in two."""
        if written := self._written.get(attempt):
            _pool_help(database, attempt, written)
            values = attempt.seconds, written.id, written.revision
            database.execute(f"UPDATE attempts SET seconds = ? WHERE {_UNCHANGED}", values)

    def delete(self, database: Connection, attempt: Attempt) -> None:
        if written := self._written.get(attempt):
            database.execute(f"DELETE FROM attempts WHERE {_UNCHANGED}", (written.id, written.revision))

    def _write(self, database: Connection, attempt: Attempt) -> int:
        if attempt in self._uncommitted:
            return self._uncommitted[attempt][0]
        replaces = self._write(database, attempt.replaced) if attempt.replaced else None
        written, code = self._written.get(attempt, _Written()), attempt.puzzle.code
        if _pool_help(database, attempt, written) and (written.cursor, written.steps) == (
            attempt.cursor,
            attempt.steps,
        ):
            self._uncommitted[attempt] = written.id, written.revision  # help alone splits no attempt in two
            return written.id
        query = f"SELECT revision FROM attempts WHERE {_ALIKE} AND {_SANE} ORDER BY 1 DESC LIMIT 1"
        (highest,) = database.execute(query, (attempt.owner, code, attempt.solved)).fetchone() or (0,)
        revision, tally = max(highest, written.revision) + 1, attempt.tally
        row = {"owner": attempt.owner, "puzzle": code, "revision": revision, "won": attempt.solved}
        row |= {
            "day": attempt.day and attempt.day.isoformat(),
            "cursor": attempt.cursor,
            "replaces": replaces,
        }
        row |= {"moves": str(tally.moves), "seconds": tally.seconds, "undos": tally.undos}
        row |= {"aids": records.aids_text(tally.aids), "carried": tally.carried}
        columns, slots, values = f"({', '.join(row)})", f"({', '.join('?' * len(row))})", tuple(row.values())
        update = f"UPDATE attempts SET {columns} = {slots} WHERE {_UNCHANGED} AND puzzle = ?"
        if not database.execute(update, (*values, written.id, written.revision, code)).rowcount:
            insert = f"INSERT INTO attempts {columns} VALUES {slots}"
            written = _Written(database.execute(insert, values).lastrowid or 0)
        _write_difference(database, attempt, written)
        if attempt.solved and not attempt.owner:
            records.note_finish(database, code, tally)
        if attempt.solved and attempt.day:
            records.note_day(database, attempt.day)
        self._uncommitted[attempt] = written.id, revision
        return written.id

    def _read(self, database: Connection, like: Attempt, row_id: int, won: bool) -> Attempt | None:
        columns = f"revision, day, cursor, {records.TALLY_OF_ATTEMPT}"
        query = f"SELECT {columns} FROM attempts WHERE id = ? AND {_ALIKE} AND {_SANE}"
        row = database.execute(query, (row_id, like.owner, like.puzzle.code, won)).fetchone()
        if row is None:
            return None
        revision, day, cursor, *counts = row
        attempt, tally = Attempt(like.puzzle, like.owner, records.read_day(day)), records.read_tally(counts)
        try:
            _replay(database, row_id, attempt)
            cursors = [attempt.cursor] if won else range(attempt.cursor + 1)
            if not (tally and isinstance(revision, int) and cursor in cursors and attempt.solved == won):
                raise ValueError("The counts do not fit the moves.")
            attempt.hinted = _hints(database, row_id)
        except ValueError:
            self.met_unreadable = True
            return None
        attempt.cursor, attempt.seconds, attempt.undos = int(cursor), tally.seconds, tally.undos
        attempt.aids = set(tally.aids)
        self._written[attempt] = _Written(
            row_id, revision, attempt.cursor, list(attempt.steps), set(attempt.hinted)
        )
        return attempt


def puzzle_of(database: Connection, owner: str) -> Puzzle | None:
    """The puzzle of any attempt that this owner has."""
    row = database.execute("SELECT puzzle FROM attempts WHERE owner = ? LIMIT 1", (owner,)).fetchone()
    try:
        return Puzzle.parse(str(row[0])) if row else None
    except ValueError:
        return None


def _write_difference(database: Connection, attempt: Attempt, written: _Written) -> None:
    kept = shared_length(written.steps, attempt.steps)
    database.execute("DELETE FROM moves WHERE attempt = ? AND number > ?", (written.id, kept))
    moves = [
        (written.id, number, str(each.step)) for number, each in enumerate(attempt.steps[kept:], kept + 1)
    ]
    database.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
    _write_hints(database, attempt, written)


def _pool_help(database: Connection, attempt: Attempt, written: _Written) -> bool:
    """Help that either window took at an attempt counts in both. Returns whether its row is still there."""
    query = "SELECT aids, won FROM attempts WHERE id = ? AND puzzle = ?"
    row = database.execute(query, (written.id, attempt.puzzle.code)).fetchone()
    if row is None:
        return False
    attempt.aids |= records.read_aids(row[0])
    with suppress(ValueError):
        attempt.hinted |= _hints(database, written.id) if _has_other_hints(database, written) else set()
    if not row[1]:
        database.execute(
            "UPDATE attempts SET aids = ? WHERE id = ?", (records.aids_text(attempt.aids), written.id)
        )
        _write_hints(database, attempt, written)
    return True


def _has_other_hints(database: Connection, written: _Written) -> bool:
    query = "SELECT count(*) > ? FROM hints WHERE attempt = ?"
    return bool(database.execute(query, (len(written.hinted), written.id)).fetchone()[0])


def _hints(database: Connection, row_id: int) -> set[Position]:
    rows = database.execute("SELECT position FROM hints WHERE attempt = ?", (row_id,)).fetchall()
    return {Position(*str(text).split("/", 1)) for (text,) in rows}


def _write_hints(database: Connection, attempt: Attempt, written: _Written) -> None:
    hints = [(written.id, str(position)) for position in _new_hints(attempt, written)]
    database.executemany("INSERT OR IGNORE INTO hints VALUES (?, ?)", hints)


def _new_hints(attempt: Attempt, written: _Written) -> set[Position]:
    # Hints are only ever added, so equal sizes mean equal sets.
    return attempt.hinted - written.hinted if len(attempt.hinted) != len(written.hinted) else set()


def _replay(database: Connection, row_id: int, attempt: Attempt) -> None:
    """Plays the saved moves through the rules. Raises ValueError if one does not fit."""
    query = "SELECT move FROM moves WHERE attempt = ? ORDER BY number"
    for (text,) in database.execute(query, (row_id,)).fetchall():
        if attempt.solved:
            raise ValueError("The moves go on after the win.")
        attempt.play(Step.parse(str(text)))
