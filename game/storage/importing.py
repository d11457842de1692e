"""Importing a file, and saying what came of it."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from game.storage.exporting import is_part_of_save
from game.storage.failures import SaveError
from game.storage.joining import Gains
from game.storage.other_saves import safe_copy
from game.storage.progress import Progress
from game.storage.transfer_errors import TransferError
from game.text import joined, listed, tr, trn


def import_file(progress: Progress, path: Path) -> str:
    """Join a file to the save, and return what to tell the player. Raises TransferError."""
    # The save is not even read, since on POSIX closing it again would drop this window's locks.
    if is_part_of_save(progress, path):
        return _report(Gains())
    with closing(safe_copy(path)) as other:
        return import_copy(progress, other)


def import_copy(progress: Progress, other: Connection) -> str:
    """Do the same with the `safe_copy` of a file."""
    try:
        return _report(progress.join(other))
    except SaveError as error:
        raise TransferError(joined(tr("Nothing was imported."), tr(str(error)))) from error


def _report(gains: Gains) -> str:
    counts = {
        trn("{n} finished game", "{n} finished games", gains.finished): gains.finished,
        trn("{n} game to go on with", "{n} games to go on with", gains.unfinished): gains.unfinished,
        trn("{n} better record", "{n} better records", gains.records): gains.records,
        trn("{n} day of the daily", "{n} days of the daily", gains.days): gains.days,
    }
    came = [words for words, count in counts.items() if count]
    sentences = [
        tr("Imported: {things}.", things=listed(came)) if came else tr("There was nothing new in that file.")
    ]
    if gains.left_out:
        sentences.append(
            trn("{n} damaged entry was left out.", "{n} damaged entries were left out.", gains.left_out)
        )
    return joined(*sentences)
