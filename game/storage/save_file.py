"""One window's connection to the save. If the file cannot be written, play goes on in a copy in memory."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from game.storage import named_values
from game.storage.backups import back_up, backup_on, backups_of, replace_damaged
from game.storage.connections import beside, has_filled_log, open_for_reading, open_in_memory
from game.storage.failures import (
    DATABASE_ERRORS,
    IN_USE,
    SaveError,
    StalledSaveError,
    TransientSaveError,
    failure_for,
    means_damage,
)
from game.storage.files import file_signature, write_over
from game.storage.formats import FORMAT_VERSION, empty_database, version_of
from game.storage.joining import join
from game.storage.opening import check_whole_file, open_save, refuse_newer_format, settle_foreign_log
from game.storage.other_saves import readable_rows

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

_SECONDS_TO_WAIT_AT_START = 0.25  # two windows that start together both set the file up
_MILLISECONDS_TO_WAIT = 20  # for another window's commit
_SECONDS_OF_GRACE = 2  # before a locked file is spoken of
_SECONDS_BETWEEN_CHECKPOINTS = 1
_TROUBLE = (SaveError, OSError, *DATABASE_ERRORS)


class SaveFile:
    """Runs queries and changes. None raises because of the file: `failure` says what is wrong with it."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.failure: SaveError | None = None
        self.kept_as: str | None = None
        """The name of the damaged file, once one has been replaced."""
        self.writes = 0
        """How many transactions this window has made."""
        self.writes_saved = 0
        """How many of them have reached the file."""
        self._open_changes: list[Change] | None = None
        """The changes of the open transaction, to be made again in memory if it fails."""
        self._settings_in_file: dict[str, object] = {}
        self._seconds_failing = 0.0
        self._seconds_to_next_try = 0.0
        self._seconds_to_checkpoint: float | None = None
        self._seen: object = None
        self._day_of_backup: date | None = None
        self._is_open = True
        self._signature: tuple[int, int, int] | None = None
        self._connect(_SECONDS_TO_WAIT_AT_START)

    @property
    def warning(self) -> str | None:
        """Why nothing is being saved, in English."""
        if isinstance(self.failure, TransientSaveError) and self._seconds_failing < _SECONDS_OF_GRACE:
            return None
        return str(self.failure) if self.failure else None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query."""
        try:
            return query(self._database)
        except DATABASE_ERRORS as error:
            self._recover(error)
            return query(self._database)

    def write(self, change: Change) -> None:
        """Make a change, which must do the same if it is run again on a copy from before it."""
        with self.transaction():
            assert self._open_changes is not None
            if not self._open_changes:
                self._follow_replaced_file()
            self._open_changes.append(change)
            try:
                self._begin()
                change(self._database)
            except _TROUBLE as error:
                self._recover(error)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make the changes in the block one transaction: a kill at any moment leaves all of it or none."""
        if self._open_changes is not None:
            yield
            return
        self._open_changes = []
        try:
            yield
        finally:
            self._commit()
            self._open_changes = None

    def write_or_raise(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Make a change in the file itself, or else raise SaveError and change nothing."""
        self._follow_replaced_file()
        if self.failure:
            self._try_again()
        if self.failure:
            raise self.failure
        try:
            with self._database:
                self._begin()
                outcome = change(self._database)
        except _TROUBLE as error:
            self._recover(error)
            raise self.failure or failure_for(error) from error
        self._note_write()
        return outcome

    def erase(self, values: dict[str, object]) -> None:
        """Leave nothing in the save but these named values, and no backup. Raises SaveError."""
        self.write_or_raise(lambda database: None)
        try:
            with closing(empty_database()) as empty:
                named_values.write(empty, values)
                write_over(self._database, empty)  # which is quick however large the save is
            for backup in backups_of(self.path):
                backup.unlink()
            self._day_of_backup = None
        except _TROUBLE as error:
            self._recover(error)
            raise failure_for(error) from error
        self._note_write()

    def has_changed(self) -> bool:
        """Return whether anyone else has written since this was last asked. It takes a few microseconds."""
        if self.failure:
            return False
        self._follow_replaced_file()
        seen_before = self._seen
        self._seen = (self._database, self.read(_data_version))
        if self._seen == seen_before:
            return False
        if has_filled_log(self.path):  # whoever wrote it may be gone
            self._plan_checkpoint()
        return True

    def tick(self, seconds: float, at_rest: bool, backup_day: date | None) -> None:
        """Let time pass. Try a failed file again, or at rest, make the file whole and back it up."""
        if self.failure:
            self._seconds_failing += seconds
            self._seconds_to_next_try -= seconds
            if self._seconds_to_next_try <= 0:
                self._try_again()
        elif self._seconds_to_checkpoint is not None:
            self._seconds_to_checkpoint -= seconds
            if self._seconds_to_checkpoint <= 0 and at_rest:
                self._checkpoint()
                self._back_up(backup_day)

    def check(self) -> None:
        """Look for damage in the whole file, and mend it. A launch does so only if the file is small."""
        if self.failure:  # the copy in memory was checked when it was made
            return
        try:
            check_whole_file(self._database)
        except DATABASE_ERRORS as error:
            self._recover(error)

    def save_now(self) -> None:
        """Try at once to write whatever is only in memory."""
        if self.failure and self.writes_saved < self.writes:
            self._try_again()

    def close(self) -> None:
        """Save whatever is only in memory, if that is possible, and let go of the file."""
        if self._is_open:
            self.save_now()
            self._close_database()
        self._is_open = False

    def _close_database(self) -> None:
        """Closing folds the log into the file, which must not be one that a person has just copied there."""
        if not self.failure and file_signature(self.path) != self._signature:
            with suppress(*_TROUBLE):
                settle_foreign_log(self.path)
        self._database.close()

    def _connect(self, seconds_to_wait: float) -> None:
        """Open the file, or else a copy of it in memory."""
        try:
            self._use_file(self._opened(seconds_to_wait))
        except _TROUBLE as error:
            self._use_memory(error)

    def _opened(self, seconds_to_wait: float) -> sqlite3.Connection:
        try:
            return open_save(self.path, seconds_to_wait)
        except DATABASE_ERRORS as error:
            if not means_damage(error):
                raise
        self._replace_damaged()
        return open_save(self.path, seconds_to_wait)

    def _replace_damaged(self) -> None:
        self.kept_as = replace_damaged(self.path)

    def _use_file(self, database: sqlite3.Connection) -> None:
        database.execute(f"PRAGMA busy_timeout = {_MILLISECONDS_TO_WAIT}")
        self._database = database
        self._signature = file_signature(self.path)
        self.failure = None
        self._seconds_failing = 0

    def _use_memory(self, error: Exception) -> None:
        self._note_failure(error)
        is_stalled = isinstance(self.failure, StalledSaveError)  # so even reading it would take ten seconds
        self._database = _readable_copy(self.path) if is_stalled else _copy_in_memory(self.path)
        self._settings_in_file = named_values.read_all(self._database)

    def _note_failure(self, error: Exception) -> None:
        self.failure = error if isinstance(error, SaveError) else failure_for(error)
        self._seconds_to_next_try = self.failure.seconds_between_tries

    def _recover(self, error: Exception) -> None:
        """Go on in a mended file or in memory, with the open transaction's changes made again."""
        if self.failure:  # the copy in memory has failed, which is no fault of the file's
            raise error
        if means_damage(error):
            try:
                with suppress(*DATABASE_ERRORS):
                    refuse_newer_format(self._database)
            except SaveError as newer:  # whose other tables only look like damage
                error = newer
        self._close_database()
        with suppress(*_TROUBLE):
            if means_damage(error) and self._has_same_inode():  # or else another window has seen to it
                self._replace_damaged()
        self._use_memory(error)
        for change in self._open_changes or ():
            change(self._database)
        if means_damage(error):
            self._try_again()

    def _try_again(self) -> None:
        """Join the copy in memory to the file, and go back to the file, if that can be written now."""
        memory = self._database
        values = named_values.read_all(memory).items()
        chosen_since = {name: value for name, value in values if self._settings_in_file.get(name) != value}
        try:
            with ExitStack() as on_failure:
                database = on_failure.enter_context(closing(self._opened(seconds_to_wait=0)))
                with database:
                    database.execute("BEGIN IMMEDIATE")
                    join(database, memory)
                    named_values.write(database, chosen_since)
                on_failure.pop_all()
        except _TROUBLE as error:
            self._note_failure(error)
            return
        memory.close()
        self._use_file(database)
        self._note_write()

    def _follow_replaced_file(self) -> None:
        """SQLite would not notice that a person has copied another file over its own, or deleted it."""
        if not self.failure and file_signature(self.path) != self._signature:
            self._close_database()
            self._connect(_SECONDS_TO_WAIT_AT_START)

    def _has_same_inode(self) -> bool:
        return _inode(self._signature) == _inode(file_signature(self.path))

    def _note_own_change(self) -> None:
        if self._has_same_inode():
            self._signature = file_signature(self.path)

    def _begin(self) -> None:
        if not self._database.in_transaction:
            self._database.execute("BEGIN IMMEDIATE")
            refuse_newer_format(self._database)

    def _commit(self) -> None:
        if not self._open_changes:
            return
        try:
            self._database.commit()
            if not self.failure and not self._has_same_inode():  # it went into a file that is gone
                raise TransientSaveError(IN_USE)
        except _TROUBLE as error:
            self._recover(error)
        self._note_write()

    def _note_write(self) -> None:
        self.writes += 1
        if not self.failure:
            self.writes_saved = self.writes
            self._note_own_change()  # a commit may fold the log in
        self._plan_checkpoint()

    def _plan_checkpoint(self) -> None:
        if self._seconds_to_checkpoint is None:
            self._seconds_to_checkpoint = _SECONDS_BETWEEN_CHECKPOINTS

    def _checkpoint(self) -> None:
        """Fold the log into the file, so that a copy of the file alone holds everything."""
        self._seconds_to_checkpoint = None
        self._follow_replaced_file()
        if self.failure or not has_filled_log(self.path):
            return
        with suppress(*_TROUBLE):
            os.utime(beside(self.path, "-wal"))  # a log much older than its file passes for another's
            self._database.execute("PRAGMA wal_checkpoint(PASSIVE)")  # the slow part, which blocks no writer
            self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._note_own_change()
        if has_filled_log(self.path):  # someone is reading
            self._plan_checkpoint()

    def _back_up(self, day: date | None) -> None:
        if not day or day == self._day_of_backup or self.failure:
            return
        self._day_of_backup = day
        if not backup_on(day, self.path).exists():
            self.check()  # or damage that has not been met would push out the sound backups
            back_up(self._database, self.path, day)


def _data_version(database: sqlite3.Connection) -> int:
    """Return SQLite's number that changes whenever another connection commits."""
    return int(database.execute("PRAGMA data_version").fetchone()[0])


def _inode(signature: tuple[int, int, int] | None) -> int | None:
    return signature[0] if signature else None


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """Copy a sound save whole, which is quick, or else whatever can be read of it."""
    with suppress(OSError, *DATABASE_ERRORS), closing(open_for_reading(path)) as file:
        if version_of(file) == FORMAT_VERSION:
            copy = open_in_memory()
            write_over(copy, file)
            copy.executescript("BEGIN IMMEDIATE; COMMIT")  # which a damaged header may forbid
            check_whole_file(copy)
            if _has_our_tables(copy):
                return copy
    return _readable_copy(path)


def _readable_copy(path: Path) -> sqlite3.Connection:
    with suppress(OSError, *DATABASE_ERRORS):
        return readable_rows(path)
    return empty_database()


def _has_our_tables(database: sqlite3.Connection) -> bool:
    query = "SELECT sql FROM sqlite_master"
    with closing(empty_database()) as empty:
        return set(empty.execute(query)) <= set(database.execute(query))
