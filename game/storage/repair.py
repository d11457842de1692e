"""Putting a sound save file in the place of a damaged one."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.storage.connections import LOG_SUFFIXES, beside, open_for_writing
from game.storage.failures import DATABASE_ERRORS, IN_USE, SaveError, TransientSaveError, means_busy
from game.storage.files import inode_of, new_file, write_over
from game.storage.salvage import copy_with_logs, salvage
from game.text import mark_for_translation


def replace_damaged_save(path: Path, damaged_inode: int | None) -> str | None:
    """Put all that can be read into a new file, and return the name that the damaged one is kept under.

    Return None if another window has already replaced it. Raises SaveError if it cannot be done.
    """
    if inode_of(path) != damaged_inode:
        return None
    kept = _free_name_for_damaged(path)
    try:
        with closing(open_for_writing(path)) as lock:
            _keep_writers_out(lock, path)
            with closing(salvage(path, needs_room=True)) as saved, new_file(path, saved) as new:
                if inode_of(path) != damaged_inode:
                    return None
                copy_with_logs(path, kept)
                lock.close()
                _move_into_place(new, path)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            kept.unlink()
        message = mark_for_translation("Not saved: the save file is damaged, and cannot be replaced.")
        raise SaveError(message) from error
    return kept.name


def _free_name_for_damaged(path: Path) -> Path:
    number = 1
    while path.with_name(f"damaged-{number}.sqlite3").exists():
        number += 1
    return path.with_name(f"damaged-{number}.sqlite3")


def _keep_writers_out(lock: sqlite3.Connection, path: Path) -> None:
    """Take the file's write lock, so that no other window's move is lost while the rows are copied."""
    may_be_open_elsewhere = beside(path, "-wal").exists() and path.stat().st_size > 1
    if not may_be_open_elsewhere:
        return
    try:
        lock.execute("BEGIN IMMEDIATE")
    except DATABASE_ERRORS as error:
        # A file that is too damaged to lock cannot be written by the other window either.
        if means_busy(error):
            raise TransientSaveError(IN_USE) from error


def _move_into_place(new: Path, path: Path) -> None:
    try:
        for suffix in (*LOG_SUFFIXES, "-shm"):
            beside(path, suffix).unlink(missing_ok=True)
        new.replace(path)
    except PermissionError:
        # On Windows, a file that another window has open can only be written over.
        with closing(open_for_writing(new)) as source, closing(open_for_writing(path)) as target:
            write_over(target, source)
