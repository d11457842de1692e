"""The save as this window knows it, in memory. It is the only thing that a query reads.

Each key is fetched from the file on first use. A change fetches every key that it builds on, and then
updates it, so the picture is right whether or not the change has reached the file.
"""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import Generic, TypeVar

from game.play.attempt import Attempt
from game.play.scoring import Tally
from game.storage import attempts, records, totals
from game.storage.attempts import AttemptRows, Slot, slot_of
from game.storage.database import SaveFile

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_LATEST_SCORES = 500
_MOST_KEYS = 500
# An attempt holds its whole history, so fewer of them are kept.
_MOST_SLOTS = 30


class Table(Generic[Key, Value]):
    """One kind of answer, by key."""

    def __init__(
        self, file: SaveFile, fetch: Callable[[Connection, Key], Value], most_keys: int = _MOST_KEYS
    ) -> None:
        self._file = file
        self._fetch = fetch
        self._most_keys = most_keys
        self._values: dict[Key, Value] = {}

    def __getitem__(self, key: Key) -> Value:
        if key not in self._values:
            self._values[key] = self._file.read(lambda database: self._fetch(database, key))
        return self._values[key]

    def __setitem__(self, key: Key, value: Value) -> None:
        self._values[key] = value

    def trim(self) -> None:
        """Forget the keys that were fetched first, until few enough are left."""
        while len(self._values) > self._most_keys:
            oldest = next(iter(self._values))
            del self._values[oldest]


class Picture:
    """The attempts, records, streaks, totals, scores and lessons of a save."""

    def __init__(self, file: SaveFile, rows: AttemptRows) -> None:
        self.unfinished: Table[Slot, list[Attempt]] = Table(file, rows.unfinished, _MOST_SLOTS)
        """The one that was played last is at the end."""
        self.first_finished: Table[Slot, Attempt | None] = Table(file, rows.first_finished, _MOST_SLOTS)
        self.last_finished: Table[Slot, Attempt | None] = Table(file, rows.last_finished, _MOST_SLOTS)
        self.puzzle_of = Table(file, attempts.puzzle_of)
        self.has_won = Table(file, attempts.has_won)
        self.best_finishes: Table[str, dict[str, Tally]] = Table(file, records.best_finishes)
        """By the puzzle's code, and then by league."""
        self.streak_ending = Table(file, records.streak_ending)
        self.latest_scores = Table(file, _fetch_latest_scores)
        self.best_score = Table(file, records.best_score)
        self.total_of = Table(file, totals.total_of)
        self._file = file
        self._best_streak: int | None = None
        self._lessons_done: set[str] | None = None

    @property
    def lessons_done(self) -> set[str]:
        """The IDs of the finished lessons."""
        if self._lessons_done is None:
            self._lessons_done = self._file.read(records.lessons_done)
        return self._lessons_done

    @property
    def best_streak(self) -> int:
        """The most days in a row that were ever won."""
        if self._best_streak is None:
            self._best_streak = self._file.read(records.best_streak)
        return self._best_streak

    def count_win(self, attempt: Attempt) -> None:
        """Add a new win to the totals. Unlike `note_attempt`, this must be done only once for it."""
        win = totals.Total(1, attempt.seconds)
        for period in (totals.period_of(attempt.won_on), totals.EVER):
            self.total_of[period] = self.total_of[period].plus(win)

    def note_attempt(self, attempt: Attempt) -> None:
        """Make an attempt the latest of its slot, and put it in the records if it is won."""
        if attempt.replaced is not None:
            self.note_attempt(attempt.replaced)
        if self.puzzle_of[attempt.owner] is None:
            self.puzzle_of[attempt.owner] = attempt.puzzle
        self.drop_attempt(attempt)
        if attempt.solved:
            self._note_win(attempt)
        else:
            self.unfinished[slot_of(attempt)].append(attempt)

    def drop_attempt(self, attempt: Attempt) -> None:
        """Take an attempt off its slot's unfinished ones."""
        unfinished = self.unfinished[slot_of(attempt)]
        if attempt in unfinished:
            unfinished.remove(attempt)

    def note_score(self, mode: str, value: int) -> None:
        """Add a score after all of a mode's others."""
        scores = [*self.latest_scores[mode], value]
        self.latest_scores[mode] = scores[-MOST_LATEST_SCORES:]
        self.best_score[mode] = max(self.best_score[mode], value)

    def trim(self) -> None:
        """Keep memory bounded. Call it only when no write is waiting, since the file must have it all."""
        self.unfinished.trim()
        self.first_finished.trim()
        self.last_finished.trim()
        self.puzzle_of.trim()
        self.has_won.trim()
        self.best_finishes.trim()
        self.streak_ending.trim()
        self.total_of.trim()

    def _note_win(self, attempt: Attempt) -> None:
        # Only an owner's first win is ever asked for, and reading a level's would replay all its moves.
        if attempt.owner and self.first_finished[slot_of(attempt)] is None:
            self.first_finished[slot_of(attempt)] = attempt
        self.last_finished[slot_of(attempt)] = attempt
        self.has_won[attempt.owner] = True
        if not attempt.owner:
            self._note_finish(attempt.puzzle.code, attempt.tally)
        if attempt.day is not None:
            self._note_day(attempt.day)

    def _note_finish(self, code: str, tally: Tally) -> None:
        finishes = self.best_finishes[code]
        if records.beats(tally, finishes.get(tally.league)):
            finishes[tally.league] = tally

    def _note_day(self, won_day: date) -> None:
        streaks = records.streaks_after_win(won_day, lambda day: self.streak_ending[day])
        for day, streak in streaks.items():
            self.streak_ending[day] = streak
        self._best_streak = max(self.best_streak, *streaks.values())


def _fetch_latest_scores(database: Connection, mode: str) -> list[int]:
    return records.latest_scores(database, mode, MOST_LATEST_SCORES)
