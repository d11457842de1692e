"""Print a shortest solution, one move a line."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

from game.cli.common import CommandError, Status, say
from game.cli.streaming import stream
from game.puzzle import Puzzle
from game.solver import Route, solver_for
from game.solver.route_text import route_text
from game.solver.textbook.methods import METHODS, classic_tower
from game.solver.textbook.move_queue import trace
from game.text import quoted

_LINES_A_WRITE = 512


def add_arguments(parser: ArgumentParser) -> None:
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--count", action="store_true", help="print only the number of moves")
    instead.add_argument("--at", metavar="K", help="print only the position after K moves")
    instead.add_argument("--trace", action="store_true", help="print every peg's disks after each move")
    parser.add_argument(
        "--method", choices=METHODS, help="run a textbook method (classic rules, tower to tower)"
    )


def run(options: Namespace) -> int:
    puzzle = Puzzle.parse(options.code)
    tower = classic_tower(puzzle)
    if options.method and not tower:
        raise CommandError(
            f"The {options.method} method only takes a whole tower to another peg under classic rules: "
            "leave out --method for this puzzle."
        )
    route = solver_for(puzzle).route(puzzle.start)
    moves = METHODS[options.method](*tower) if options.method and tower else route.moves()
    if options.count:
        say(str(route.length))
    elif options.at is not None:
        say(str(route.position_at(_move_number(options.at, route))))
    elif options.trace:
        stream(_batched(trace(puzzle.rules, puzzle.start, moves)), route.length + 1, sys.stdout, sys.stderr)
    else:
        pieces = _batched(f"{move}\n" for move in moves) if options.method else route_text(route)
        stream(pieces, route.length, sys.stdout, sys.stderr)
    return Status.DONE


def _move_number(text: str, route: Route) -> int:
    digits = re.sub("[,_]", "", text.strip())
    if not re.fullmatch("[0-9]{1,99}", digits) or int(digits) > route.length:
        raise CommandError(
            f"{quoted(text)} is not a move of this route: --at takes a whole number from 0 to {route.length}."
        )
    return int(digits)


def _batched(lines: Iterable[str]) -> Iterator[str]:
    remaining = iter(lines)
    return iter(lambda: "".join(islice(remaining, _LINES_A_WRITE)), "")
