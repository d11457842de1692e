"""What the commands share."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.lists.move_list import MoveList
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


def say(text: str) -> None:
    """Print, in plain ASCII where the terminal or the pipe has nothing better."""
    if (sys.stdout.encoding or "").lower() != "utf-8":
        text = text.replace("–", "-")
    print(text)


def read_move_list(name: str) -> MoveList:
    from game.lists.list_text import MOST_BYTES
    from game.lists.move_list import MoveList  # its patterns take a while to compile

    try:
        if name == "-":
            return MoveList(sys.stdin.buffer.read(MOST_BYTES + 1))
        with Path(name).open("rb") as file:
            return MoveList(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise CommandError(
            f"Cannot read {name!r} ({error.strerror}): give the path of a text file."
        ) from error


def open_window(first_step: Callable[[Navigator], None]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Imports make no garbage, so collecting among them, now or in mid-frame, would only cost time.
    gc.disable()
    from game.ui.main_loop import run
    from game.ui.window import NoWindowError

    gc.freeze()
    gc.enable()
    try:
        run(first_step)
    except NoWindowError as error:
        raise CommandError(str(error), Status.FAILED) from error
    return Status.DONE
