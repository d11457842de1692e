"""The commands share these ways to print, to fail, to name pegs and to open the window."""

from __future__ import annotations

import errno
import gc
import os
import sys
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import lazy

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from game.puzzle import Puzzle
    from game.ui.navigation import Navigator


class Status(IntEnum):
    """A command ends with one of these exit statuses."""

    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


class CommandError(Exception):
    """A command cannot go on. The message is one sentence, for standard error."""

    def __init__(self, message: str, status: Status = Status.BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


def counted(number: int, noun: str) -> str:
    """Write a number with its noun, in the singular or the plural.

    >>> counted(1, "move"), counted(1023, "move")
    ('1 move', '1,023 moves')
    """
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def say(text: str) -> None:
    """Print a line. If its reader has left, carry on, so that the exit status still gives the verdict."""
    try:
        print(_printable(text), flush=True)
    except OSError as error:
        if not is_broken_pipe(error):
            raise
        drop_output()


def _printable(text: str) -> str:
    """Replace any characters that the terminal or the pipe does not have."""
    encoding = "ascii"
    if sys.stdout.encoding:
        encoding = sys.stdout.encoding.lower()
    if encoding != "utf-8":
        text = text.replace("–", "-")
    return text.encode(encoding, errors="replace").decode(encoding)


def is_broken_pipe(error: OSError) -> bool:
    """Tell whether a write failed because the other end of the pipe was closed."""
    if isinstance(error, BrokenPipeError):
        return True
    # Windows calls a closed pipe an invalid argument.
    return sys.platform == "win32" and error.errno == errno.EINVAL


def drop_output() -> None:
    """Send all further output nowhere, or Python would meet the same failure as it flushes on exit."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())


def add_pegs_option(parser: ArgumentParser) -> None:
    """Let a command read a list that has its own names for the pegs."""
    parser.add_argument("--pegs", metavar="X,Y,Z", help="what the list calls the pegs, from A onward")


def add_format_option(parser: ArgumentParser) -> None:
    """Let a command be told how a list words its moves."""
    parser.add_argument(
        "--format", metavar="TEXT", help="a move's wording, with {from}, {to}, {disk} and {any}"
    )


def peg_names(options: Namespace, puzzle: Puzzle) -> list[str]:
    """Return the names given with `--pegs`, if any. Raise CommandError unless each peg has its own."""
    if options.pegs is None:
        return []
    names = [name.strip() for name in options.pegs.split(",")]
    count = len(puzzle.rules.pegs)
    different_names = {name.lower() for name in names if name}
    if len(names) != count or len(different_names) != count:
        raise CommandError(f"--pegs takes {count} different names, with commas between them.")
    return names


def save_of(player: str | None) -> Path:
    """Return the save of the player who has a name, or else of the latest. Raises CommandError."""
    players = lazy.load_players()
    try:
        save: Path = players.latest().save if player is None else players.named(player).save
    except lazy.PlayerError as error:
        raise CommandError(str(error)) from error
    return save


def open_window(
    first_step: Callable[[Navigator[Any]], None], speak: bool = False, player: str | None = None
) -> int:
    """Run the game until its window closes, and return the exit status.

    `first_step` opens a screen, `speak` turns speech on, and `player` is a name from `--player`.
    """
    save = None if player is None else save_of(player)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

    def finish_starting(go: Navigator[Any]) -> None:
        try:
            first_step(go)
        finally:
            gc.freeze()
            gc.enable()

    # Importing makes no garbage, and looking for some would take a tenth of a launch.
    gc.disable()
    try:
        failure = lazy.play_in_a_window(finish_starting, save, speak)
    finally:
        gc.enable()  # in case the window never opened
    if failure:
        raise CommandError(failure, Status.FAILED)
    return Status.DONE
