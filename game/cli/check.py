"""Grade a list of moves: is it legal, is it finished, and where did any extra moves go?"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game.cli import check_text
from game.cli.check_json import as_json
from game.cli.check_result import Checked, check_list
from game.cli.common import Status, add_format_option, add_pegs_option, peg_names, say
from game.lists.move_list import read_move_list
from game.puzzle import NotationError, Puzzle
from game.solver import solver_for
from game.text import printable, quoted


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the options of `hanoi check`."""
    parser.add_argument("files", metavar="FILE", nargs="*", help="the moves (default: standard input)")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    add_pegs_option(parser)
    add_format_option(parser)


def run(options: Namespace) -> int:
    """Grade each file, or else standard input, and return the worst exit status."""
    puzzle = Puzzle.parse(options.code)
    names = peg_names(options, puzzle)
    solver = solver_for(puzzle)

    def check_file(file: str) -> Checked:
        moves = read_move_list(file, puzzle, names, line_format=options.format)
        return check_list(moves, puzzle, solver)

    files = options.files
    if not files:
        files = ["-"]
    if "-" in files and sys.stdin.isatty():
        print("Type one move a line, then Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
    if len(files) > 1:
        statuses = [_check_one_of_many(file, check_file, in_json=options.json) for file in files]
        return max(statuses)

    checked = check_file(files[0])
    if options.json:
        say(json.dumps(as_json(checked)))
    else:
        _print_report(checked)
    return checked.status


def _print_report(checked: Checked) -> None:
    for line in check_text.verdicts_with_slips(checked):
        say(line)
    if checked.fault:
        print(checked.fault, file=sys.stderr)
    for line in check_text.details(checked):
        say(line)


def _check_one_of_many(file: str, check_file: Callable[[str], Checked], *, in_json: bool) -> Status:
    """Print one line for a file. One that cannot be read does not stop the others."""
    shown = file
    if not file.isprintable():
        shown = quoted(file)
    try:
        checked = check_file(file)
    except NotationError as error:
        if in_json:
            say(json.dumps({"file": file, "unread": str(error)}))
        else:
            say(f"{shown}: Not read. {printable(str(error))}")
        return Status.BAD_INPUT
    if in_json:
        say(json.dumps({"file": file} | as_json(checked)))
    else:
        say(f"{shown}: {check_text.one_line(checked)}")
    return checked.status
