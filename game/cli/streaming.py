"""Writing output that may be very long."""

import os
import stat
from collections.abc import Callable, Iterable
from time import monotonic
from typing import TextIO

_SECONDS_BETWEEN_REPORTS = 0.5


def stream(
    pieces: Iterable[str],
    total_lines: int,
    output: TextIO,
    errors: TextIO,
    now: Callable[[], float] = monotonic,
) -> None:
    """Write pieces of text. A long run into a file reports its progress, if `errors` is a terminal."""
    if not (errors.isatty() and _is_file(output)):
        output.writelines(pieces)
        return
    lines_written = 0
    report = ""
    next_report_at = now() + _SECONDS_BETWEEN_REPORTS
    try:
        for piece in pieces:
            output.write(piece)
            lines_written += piece.count("\n")
            if now() >= next_report_at:
                percent = 100 * lines_written // total_lines
                report = f"{lines_written:,} of {total_lines:,} lines ({percent}%)"
                print(f"\r{report}", end="", file=errors, flush=True)
                next_report_at = now() + _SECONDS_BETWEEN_REPORTS
    finally:
        if report:
            blanks = " " * len(report)  # to wipe the last report off the terminal
            print(f"\r{blanks}\r", end="", file=errors, flush=True)


def _is_file(output: TextIO) -> bool:
    """Return whether a stream leads to an ordinary file, and not to a pipe or a terminal."""
    return stat.S_ISREG(os.fstat(output.fileno()).st_mode)
