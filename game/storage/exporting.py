"""Writing the whole save as one SQLite file, which needs no other beside it."""

import os
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from game.storage.connections import LOG_SUFFIXES, beside, create_file, has_log, open_in_memory
from game.storage.failures import DATABASE_ERRORS
from game.storage.progress import Progress
from game.storage.transfer_errors import FileInTheWayError, RefusedFileError, TransferError
from game.text import joined, printable, tr


def export(progress: Progress, path: Path, overwrite: bool = False) -> None:
    """Write the save to a file, which appears whole or not at all. Raises TransferError."""
    target = Path(os.path.realpath(path))  # so that a link is written through, and not replaced
    try:
        _check_target(progress, target, overwrite)
        _write(progress, target)
    except (OSError, *DATABASE_ERRORS) as error:
        raise TransferError(tr("Nothing was exported: the folder is full, or cannot be written.")) from error


def export_into(progress: Progress, folder: Path) -> Path:
    """Write the save to a new file in a folder, and return its path. Raises TransferError."""
    with suppress(OSError):  # `export` says what is wrong with the folder
        folder.mkdir(parents=True, exist_ok=True)
    path = _free_name(folder, progress.today())
    export(progress, path)
    return path


def report_export(progress: Progress, name: str) -> str:
    """Tell the player where an export has gone, and warn if it cannot be relied on."""
    sentence = tr("Exported to {file}", file=printable(name))
    if not progress.may_lack_something:
        return sentence
    return joined(tr("There is trouble with the save, so the file may lack some progress."), sentence)


def is_part_of_save(progress: Progress, path: Path) -> bool:
    """Return whether a path names the save that is in use, or one of the files that SQLite keeps with it."""
    for suffix in ("", "-shm", *LOG_SUFFIXES):
        part = beside(progress.path, suffix)
        if os.path.realpath(part) == os.path.realpath(path):
            return True
        with suppress(OSError):
            if part.samefile(path):
                return True
    return False


def _free_name(folder: Path, today: date) -> Path:
    path = folder / f"hanoi-{today}.sqlite3"
    number = 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"hanoi-{today}-{number}.sqlite3"
    return path


def _check_target(progress: Progress, target: Path, overwrite: bool) -> None:
    # SQLite would take another save's log for the new file's own.
    if is_part_of_save(progress, target) or has_log(target):
        raise RefusedFileError(tr("That file belongs to a save that is in use. Choose another name."))
    if not target.parent.is_dir():
        raise RefusedFileError(tr("There is no such folder."))
    if not target.exists():
        return
    if not target.is_file():
        raise RefusedFileError(tr("That is a folder or a device, not a file."))
    if not overwrite:
        raise FileInTheWayError(tr("That file already exists."))


def _write(progress: Progress, target: Path) -> None:
    unfinished = target.with_name(f".hanoi-{os.getpid()}.part")
    # The copy goes by way of memory, so that trouble with the target is never taken for the save's.
    with closing(open_in_memory()) as copy:
        progress.check()
        progress.copy_to(copy)
        if progress.may_lack_something and target.exists():  # which may be the only good copy
            raise TransferError(
                tr("There is trouble with the save, so that file was kept. Choose another name.")
            )
        try:
            with closing(create_file(unfinished)) as file:
                copy.backup(file)
                file.execute("PRAGMA journal_mode = DELETE")  # or whoever reads it would start a log
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
