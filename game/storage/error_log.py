"""The log of the last error that nothing expected."""

import sys
import traceback
from pathlib import Path

from game.text import joined, tr


def what_went_wrong(error: BaseException) -> str:
    """Return one sentence for the player."""
    if isinstance(error, MemoryError):
        return tr("There was not enough memory.")
    return tr("Hanoi met an error that it did not expect.")


def report(error: BaseException, folder: Path) -> str:
    """Write the log in a folder, in place of any earlier one, and return one line for the player."""
    traceback.clear_frames(error.__traceback__)  # they may hold the memory that ran out
    what = what_went_wrong(error)
    log = folder / "error.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        details = "".join(traceback.format_exception(error))
        text = f"Python {sys.version} on {sys.platform}\n{details}"
        log.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return f"{what} {error!r}"
    return joined(what, tr("To report it, send this file: {path}", path=log.resolve()))
