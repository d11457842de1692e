"""Everything that is saved, as the rest of the game sees it."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.play.attempt import Attempt
from game.play.rush import Run
from game.play.scoring import Tally
from game.puzzle import Puzzle
from game.storage import named_values, place_texts, records, totals
from game.storage.attempts import AttemptRows, Slot, slot_of
from game.storage.bookmarks import AtHome, Bookmark, GameBookmark
from game.storage.database import SaveFile
from game.storage.failures import SaveError
from game.storage.picture import Picture
from game.storage.place import MOST_RECENT_CODES, EndlessDeal, Place
from game.storage.settings import Settings, changed_settings, read_settings, with_window_of
from game.storage.write_queue import Topic, Write, WriteQueue
from game.text import tr

T = TypeVar("T")


def _time_of_day() -> time:
    return datetime.now().time()


class Progress:
    """One window's view of the save.

    A query reads a picture in memory. A change updates the picture, and is written at once, or as soon as it
    can be. No method raises because of the file: `warning` and `take_news` say what the player should know.
    """

    def __init__(
        self,
        path: Path,
        today: Callable[[], date] = date.today,
        time_of_day: Callable[[], time] = _time_of_day,
    ) -> None:
        self.today = today
        self.time_of_day = time_of_day
        self.storage_trouble: str | None = None
        """Why the file will not outlast the game, where a front end has to store it. It goes through `tr`."""
        self.folder_lasts = True
        """Whether files beside the save outlast the game. In a browser they do not."""
        self._file = SaveFile(path, on_replaced=self._make_up_for_replaced_file)
        self._rows = AttemptRows()
        self._queue = WriteQueue(self._file, on_transaction_end=self._rows.end_transaction)
        self._has_mentioned_unreadable = False
        self._settings = Settings()
        self._place = Place()
        self._read_afresh()

    def now(self) -> datetime:
        """Return the local date and time. The date is always that of `today`."""
        return datetime.combine(self.today(), self.time_of_day())

    # The file

    @property
    def path(self) -> Path:
        """The save file."""
        return self._file.path

    @property
    def folder(self) -> Path:
        """The save's folder. It is resolved, as Python from the Microsoft Store keeps it elsewhere."""
        return self._file.path.parent.resolve()

    @property
    def warning(self) -> str | None:
        """Why nothing is being saved, for as long as that lasts."""
        if self.storage_trouble:
            return tr(self.storage_trouble)
        return self._queue.warning

    @property
    def may_lack_something(self) -> bool:
        """Whether the file is failing, lags behind this window, or has just been rescued from damage."""
        return not self._is_all_saved or self._file.kept_as is not None

    @property
    def writes(self) -> int:
        """A count that goes up whenever this window changes the file."""
        return self._file.writes

    def copy_to(self, target: Connection) -> None:
        """Write the whole save over another database. A change that cannot be saved is not in it."""
        self._queue.flush()
        self._file.read(lambda database: database.backup(target))

    def change_file(self, change: Callable[[Connection], T]) -> T:
        """Run `change` on the file as one transaction, and read the save afresh.

        Unlike any other change it cannot wait, so it raises SaveError if the file cannot be written.
        """
        self._queue.flush()
        if self._file.failure and not self._queue.is_empty:
            raise self._file.failure
        with self._file.writing() as database:
            outcome = change(database)
        own_settings = self._settings
        self._read_afresh()
        self._settings = with_window_of(own_settings, self._settings)
        return outcome

    def take_news(self) -> str | None:
        """Return something to tell the player once."""
        kept_as = self._file.kept_as
        if kept_as:
            self._file.kept_as = None
            if not self.folder_lasts:
                return tr("The save was damaged. All that could be read is back.")
            return tr(
                "The save was damaged. All that could be read is back. The old file is kept as {name}.",
                name=kept_as,
            )
        if self._rows.met_unreadable and not self._has_mentioned_unreadable:
            self._has_mentioned_unreadable = True
            return tr("A saved attempt could not be read. It was left in the file, and the rest are safe.")
        return None

    @contextmanager
    def together(self) -> Iterator[None]:
        """Make the changes in the block one transaction. Such blocks may be nested."""
        with self._queue.together():
            yield
        self._trim_picture()

    def tick(self, seconds: float) -> None:
        """Let time pass, and try again whatever could not be written."""
        self._queue.tick(seconds)
        self._trim_picture()

    def reset(self) -> bool:
        """Erase every attempt, record, score and lesson, and keep the settings. Return whether it could."""
        place = Place(resume=AtHome(), draft=self._place.draft, recent=self._place.recent)
        values = {name: place_texts.saved_value(place, name) for name in Place._fields}
        try:
            self._file.erase(then=partial(named_values.write, values=values))
        except SaveError:
            return False
        self._place = place
        self._picture = Picture(self._file, self._rows)
        self._queue.keep_only(Topic.SETTING)
        self._queue.flush()
        return True

    def close(self) -> None:
        """Write whatever still waits, if that is possible, and let go of the file."""
        self._queue.flush_at_close()
        self._file.close()

    # Other windows

    def catch_up(self) -> bool:
        """Take in what another window has written, and return whether there may have been anything.

        It is cheap enough for every frame. While changes of this window's wait, it does nothing.
        """
        if not self._is_all_saved or not self._file.has_changed():
            return False
        self._queue.flush()  # a file that was replaced is first given back any settings that it lost
        if not self._is_all_saved:
            return False
        own_settings = self._settings
        self._read_afresh()
        self._settings = with_window_of(own_settings, self._settings)
        return True

    def follow(self, attempt: Attempt) -> Attempt:
        """Return what a game has become, after `catch_up` has found that another window wrote.

        That is the very same object, with its clock and help refreshed, if its steps and cursor are
        unchanged. Otherwise it is the game as the other window left it, or a fresh one if it was erased.
        """
        if not self._queue.is_empty:
            return attempt
        if not self._rows.has_row(attempt):
            latest = self.unfinished(attempt.puzzle, attempt.owner)
            return attempt if latest is None else latest
        present = self._file.read(partial(self._rows.read_again, attempt=attempt))
        if present is None:
            return self._successor_of(attempt)
        for restart in reversed(self._picture.unfinished[slot_of(attempt)]):
            if restart.replaced is present:
                return restart
        return present

    # Attempts

    def unfinished(self, puzzle: Puzzle, owner: str = "") -> Attempt | None:
        """Return the attempt to go on with. It may be the very object that is in play."""
        attempts = self._picture.unfinished[Slot(owner, puzzle)]
        if not attempts:
            return None
        return attempts[-1]

    def first_finished(self, puzzle: Puzzle, owner: str) -> Attempt | None:
        """Return the earliest win of an owner, such as a daily. The owner must not be empty."""
        return self._picture.first_finished[Slot(owner, puzzle)]

    def last_finished(self, puzzle: Puzzle, owner: str = "") -> Attempt | None:
        """Return the latest win. It may be the very object that was in play."""
        return self._picture.last_finished[Slot(owner, puzzle)]

    def puzzle_of(self, owner: str) -> Puzzle | None:
        """Return the puzzle of any attempt that this owner has."""
        return self._picture.puzzle_of[owner]

    def save(self, attempt: Attempt, dropped: Attempt | None = None) -> None:
        """Save an attempt, and delete the one that it has made obsolete, if any."""
        if dropped is None and self._rows.is_saved(attempt):
            self.save_clock(attempt)
            return
        with self.together():
            if dropped is not None:
                self._picture.drop_attempt(dropped)
                self._write(Topic.ATTEMPT, dropped, partial(self._rows.delete, attempt=dropped))
            if self._is_new_win(attempt):
                attempt.won_on = self.today()
                self._picture.count_win(attempt)
            self._picture.note_attempt(attempt)
            self._write(Topic.ATTEMPT, attempt, partial(self._rows.write, attempt=attempt))

    def save_clock(self, attempt: Attempt) -> None:
        """Save only the clock of an attempt that has been saved before."""
        if self._rows.has_row(attempt):
            self._write(Topic.CLOCK, attempt, partial(self._rows.write_clock, attempt=attempt))

    # Records, scores and lessons

    def best_finishes(self, puzzle: Puzzle) -> list[Tally]:
        """Return this puzzle's best finish in each scoring category."""
        return list(self._picture.best_finishes[puzzle.code].values())

    def streak_ending(self, day: date) -> int:
        """Return how many dailies in a row were won, up to this day's. It is 0 if this day's was not."""
        return self._picture.streak_ending[day]

    def best_streak(self) -> int:
        """Return the most dailies in a row that were ever won."""
        return self._picture.best_streak

    def total(self) -> totals.Total:
        """Return how many attempts were ever won, and how long they took."""
        return self._picture.total_of[totals.EVER]

    def wins_on(self, day: date | None) -> int:
        """Return how many attempts were won on a day. None asks for those whose day was not kept."""
        return self._picture.total_of[totals.period_of(day)].wins

    def has_won(self, owner: str) -> bool:
        """Return whether this owner has a finished attempt."""
        return self._picture.has_won[owner]

    def latest_scores(self, mode: str, count: int) -> list[int]:
        """Return a mode's last `count` scores, oldest first, but no more than `MOST_LATEST_SCORES`."""
        scores = self._picture.latest_scores[mode]
        first = max(0, len(scores) - count)
        return scores[first:]

    def best_score(self, mode: str) -> int:
        """Return a mode's highest score, or 0 if it has none."""
        return self._picture.best_score[mode]

    def add_score(self, mode: str, value: int) -> None:
        """Add a score after all of a mode's others."""
        self._picture.note_score(mode, value)
        write = partial(records.note_score, mode=mode, day=self.today(), value=value)
        self._write(Topic.SCORE, object(), write)  # a subject of its own, as no score replaces another

    def lessons_done(self) -> set[str]:
        """Return the IDs of the finished lessons."""
        return set(self._picture.lessons_done)

    def finish_lesson(self, lesson_id: str) -> None:
        """Count a lesson as finished."""
        if lesson_id not in self._picture.lessons_done:
            self._picture.lessons_done.add(lesson_id)
            self._write(Topic.LESSON, lesson_id, partial(records.note_lesson, lesson_id=lesson_id))

    # The settings and the place

    @property
    def settings(self) -> Settings:
        """What the player has chosen."""
        return self._settings

    @property
    def place(self) -> Place:
        """Where the player was."""
        return self._place

    def save_settings(self, settings: Settings) -> None:
        """Make these the settings. Only those that differ are written."""
        changes = changed_settings(self._settings, settings)
        self._settings = settings
        self._write_values(Topic.SETTING, changes)

    def resume_at(self, bookmark: Bookmark) -> None:
        """Set what the next launch opens."""
        self._save_place(self._place._replace(resume=bookmark))

    def continue_at(self, bookmark: GameBookmark | None) -> None:
        """Set the game that Continue opens, or None if no game is left unfinished."""
        self._save_place(self._place._replace(unfinished=bookmark))

    def choose_chapter(self, chapter_id: str) -> None:
        """Set the chapter whose levels are shown."""
        self._save_place(self._place._replace(chapter=chapter_id))

    def note_latest(self, bookmark: GameBookmark) -> None:
        """Remember the level or lesson that is being played."""
        self._save_place(self._place._replace(latest=bookmark))

    def reach_stop(self, code: str) -> None:
        """Remember the journey's stop that is being played."""
        self._save_place(self._place._replace(stop=code))

    def keep_draft(self, code: str) -> None:
        """Remember the code that is in the editor."""
        self._save_place(self._place._replace(draft=code))

    def note_recent(self, code: str) -> None:
        """Put a code first among the few that were last played from the editor."""
        others = [other for other in self._place.recent if other != code]
        recent = (code, *others)
        self._save_place(self._place._replace(recent=recent[:MOST_RECENT_CODES]))

    def keep_endless(self, deal: EndlessDeal | None) -> None:
        """Remember the Endless puzzle that is open, or None once it is solved."""
        self._save_place(self._place._replace(endless=deal))

    def keep_rush(self, run: Run | None) -> None:
        """Remember the run of Rush that is open, or None once it is over."""
        self._save_place(self._place._replace(rush=run))

    def mark_carry_learned(self) -> None:
        """Remember that the player has carried a tower."""
        self._save_place(self._place._replace(has_carried=True))

    def mark_graph_opened(self) -> None:
        """Remember that the player has opened the review's graph."""
        self._save_place(self._place._replace(has_opened_graph=True))

    # The workings

    @property
    def _is_all_saved(self) -> bool:
        return self._queue.is_empty and self._file.failure is None

    def _read_afresh(self) -> None:
        self._file.mark_seen()
        saved = self._file.read(named_values.read_all)
        self._settings = read_settings(saved)
        self._place = place_texts.read_place(saved)
        self._picture = Picture(self._file, self._rows)

    def _is_new_win(self, attempt: Attempt) -> bool:
        # A win from an older save has no day either, but it has been counted.
        return attempt.solved and attempt.won_on is None and not self._rows.is_saved_as_won(attempt)

    def _trim_picture(self) -> None:
        if self._queue.is_empty:
            self._picture.trim()

    def _successor_of(self, attempt: Attempt) -> Attempt:
        """Return the game that took the place of an attempt whose row is gone."""
        if attempt.replaced is not None:
            return self.follow(attempt.replaced)  # the restart was undone, or both were erased
        unfinished = self.unfinished(attempt.puzzle, attempt.owner)
        if unfinished is not None:
            return unfinished
        won = self.last_finished(attempt.puzzle, attempt.owner)
        if won is not None and self._rows.began_after(won, attempt):
            return won
        return Attempt(attempt.puzzle, attempt.owner, attempt.day)

    def _save_place(self, place: Place) -> None:
        if place != self._place:
            changes = place_texts.changed_values(self._place, place)
            self._place = place
            self._write_values(Topic.PLACE, changes)

    def _write_values(self, topic: Topic, values: Mapping[str, object]) -> None:
        with self.together():
            for name, value in values.items():
                self._write(topic, name, partial(named_values.write, values={name: value}))

    def _write(self, topic: Topic, subject: Hashable, write: Write) -> None:
        self._queue.add(topic, subject, write)
        self._queue.flush()

    def _make_up_for_replaced_file(self) -> None:
        """Prepare to write again what the new file may lack. This is called in the midst of using it."""
        self._rows.forget_contents()
        chosen = changed_settings(Settings(), self._settings)
        if chosen:
            self._queue.add(Topic.LOST_SETTINGS, None, partial(named_values.write_missing, values=chosen))
