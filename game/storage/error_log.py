"""The log of the last error that nothing expected."""

import sys
import traceback

from game.storage.folder import default_path
from game.text import joined, tr


def report(error: BaseException) -> str:
    """Write the log, in place of any earlier one, and return one line for the player."""
    traceback.clear_frames(error.__traceback__)  # they may hold the memory that ran out
    if isinstance(error, MemoryError):
        what = tr("There was not enough memory.")
    else:
        what = tr("Hanoi met an error that it did not expect.")
    log = default_path().with_name("error.log")
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        details = "".join(traceback.format_exception(error))
        text = f"Python {sys.version} on {sys.platform}\n{details}"
        log.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return f"{what} {error!r}"
    return joined(what, tr("To report it, send this file: {path}", path=log.resolve()))
