"""Everything that is saved. A change is written at once, or kept in memory until it can be."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from sqlite3 import Connection
from time import sleep
from typing import Any

from game.play.attempt import Attempt
from game.play.scoring import Tally
from game.puzzle import Puzzle
from game.storage import records
from game.storage.attempts import AttemptRows, puzzle_of
from game.storage.database import SaveError, SaveFile, TransientSaveError
from game.storage.place import Place
from game.storage.settings import Settings, usable
from game.text import tr

_SECONDS_BETWEEN_TRIES = 1.0
_BUSY_SECONDS_UNMENTIONED = 2.0
_TRIES_AT_CLOSE = 20


@dataclass
class _Unsaved:
    attempts: list[Attempt] = field(default_factory=list)
    dropped: list[Attempt] = field(default_factory=list)
    clocks: set[Attempt] = field(default_factory=set)
    lessons: set[str] = field(default_factory=set)
    scores: list[tuple[str, int]] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)


class Progress:
    """No method raises because of the file: `warning` and `take_news` say what the player should know."""

    def __init__(self, path: Path, today: Callable[[], date] = date.today) -> None:
        self.today = today
        self._file = SaveFile(path, self._start_over)
        self._rows = AttemptRows()
        self._unsaved = _Unsaved()
        self._failure: SaveError | None = None
        self._failing_for = 0.0
        self._since_try = 0.0
        self._unreadable_mentioned = False
        self._played = False
        self.settings, self.place = Settings(), Place()
        saved = self._file.read(_read_settings)
        self.settings = Settings(**usable(Settings._field_defaults, saved))
        self.place = Place(**usable(Place._field_defaults, saved))
        self._flush()

    @property
    def folder(self) -> Path:
        """Resolved, since Python from the Microsoft Store keeps it elsewhere than it says."""
        return self._file.path.parent.resolve()

    @property
    def warning(self) -> str | None:
        if isinstance(self._failure, TransientSaveError) and self._failing_for < _BUSY_SECONDS_UNMENTIONED:
            return None
        return tr(str(self._failure)) if self._failure else None

    def take_news(self) -> str | None:
        """Something to tell the player once."""
        if name := self._file.kept_as:
            self._file.kept_as = None
            return tr(
                "The save was damaged. All that could be read is back. The old file is kept as {name}.",
                name=name,
            )
        if self._rows.met_unreadable and not self._unreadable_mentioned:
            self._unreadable_mentioned = True
            return tr("A saved attempt could not be read. It was left in the file, and the rest are safe.")
        return None

    def unfinished(self, puzzle: Puzzle, owner: str = "") -> Attempt | None:
        return self._latest(Attempt(puzzle, owner), won=False)

    def last_finished(self, puzzle: Puzzle, owner: str = "") -> Attempt | None:
        return self._latest(Attempt(puzzle, owner), won=True)

    def puzzle_of(self, owner: str) -> Puzzle | None:
        return self._file.read(lambda database: puzzle_of(database, owner))

    def best_finishes(self, puzzle: Puzzle) -> list[Tally]:
        """Few, however often it was won, and the record is among them."""
        unsaved = [each for each in self._unsaved.attempts if each.solved and not each.owner]
        saved = self._file.read(lambda database: records.best_finishes(database, puzzle.code))
        return saved + [each.tally for each in unsaved if each.puzzle == puzzle]

    def streak_ending(self, day: date) -> int:
        """The days in a row whose puzzles were won, up to this one. 0 if this one's was not."""
        if any(each.solved and each.day == day for each in self._unsaved.attempts):
            return 1 + self.streak_ending(day - timedelta(1))
        return self._file.read(lambda database: records.streak_ending(database, day))

    def has_won(self, owner: str) -> bool:
        query = "SELECT 1 FROM attempts WHERE owner = ? AND won LIMIT 1"
        saved = self._file.read(lambda database: database.execute(query, (owner,)).fetchone())
        return bool(saved) or any(each.solved and each.owner == owner for each in self._unsaved.attempts)

    def latest_scores(self, mode: str, count: int) -> list[int]:
        saved = self._file.read(lambda database: records.latest_scores(database, mode, count))
        return (saved + [value for name, value in self._unsaved.scores if name == mode])[-count:]

    def best_score(self, mode: str) -> int:
        unsaved = [value for name, value in self._unsaved.scores if name == mode]
        return max([self._file.read(lambda database: records.best_score(database, mode)), *unsaved])

    def add_score(self, mode: str, value: int) -> None:
        self._unsaved.scores.append((mode, value))
        self._write_soon()

    def lessons_done(self) -> set[str]:
        rows = self._file.read(lambda database: database.execute("SELECT id FROM lessons").fetchall())
        return {name for (name,) in rows} | self._unsaved.lessons

    def save(self, attempt: Attempt, dropped: Attempt | None = None) -> None:
        self._played = True
        unsaved = self._unsaved
        unsaved.attempts = [each for each in unsaved.attempts if each not in (attempt, dropped)] + [attempt]
        if dropped:
            unsaved.dropped.append(dropped)
        self._write_soon()

    def save_clock(self, attempt: Attempt) -> None:
        self._unsaved.clocks.add(attempt)
        self._write_soon()

    def finish_lesson(self, name: str) -> None:
        self._unsaved.lessons.add(name)
        self._write_soon()

    def change(self, **changes: Any) -> None:
        before, self.settings = self.settings, self.settings._replace(**changes)
        self._save_values(before._asdict(), changes)

    def move_to(self, **changes: Any) -> None:
        before, self.place = self.place, self.place._replace(**changes)
        self._save_values(before._asdict(), changes)

    def reset(self) -> bool:
        """Erases every attempt, record and lesson, and keeps the settings. Returns whether it could."""
        try:
            self._file.erase(keeping="settings")
        except SaveError as failure:
            self._failure = failure
            return False
        self._unsaved = _Unsaved(settings=self._unsaved.settings)
        self.move_to(
            chapter="tower", unfinished="", endless="", rush="", has_carried=False, has_opened_graph=False
        )
        return True

    def tick(self, seconds: float) -> None:
        """Try again whatever could not be written."""
        if self._failure:
            self._failing_for += seconds
            self._since_try += seconds
            if isinstance(self._failure, TransientSaveError) or self._since_try >= _SECONDS_BETWEEN_TRIES:
                self._flush()

    def close(self) -> None:
        """Of the windows that were played in, the last to close says where the player was."""
        self._unsaved.settings |= self.place._asdict() if self._played else {}
        self._played = False
        for _ in range(_TRIES_AT_CLOSE):
            if self._unsaved != _Unsaved():
                self._flush()
            if not isinstance(self._failure, TransientSaveError):
                break
            sleep(0.05)
        self._file.close()

    def _save_values(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Only the values that differ are written, so two windows keep each other's."""
        if changes := {name: value for name, value in after.items() if before[name] != value}:
            self._unsaved.settings |= changes
            self._write_soon()

    def _latest(self, like: Attempt, won: bool) -> Attempt | None:
        for attempt in reversed(self._unsaved.attempts):
            if (attempt.puzzle, attempt.owner, attempt.solved) == (like.puzzle, like.owner, won):
                return attempt
        stale = self._unsaved.attempts + self._unsaved.dropped
        return self._file.read(lambda database: self._rows.latest(database, like, won, stale))

    def _write_soon(self) -> None:
        # While the file is failing, `tick` paces the tries, so that play stays smooth.
        if self._failure is None or isinstance(self._failure, TransientSaveError):
            self._flush()

    def _flush(self) -> None:
        self._since_try = 0
        try:
            with self._file.writing() as database:
                self._write(database, self._unsaved)
        except SaveError as failure:
            self._failure = failure
        else:
            self._rows.confirm()
            self._unsaved = _Unsaved()
            self._failure, self._failing_for = None, 0

    def _start_over(self) -> None:
        """The new file may have nothing of this window's."""
        self._rows.rewrite_all()
        chosen = self.settings._asdict().items()
        self._unsaved.settings |= {
            name: value for name, value in chosen if value != getattr(Settings(), name)
        }

    def _write(self, database: Connection, unsaved: _Unsaved) -> None:
        for attempt in unsaved.dropped:
            self._rows.delete(database, attempt)
        for attempt in unsaved.clocks:
            self._rows.write_clock(database, attempt)
        self._rows.write(database, unsaved.attempts)
        database.executemany(
            "INSERT OR IGNORE INTO lessons VALUES (?)", [(name,) for name in unsaved.lessons]
        )
        scores = [(mode, self.today().isoformat(), value) for mode, value in unsaved.scores]
        database.executemany("INSERT INTO scores VALUES (NULL, ?, ?, ?)", scores)
        settings = [(name, json.dumps(value)) for name, value in unsaved.settings.items()]
        database.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)


def _read_settings(database: Connection) -> dict[str, Any]:
    saved = {}
    for name, text in database.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError, RecursionError):
            saved[name] = json.loads(text)
    return saved
