"""Open a list of moves in the review screen."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.cli.common import CommandError, Status, add_pegs_option, open_window, peg_names
from game.lists.grading import first_fault, grade_each
from game.lists.move_list import read_move_list
from game.play.attempt import Attempt
from game.play.review import IllegalMove
from game.puzzle import Puzzle
from game.solver import solver_for
from game.text import tr

if TYPE_CHECKING:
    from game.ui.navigation import Navigator

MOST_MOVES = 200_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the moves, or - for standard input")
    add_pegs_option(parser)


def run(options: Namespace) -> int:
    attempt = Attempt(Puzzle.parse(options.code))
    moves = read_move_list(options.file, attempt.puzzle, peg_names(options, attempt.puzzle))
    if not 1 <= len(moves) <= MOST_MOVES:
        raise CommandError(
            f"The review screen takes 1 to {MOST_MOVES:,} moves, and this list has {len(moves):,}: "
            "try 'hanoi check' on it."
        )
    fault = first_fault(attempt.puzzle, moves)
    for _, move, _ in islice(moves, fault.move - 1 if fault else None):
        attempt.play(move)
    if fault and attempt.solved and grade_each(attempt.puzzle, solver_for(attempt.puzzle), moves)[1:]:
        fault = None  # it is only the start of another solution
    if fault:
        print(fault, file=sys.stderr)

    def show(go: Navigator[Any]) -> None:
        illegal = None
        if fault and (again := first_fault(attempt.puzzle, moves)):  # now in the window's language
            illegal = IllegalMove(again.listed[1], again.line, again.reason)
        go.review(attempt, tr("Your list"), illegal)

    open_window(show)
    return Status.FAILED if fault else Status.DONE
