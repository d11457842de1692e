"""From the words of a command line to the command that they name.

A command is a module of this package with a `run`, and perhaps an `add_arguments`. The module's name is the
command's name, and its docstring is the command's help.
"""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli import check, hint, play, review, solve, watch
from game.cli.common import CommandError

_CODES = """\
A puzzle code is [RULES:]START[-GOAL], such as 5, ABCAB, ABB-BAA, cyclic:4 or four:ABCDAB.
START is a number of disks, or one peg letter a disk, largest first.
RULES may have magnets and short pegs added: in four+magnetic+B1:5, peg B holds one disk.
With no command, the game opens where you left it."""


class _Parser(argparse.ArgumentParser):
    """A parser that complains in one sentence, where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        capitalised = message[0].upper() + message[1:]
        raise CommandError(f"{capitalised}; see '{self.prog} --help'.")


def run(words: Sequence[str]) -> int:
    """Run the command that some words name, and return its exit status."""
    parser = _parser()
    options, left_over = parser.parse_known_args(words)
    # argparse loses a FILE that follows an option.
    if hasattr(options, "files") and not any(_is_option(word) for word in left_over):
        options.files += left_over
    elif left_over:
        parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    status: int = options.run(options)
    return status


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"  # a lone dash is standard input


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hanoi",
        description="The Tower of Hanoi, with exact hints from any position.",
        epilog=_CODES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"Hanoi {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (play, watch, hint, solve, check, review):
        name = module.__name__.removeprefix("game.cli.")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.add_argument("code", metavar="CODE", help="a puzzle code, such as 5 or ABB-BAA")
        command.set_defaults(run=module.run)
        if hasattr(module, "add_arguments"):
            module.add_arguments(command)
    return parser
