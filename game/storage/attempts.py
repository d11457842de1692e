"""Attempts as rows of the save file.

A window changes a row only if its revision is the one that window last saw. Otherwise another window has
been there, and this one's attempt goes into a new row: two histories are never mixed.
"""

from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from game.play.attempt import Attempt, Played, shared_length
from game.play.scoring import Aid, Tally
from game.puzzle import Position, Puzzle
from game.storage import histories, records, totals

_AS_LAST_SEEN = "id = ? AND revision = ?"
_IN_SLOT = "owner = ? AND puzzle = ?"
# A damaged revision could be too large to add one to.
_SANE = "revision BETWEEN 0 AND 1e18"


class Slot(NamedTuple):
    """Where attempts are filed: those of one owner at one puzzle."""

    owner: str
    puzzle: Puzzle


def slot_of(attempt: Attempt) -> Slot:
    """Return the slot that an attempt is filed in."""
    return Slot(attempt.owner, attempt.puzzle)


class _Version(NamedTuple):
    """A row, as it was at one time."""

    row_id: int
    revision: int


class _Row(NamedTuple):
    """What a row of `attempts` says, apart from its slot."""

    version: _Version
    won: bool
    day: date | None
    cursor: int
    replaces: int | None
    tally: Tally
    won_on: date | None


class _Counts(NamedTuple):
    """What can change in an attempt, apart from its clock, its steps and its hints."""

    cursor: int
    undos: int
    aids: frozenset[Aid]
    day: date | None


@dataclass(eq=False, repr=False)
class _Saved:
    """What the file holds of an attempt, so that a save writes only the difference."""

    version: _Version
    won: bool = False
    counts: _Counts | None = None
    steps: list[Played] = field(default_factory=list)
    hinted: set[Position] = field(default_factory=set)


class AttemptRows:
    """Reads and writes attempts. While an attempt is in use, reading its row again gives the same object."""

    def __init__(self) -> None:
        self.met_unreadable = False
        self._saved: WeakKeyDictionary[Attempt, _Saved] = WeakKeyDictionary()
        self._by_row_id: WeakValueDictionary[int, Attempt] = WeakValueDictionary()
        self._uncommitted: dict[Attempt, _Version] = {}

    def has_row(self, attempt: Attempt) -> bool:
        """Return whether the attempt was ever in the file."""
        return attempt in self._saved

    def is_saved_as_won(self, attempt: Attempt) -> bool:
        """Return whether the attempt's win has reached the file."""
        return attempt in self._saved and self._saved[attempt].won

    def began_after(self, attempt: Attempt, other: Attempt) -> bool:
        """Return whether one saved attempt was first saved later than another."""
        return self._saved[attempt].version.row_id > self._saved[other].version.row_id

    def is_saved(self, attempt: Attempt) -> bool:
        """Return whether nothing but the clock has changed since the attempt was last read or written."""
        saved = self._saved.get(attempt)
        if saved is None or saved.counts != _counts_of(attempt):
            return False
        if attempt.replaced is not None and not self.is_saved(attempt.replaced):
            return False
        shared = shared_length(saved.steps, attempt.steps)
        return len(saved.steps) == shared == len(attempt.steps) and not _new_hints(attempt, saved)

    def forget_contents(self) -> None:
        """Write each attempt whole the next time, since a file that was replaced may lack any part of it."""
        for attempt, saved in list(self._saved.items()):
            self._saved[attempt] = _Saved(saved.version, saved.won)

    def unfinished(self, database: Connection, slot: Slot) -> list[Attempt]:
        """Return the slot's unfinished attempts, with the one played last at the end.

        There is more than one only after a restart, or where two windows parted.
        """
        query = f"SELECT id FROM attempts WHERE {_IN_SLOT} AND won = 0 ORDER BY revision"
        rows = database.execute(query, (slot.owner, slot.puzzle.code)).fetchall()
        attempts = [self._read(database, slot, row_id) for (row_id,) in rows]
        return [attempt for attempt in attempts if attempt is not None]

    def first_finished(self, database: Connection, slot: Slot) -> Attempt | None:
        """Return the slot's earliest win that can be read."""
        return self._readable_win(database, slot, order="ASC")

    def last_finished(self, database: Connection, slot: Slot) -> Attempt | None:
        """Return the slot's latest win that can be read."""
        return self._readable_win(database, slot, order="DESC")

    def _readable_win(self, database: Connection, slot: Slot, order: str) -> Attempt | None:
        query = f"SELECT id FROM attempts WHERE {_IN_SLOT} AND won = 1 ORDER BY revision {order}"
        for (row_id,) in database.execute(query, (slot.owner, slot.puzzle.code)):
            attempt = self._read(database, slot, row_id)
            if attempt is not None:
                return attempt
        return None

    def read_again(self, database: Connection, attempt: Attempt) -> Attempt | None:
        """Return what a saved attempt's row holds now, or None if it is gone."""
        return self._read(database, slot_of(attempt), self._saved[attempt].version.row_id)

    def write(self, database: Connection, attempt: Attempt) -> None:
        """Write an attempt, and what its win adds to the records. `end_transaction` must follow."""
        if attempt in self._uncommitted:
            return
        replaces = None
        if attempt.replaced is not None:
            self.write(database, attempt.replaced)
            replaces = self._uncommitted[attempt.replaced].row_id
        saved = self._saved.get(attempt)
        revision = _next_revision(database, attempt, saved)
        columns = _columns_of(attempt, revision, replaces)
        if saved is None or not _update(database, saved.version, columns):
            saved = _Saved(_Version(_insert(database, columns), revision))
        row_id = saved.version.row_id
        histories.write_steps(database, row_id, attempt.steps, shared_length(saved.steps, attempt.steps))
        histories.add_hints(database, row_id, _new_hints(attempt, saved))
        if attempt.solved:
            _note_win(database, attempt)
            if not saved.won:
                totals.add(database, attempt.won_on, totals.Total(1, attempt.seconds))
        self._uncommitted[attempt] = _Version(row_id, revision)

    def write_clock(self, database: Connection, attempt: Attempt) -> None:
        """Write the clock alone. The revision stays, so a window that only stands open parts no game."""
        query = f"UPDATE attempts SET seconds = ? WHERE {_AS_LAST_SEEN} AND seconds != ?"
        database.execute(query, (attempt.seconds, *self._saved[attempt].version, attempt.seconds))

    def delete(self, database: Connection, attempt: Attempt) -> None:
        """Delete an attempt's row, unless another window has played on in it."""
        saved = self._saved.get(attempt)
        if saved is not None:
            database.execute(f"DELETE FROM attempts WHERE {_AS_LAST_SEEN}", saved.version)

    def end_transaction(self, committed: bool) -> None:
        """Learn whether what `write` wrote is now in the file."""
        if committed:
            for attempt, version in self._uncommitted.items():
                self._note_saved(attempt, version)
        self._uncommitted.clear()

    def _note_saved(self, attempt: Attempt, version: _Version) -> None:
        saved = self._saved.setdefault(attempt, _Saved(version))
        saved.version = version
        saved.won = attempt.solved
        saved.counts = _counts_of(attempt)
        shared = shared_length(saved.steps, attempt.steps)
        saved.steps[shared:] = attempt.steps[shared:]
        saved.hinted |= _new_hints(attempt, saved)
        self._by_row_id[version.row_id] = attempt

    def _read(
        self, database: Connection, slot: Slot, row_id: int, with_replaced: bool = True
    ) -> Attempt | None:
        try:
            row = _read_row(database, slot, row_id)
            if row is None:
                return None
            attempt = self._attempt_for(database, slot, row)
        except ValueError:
            self.met_unreadable = True
            return None
        if with_replaced and row.replaces is not None and not attempt.started:
            replaced = self._read(database, slot, row.replaces, with_replaced=False)
            can_come_back = replaced is not None and replaced is not attempt and not replaced.solved
            attempt.replaced = replaced if can_come_back else None
        return attempt

    def _attempt_for(self, database: Connection, slot: Slot, row: _Row) -> Attempt:
        """Return the attempt in use if the row has the same steps and cursor, or else a new one."""
        live = self._live_attempt(slot, row.version.row_id)
        if live is not None and self._saved[live].version == row.version:
            live.seconds = max(live.seconds, row.tally.seconds)
            return live
        known_steps = live.steps if live else []
        read = _replayed(database, slot, row, known_steps)
        self._note_saved(read, row.version)
        if live is None or live.steps != read.steps or live.cursor != read.cursor:
            return read
        _refresh(live, read)
        self._saved[live] = self._saved.pop(read)
        self._by_row_id[row.version.row_id] = live
        return live

    def _live_attempt(self, slot: Slot, row_id: int) -> Attempt | None:
        attempt = self._by_row_id.get(row_id)
        if attempt is None:
            return None
        # It may have moved to a new row, and a file that was replaced may have given its ID to another.
        is_still_there = self._saved[attempt].version.row_id == row_id and slot_of(attempt) == slot
        return attempt if is_still_there else None


def puzzle_of(database: Connection, owner: str) -> Puzzle | None:
    """Return the puzzle of any attempt that this owner has."""
    row = database.execute("SELECT puzzle FROM attempts WHERE owner = ? LIMIT 1", (owner,)).fetchone()
    if row is None:
        return None
    (code,) = row
    try:
        return Puzzle.parse(str(code))
    except ValueError:
        return None


def has_won(database: Connection, owner: str) -> bool:
    """Return whether this owner has a finished attempt."""
    row = database.execute("SELECT 1 FROM attempts WHERE owner = ? AND won LIMIT 1", (owner,)).fetchone()
    return row is not None


def _read_row(database: Connection, slot: Slot, row_id: int) -> _Row | None:
    """Return None if the slot has no such row. Raises ValueError if the row makes no sense."""
    columns = f"revision, won, won_on, day, cursor, replaces, {records.TALLY_OF_ATTEMPT}"
    query = f"SELECT {columns} FROM attempts WHERE id = ? AND {_IN_SLOT} AND {_SANE}"
    values = database.execute(query, (row_id, slot.owner, slot.puzzle.code)).fetchone()
    if values is None:
        return None
    revision, won, won_on, day, cursor, replaces, *counts = values
    tally = records.read_tally(counts)
    if tally is None or not isinstance(revision, int) or not isinstance(cursor, int):
        raise ValueError("The counts make no sense.")
    version = _Version(row_id, revision)
    return _Row(version, bool(won), records.read_day(day), cursor, replaces, tally, records.read_day(won_on))


def _replayed(database: Connection, slot: Slot, row: _Row, known_steps: list[Played]) -> Attempt:
    """Build a row's attempt. Raises ValueError if its moves break the rules, or do not fit its counts."""
    attempt = Attempt(slot.puzzle, slot.owner, row.day, won_on=row.won_on)
    histories.replay(database, row.version.row_id, attempt, known_steps)
    last = len(attempt.steps)
    lowest_cursor = last if row.won else 0
    if attempt.solved != row.won or not lowest_cursor <= row.cursor <= last:
        raise ValueError("The counts do not fit the moves.")
    attempt.cursor = row.cursor
    attempt.seconds = row.tally.seconds
    attempt.undos = row.tally.undos
    attempt.aids = set(row.tally.aids)
    attempt.hinted = histories.read_hints(database, row.version.row_id)
    return attempt


def _refresh(live: Attempt, read: Attempt) -> None:
    """Bring an attempt's clock and help up to its row's. Neither ever goes down."""
    live.day = read.day
    live.won_on = read.won_on
    live.seconds = max(live.seconds, read.seconds)
    live.undos = max(live.undos, read.undos)
    live.aids |= read.aids
    live.hinted |= read.hinted


def _counts_of(attempt: Attempt) -> _Counts:
    return _Counts(attempt.cursor, attempt.undos, frozenset(attempt.aids), attempt.day)


def _new_hints(attempt: Attempt, saved: _Saved) -> set[Position]:
    # Hints are only ever added, so equal sizes mean equal sets.
    if len(attempt.hinted) == len(saved.hinted):
        return set()
    return attempt.hinted - saved.hinted


def _next_revision(database: Connection, attempt: Attempt, saved: _Saved | None) -> int:
    """Return a revision above the attempt's last, which also makes it the latest of its kind."""
    query = f"SELECT coalesce(max(revision), 0) FROM attempts WHERE {_IN_SLOT} AND won = ? AND {_SANE}"
    (highest,) = database.execute(query, (attempt.owner, attempt.puzzle.code, attempt.solved)).fetchone()
    if saved is not None:
        highest = max(highest, saved.version.revision)
    return int(highest) + 1


def _columns_of(attempt: Attempt, revision: int, replaces: int | None) -> dict[str, object]:
    return {
        "owner": attempt.owner,
        "puzzle": attempt.puzzle.code,
        "revision": revision,
        "won": attempt.solved,
        "day": _day_text(attempt.day),
        "cursor": attempt.cursor,
        "moves": str(attempt.moves),
        "seconds": attempt.seconds,
        "undos": attempt.undos,
        "aids": records.aids_text(attempt.aids),
        "carried": attempt.carried,
        "replaces": replaces,
        "won_on": _day_text(attempt.won_on),
    }


def _day_text(day: date | None) -> str | None:
    if day is None:
        return None
    return day.isoformat()


def _update(database: Connection, version: _Version, columns: dict[str, object]) -> bool:
    """Change a row if it is still as it was last seen, and return whether it was."""
    assignments = ", ".join(f"{name} = ?" for name in columns)
    query = f"UPDATE attempts SET {assignments} WHERE {_AS_LAST_SEEN} AND {_IN_SLOT}"
    result = database.execute(query, (*columns.values(), *version, columns["owner"], columns["puzzle"]))
    return result.rowcount > 0


def _insert(database: Connection, columns: dict[str, object]) -> int:
    """Add a row, and return its ID."""
    names = ", ".join(columns)
    slots = ", ".join("?" for _ in columns)
    result = database.execute(f"INSERT INTO attempts ({names}) VALUES ({slots})", tuple(columns.values()))
    assert result.lastrowid is not None
    return result.lastrowid


def _note_win(database: Connection, attempt: Attempt) -> None:
    if not attempt.owner:
        records.note_finish(database, attempt.puzzle.code, attempt.tally)
    if attempt.day is not None:
        records.note_day(database, attempt.day)
