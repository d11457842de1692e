"""The `hanoi` command. Only the commands that open a window import pygame."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.cli import check, hint, play, review, solve, watch
from game.cli.common import CommandError, Status
from game.puzzle import NotationError

_CODES = """\
A puzzle code is [RULES:]START[-GOAL], such as 5, ABCAB, ABB-BAA, cyclic:4 or four:ABCDAB.
START is a number of disks, or one peg letter a disk, largest first.
With no command, the game opens where you left it."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message[0].upper()}{message[1:]}; see '{self.prog} --help'.")


def main(arguments: Sequence[str] | None = None) -> int:
    _replace_closed_streams()
    status: int = Status.DONE
    try:
        # argparse loses an optional FILE that follows a flag, so the flag goes last.
        words = sorted(sys.argv[1:] if arguments is None else arguments, key="--json".__eq__)
        options = _parser().parse_args(words)
        status = options.run(options)
        sys.stdout.flush()
    except (CommandError, NotationError) as error:
        print(error, file=sys.stderr)
        return error.status if isinstance(error, CommandError) else Status.BAD_INPUT
    except KeyboardInterrupt:
        _drop_output()
        return Status.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
    except OSError as error:
        _drop_output()
        print(
            f"The output could not be written: {error.strerror or error}; send it elsewhere.", file=sys.stderr
        )
        return Status.FAILED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hanoi",
        description="The Tower of Hanoi, with exact hints from any position.",
        epilog=_CODES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=play.resume)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, watch, hint, solve, check, review):
        command = commands.add_parser(
            module.__name__.rpartition(".")[2], help=module.__doc__, description=module.__doc__
        )
        command.add_argument("code", metavar="CODE", help="a puzzle code, such as 5 or ABB-BAA")
        command.set_defaults(run=module.run)
        if hasattr(module, "add_arguments"):
            module.add_arguments(command)
    return parser


def _replace_closed_streams() -> None:
    """A launcher without a terminal may start the program with none."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
