"""From the words of a command line to the command that they name.

A command is a module of this package with a `run`, and perhaps an `add_arguments`. The module's name is the
command's name, and its docstring is the command's help.
"""

import argparse
from collections.abc import Sequence
from importlib.util import find_spec
from typing import NoReturn

from game import __version__
from game.cli import check, export, hint, import_, play, review, solve, watch
from game.cli.common import CommandError, open_window
from game.puzzle import NotationError

_TAKE_A_PUZZLE = (play, watch, hint, solve, check, review)
_OPEN_A_WINDOW = (play, watch, review)
_USE_A_SAVE = (*_OPEN_A_WINDOW, export, import_)
_PLAYER_HELP = "use this player's progress, and not that of the one who was chosen last"
_SPEAK_HELP = "turn speech on, for a screen reader or the system's voice"
_CODES = """\
A puzzle code is [RULES:]START[-GOAL], such as 5, ABCAB, ABB-BAA, cyclic:4 or four:ABCDAB.
START is a number of disks, or one peg letter a disk, largest first.
RULES may have pieces added: in four+magnetic+B1:5, peg B holds one disk.
With no command, the game opens where you left it."""


class _Parser(argparse.ArgumentParser):
    """A parser that complains in one sentence, where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        capitalised = message[0].upper() + message[1:]
        raise CommandError(f"{capitalised}; see '{self.prog} --help'.")


def run_command(words: Sequence[str]) -> int:
    """Run the command that some words name, and return its exit status."""
    parser = _parser()
    options, left_over = parser.parse_known_args(words)
    # argparse loses a FILE that follows an option.
    if hasattr(options, "files") and not any(_is_option(word) for word in left_over):
        options.files += left_over
    elif left_over:
        parser.error(f"unrecognized arguments: {' '.join(left_over)}")
    if options.player is not None and options.run not in [_resume, *(module.run for module in _USE_A_SAVE)]:
        parser.error("--player goes alone, or with play, watch, review, export or import")
    if options.speak:
        _check_speech(parser, options)
    elif options.run is _resume and options.player is None:
        parser.error("the following arguments are required: COMMAND")
    try:
        status: int = options.run(options)
    except NotationError as error:
        raise CommandError(str(error)) from error
    return status


def _check_speech(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    """Refuse `--speak` before a window opens, since the player may not be able to read one."""
    speaking_commands = [_resume, *(module.run for module in _OPEN_A_WINDOW)]
    if options.run not in speaking_commands:
        parser.error("--speak goes alone, or with play, watch or review")
    if find_spec("prism") is None:
        raise CommandError("Speech needs one more package: pip install prismatoid")


def _resume(options: argparse.Namespace) -> int:
    return open_window(
        lambda go: go.launch() if options.player is None else go.resume(), options.speak, options.player
    )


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
    parser.add_argument("--speak", action="store_true", help=_SPEAK_HELP)
    parser.add_argument("--player", metavar="NAME", help=_PLAYER_HELP)
    parser.set_defaults(run=_resume)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (*_TAKE_A_PUZZLE, export, import_):
        name = module.__name__.removeprefix("game.cli.").removesuffix("_")  # `import` is Python's word
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        if module in _TAKE_A_PUZZLE:
            command.add_argument("code", metavar="CODE", help="a puzzle code, such as 5 or ABB-BAA")
        command.set_defaults(run=module.run)
        if module in _OPEN_A_WINDOW:
            # With a default of its own, it would undo a --speak that came before the command.
            command.add_argument("--speak", action="store_true", default=argparse.SUPPRESS, help=_SPEAK_HELP)
        if module in _USE_A_SAVE:
            command.add_argument("--player", metavar="NAME", default=argparse.SUPPRESS, help=_PLAYER_HELP)
        if hasattr(module, "add_arguments"):
            module.add_arguments(command)
    return parser
