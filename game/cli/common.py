"""What the commands share."""

from __future__ import annotations

import errno
import gc
import os
import sys
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from game.puzzle import Puzzle
    from game.ui.navigation import Navigator


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


class CommandError(Exception):
    """One sentence for standard error."""

    def __init__(self, message: str, status: Status = Status.BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1023, "move")
    ('1 move', '1,023 moves')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def say(text: str) -> None:
    """Print, in what letters the terminal or the pipe has. A reader that leaves early changes no verdict."""
    encoding = (sys.stdout.encoding or "ascii").lower()
    text = text if encoding == "utf-8" else text.replace("–", "-")
    try:
        print(text.encode(encoding, "replace").decode(encoding), flush=True)
    except OSError as error:
        if not reader_has_left(error):
            raise
        drop_output()


def reader_has_left(error: OSError) -> bool:
    """Windows calls a closed pipe an invalid argument."""
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def drop_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def add_pegs_option(parser: ArgumentParser) -> None:
    parser.add_argument("--pegs", metavar="X,Y,Z", help="what the list calls the pegs, from A onward")


def peg_names(options: Namespace, puzzle: Puzzle) -> list[str]:
    if options.pegs is None:
        return []
    names, count = [name.strip() for name in options.pegs.split(",")], len(puzzle.rules.pegs)
    if not all(names) or len({name.lower() for name in names}) != len(names) or len(names) != count:
        raise CommandError(f"--pegs takes {count} different names, with commas between them.")
    return names


def open_window(first_step: Callable[[Navigator[Any]], None]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Imports make no garbage, so collecting among them, now or in mid-frame, would only cost time.
    gc.disable()
    from game.frontends.desktop.main_loop import run
    from game.frontends.desktop.window import NoWindowError

    gc.freeze()
    gc.enable()
    try:
        failure = run(first_step)
    except NoWindowError as error:
        raise CommandError(str(error), Status.FAILED) from error
    if failure:
        raise CommandError(failure, Status.FAILED)
    return Status.DONE
