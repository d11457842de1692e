"""The `games` table. A row is one copy of a game, and adding a row keeps only the copies that matter."""

from __future__ import annotations

import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play.attempt import Lineage

SEPARATOR = ","


class SavedGame(NamedTuple):
    """A row. What `history` and `details` mean is up to whoever saved it."""

    version: str
    """The game's version vector, spelt out. No two copies of any games share one."""
    game: str
    owner: str
    """The mode that it belongs to, and any words that the mode adds, as in `daily 2027-06-02`."""
    puzzle: str
    """The code of an attempt's puzzle. It is empty for any other kind of game."""
    finished: bool
    history: str
    """What has been played, with `SEPARATOR` after each entry."""
    details: str
    """JSON."""
    changed: float = 0
    """When it was last saved, in seconds since 1970."""
    mode: str = ""
    """The first word of `owner`, if the game has a score."""
    score: int | None = None

    @property
    def vector(self) -> dict[str, int]:
        """Its version. Raises ValueError if that makes no sense."""
        entries = (entry.split(":") for entry in self.version.split())
        return {writer: int(change) for writer, change in entries}

    @property
    def lineage(self) -> Lineage:
        """What a game needs in order to go on from this copy."""
        return Lineage(self.game, self.vector)

    @property
    def has_sound_types(self) -> bool:
        """Whether each column holds the kind of value that it should. SQLite does not see to that."""
        texts = (self.version, self.game, self.owner, self.puzzle, self.history, self.details, self.mode)
        has_sound_score = self.score is None or (isinstance(self.score, int) and 0 <= self.score < 10**6)
        has_sound_time = isinstance(self.changed, float) and 0 <= self.changed < 10**11
        has_sound_texts = all(isinstance(text, str) for text in texts)
        return has_sound_texts and has_sound_score and has_sound_time and self.finished in (0, 1)

    def read_details(self) -> dict[str, Any]:
        """Return its details. Raises ValueError if they are no JSON object."""
        details = json.loads(self.details)
        if not isinstance(details, dict):
            raise ValueError("The details of a game are not an object.")
        return details


_COLUMNS = ", ".join(SavedGame._fields)
_PLACES = ", ".join("?" * len(SavedGame._fields))


def spelt(vector: Mapping[str, int]) -> str:
    """Spell a version vector as the file holds it."""
    return " ".join(f"{writer}:{change}" for writer, change in sorted(vector.items()))


def select(database: Connection, where: str, *values: object) -> list[SavedGame]:
    """Return the rows that an SQL condition picks, in its order. One that is damaged is left out."""
    rows = [
        SavedGame(*row) for row in database.execute(f"SELECT {_COLUMNS} FROM games WHERE {where}", values)
    ]
    return [row for row in rows if row.has_sound_types and _has_sound_version(row)]


def add(database: Connection, new: SavedGame) -> bool:
    """Add a copy of a game, unless one that is here outdoes it. Return whether it holds new play."""
    for same in select(database, "version = ?", new.version):
        # Only the clock and the help can differ.
        if new.changed > same.changed and not same.finished:
            _write(database, new)
        return False

    copies = select(database, "game = ? ORDER BY version", new.game)
    if any(_outdoes(copy, new) and (copy.finished or _has_seen(copy, new)) for copy in copies):
        return False
    best = next((copy for copy in copies if _outdoes(copy, new)), new)
    kept = _having_seen(best, new)
    others = [copy for copy in copies if copy is not best]
    # With each copy that it takes the place of, it also takes that of all that the copy went on from.
    while outdone := next((copy for copy in others if _outdoes(kept, copy)), None):
        kept = _having_seen(kept, outdone)
        others.remove(outdone)
    gone = [(copy.version,) for copy in copies if copy not in others]
    database.executemany("DELETE FROM games WHERE version = ?", gone)
    _write(database, kept)
    # A version may have grown only by taking another copy's place.
    is_here = not new.finished and any(_has_same_play(copy, new) for copy in copies)
    return best is new and not is_here


def _outdoes(one: SavedGame, other: SavedGame) -> bool:
    """A finished copy outdoes an unfinished one, and then so does one that went on from the other.

    If neither outdoes the other they have truly parted, and both are kept.
    """
    if other.finished:
        return False
    # Old saves kept no identities, so two of their games may have one name and nothing else in common.
    if one.finished and one.vector.keys() & other.vector.keys():
        return True
    if _has_seen(other, one) and not one.finished:
        return False
    if _has_seen(one, other):
        return True
    if one.history == other.history:
        return (one.finished, one.changed, one.version) > (other.finished, other.changed, other.version)
    return one.history.startswith(other.history)


def _has_same_play(one: SavedGame, other: SavedGame) -> bool:
    return one.history == other.history and one.details == other.details


def _has_seen(one: SavedGame, other: SavedGame) -> bool:
    seen = one.vector
    return all(seen.get(writer, 0) >= change for writer, change in other.vector.items())


def _having_seen(copy: SavedGame, other: SavedGame) -> SavedGame:
    """Return a copy whose version covers one that it outdoes, so that the other never comes back.

    A finished copy never changes, since it is counted once under its version.
    """
    if copy.finished:
        return copy
    vector = copy.vector
    for writer, change in other.vector.items():
        vector[writer] = max(change, vector.get(writer, 0))
    return copy._replace(version=spelt(vector))


def _write(database: Connection, row: SavedGame) -> None:
    database.execute(f"INSERT OR REPLACE INTO games ({_COLUMNS}) VALUES ({_PLACES})", row)


def _has_sound_version(row: SavedGame) -> bool:
    try:
        return bool(row.vector)
    except ValueError:
        return False
