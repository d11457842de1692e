"""Print a shortest solution, one move a line."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

from game.cli.common import CommandError, Status, say
from game.cli.streaming import stream
from game.puzzle import Move, Puzzle
from game.solver import Route, solver_for
from game.solver.route_text import route_text
from game.solver.textbook.methods import METHODS, classic_tower
from game.solver.textbook.move_queue import trace
from game.text import quoted

_LINES_A_WRITE = 512


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the options of `hanoi solve`."""
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--count", action="store_true", help="print only the number of moves")
    instead.add_argument("--at", metavar="K", help="print only the position after K moves")
    instead.add_argument("--trace", action="store_true", help="print every peg's disks after each move")
    parser.add_argument(
        "--method", choices=METHODS, help="run a textbook method (classic rules, tower to tower)"
    )


def run(options: Namespace) -> int:
    """Print the solution, or the part of it that the options ask for, and return the exit status."""
    puzzle = Puzzle.parse(options.code)
    method_moves = None
    if options.method:
        method_moves = _moves_by_method(options.method, puzzle)
    route = solver_for(puzzle).route(puzzle.start)

    if options.count:
        say(str(route.length))
    elif options.at is not None:
        count = _move_number(options.at, route)
        say(str(route.position_at(count)))
    elif options.trace:
        moves = route.moves()
        if method_moves is not None:
            moves = method_moves
        lines = trace(puzzle.rules, puzzle.start, moves)
        _write(_batched(lines), total_lines=route.length + 1)  # the start has a line too
    elif method_moves is not None:
        lines = (f"{move}\n" for move in method_moves)
        _write(_batched(lines), total_lines=route.length)
    else:
        _write(route_text(route), total_lines=route.length)
    return Status.DONE


def _moves_by_method(method: str, puzzle: Puzzle) -> Iterator[Move]:
    """Return a textbook method's moves. Raise CommandError if it cannot solve this puzzle."""
    tower = classic_tower(puzzle)
    if tower is None:
        raise CommandError(
            f"The {method} method only takes a whole tower to another peg under classic rules: "
            "leave out --method for this puzzle."
        )
    return METHODS[method](tower.disks, tower.source, tower.target)


def _move_number(text: str, route: Route) -> int:
    """Read the number after --at, which may have commas or underscores between its digits."""
    digits = re.sub("[,_]", "", text.strip())
    # No route's length has 99 digits, and `int` raises an error of its own for thousands of them.
    if not re.fullmatch("[0-9]{1,99}", digits) or int(digits) > route.length:
        raise CommandError(
            f"{quoted(text)} is not a move of this route: --at takes a whole number from 0 to {route.length}."
        )
    return int(digits)


def _batched(lines: Iterable[str]) -> Iterator[str]:
    """Join lines into larger pieces, since a write for each line would be slow."""
    remaining = iter(lines)
    while True:
        piece = "".join(islice(remaining, _LINES_A_WRITE))
        if not piece:
            return
        yield piece


def _write(pieces: Iterable[str], total_lines: int) -> None:
    stream(pieces, total_lines, output=sys.stdout, errors=sys.stderr)
