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
    """A long run into a file reports its progress, if there is a terminal to report to."""
    if not (errors.isatty() and stat.S_ISREG(os.fstat(output.fileno()).st_mode)):
        output.writelines(pieces)
        return
    lines, report, due = 0, "", now() + _SECONDS_BETWEEN_REPORTS
    try:
        for piece in pieces:
            output.write(piece)
            lines += piece.count("\n")
            if now() >= due:
                report = f"{lines:,} of {total_lines:,} lines ({100 * lines // total_lines}%)"
                print(f"\r{report}", end="", file=errors, flush=True)
                due = now() + _SECONDS_BETWEEN_REPORTS
    finally:
        if report:
            print(f"\r{' ' * len(report)}\r", end="", file=errors, flush=True)
