"""What an error of SQLite or of the system means for the save.

Python 3.10 gives no error codes, so SQLite's errors are known by their words.
"""

import errno
import sqlite3

from game.text import mark_for_translation

# Python raises the last three where SQLite quotes a bad byte, or believes a damaged length.
DATABASE_ERRORS = (sqlite3.Error, UnicodeDecodeError, OverflowError, MemoryError)

_WINDOWS_SHARING_VIOLATION = 32

IN_USE = mark_for_translation("Not saved: another program is using the save file.")
BROWSER_REFUSES = mark_for_translation("Not saved: this browser lets the game store nothing.")
BROWSER_FULL = mark_for_translation("Not saved: this browser's storage is full.")
_DISK_FULL = mark_for_translation("Not saved: the disk is full.")

_SIGNS_OF_DAMAGE = (
    "malformed",
    "file is not a database",
    "unsupported file format",
    # The tables are not those that the format's number promises.
    "no such table",
    "no such column",
    "has no column named",
    "values were supplied",
    "already exists",
    "foreign key mismatch",
    "datatype mismatch",
    "constraint failed",
)


class DamageError(sqlite3.DatabaseError):
    """Damage that SQLite raises no error for."""


class SaveError(Exception):
    """The file cannot be used just now. The message says why, and goes through `tr` when it is shown."""

    seconds_between_tries = 1.0


class TransientSaveError(SaveError):
    """Another program holds the file, and may soon let go."""

    seconds_between_tries = 0.25


class StalledSaveError(SaveError):
    """SQLite gave up on the locks of a healthy file. It takes ten seconds to do so, so tries are rare."""

    seconds_between_tries = 60.0


def means_damage(error: Exception) -> bool:
    """Return whether the error shows that the file is corrupt. An error that is not known does not."""
    if isinstance(error, DamageError | UnicodeDecodeError):
        return True
    return isinstance(error, sqlite3.Error) and any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)


def means_busy(error: Exception) -> bool:
    """Return whether the error only says that another connection holds the file."""
    return isinstance(error, sqlite3.Error) and "is locked" in str(error)


def failure_for(error: Exception) -> SaveError:
    """Return what to tell the player about an error that is not damage."""
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return SaveError(_DISK_FULL)
        if getattr(error, "winerror", None) == _WINDOWS_SHARING_VIOLATION:
            return TransientSaveError(IN_USE)
        return SaveError(mark_for_translation("Not saved: the save folder cannot be written."))
    if means_busy(error):
        return TransientSaveError(IN_USE)
    if "locking protocol" in str(error):
        return StalledSaveError(IN_USE)
    if "disk is full" in str(error):
        return SaveError(_DISK_FULL)
    return SaveError(mark_for_translation("Not saved: the save file cannot be written."))
