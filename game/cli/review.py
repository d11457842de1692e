"""Open a list of moves in the review screen."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.cli.common import CommandError, Status, add_format_option, add_pegs_option, open_window, peg_names
from game.lists.grading import Fault, first_fault, grade_each, worded_again
from game.lists.move_list import MoveList, read_move_list
from game.play.attempt import Attempt
from game.play.review.review import IllegalMove
from game.puzzle import Move, Puzzle
from game.solver import solver_for
from game.solver.choose import check_solvable
from game.text import tr

if TYPE_CHECKING:
    from game.ui.navigation import Navigator

MOST_MOVES = 200_000


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the options of `hanoi review`."""
    parser.add_argument("file", metavar="FILE", help="the moves, or - for standard input")
    add_pegs_option(parser)
    add_format_option(parser)


def run(options: Namespace) -> int:
    """Show a list up to its first illegal move, and return the exit status once the window closes."""
    puzzle = Puzzle.parse(options.code)
    check_solvable(puzzle)
    moves = read_move_list(options.file, puzzle, peg_names(options, puzzle), options.format)
    if not 1 <= len(moves) <= MOST_MOVES:
        raise CommandError(
            f"The review screen takes 1 to {MOST_MOVES:,} moves, and this list has {len(moves):,}: "
            "try 'hanoi check' on it."
        )
    fault = first_fault(puzzle, moves)
    legal_moves = _moves_before(fault, moves)
    if fault and puzzle.is_solved_by(fault.position) and _has_several_solutions(puzzle, moves):
        fault = None  # it is only the start of another solution
    if fault:
        print(fault, file=sys.stderr)

    def show(go: Navigator[Any]) -> None:
        illegal = None
        if fault:
            illegal = _illegal_move(worded_again(puzzle, fault))  # the window has a language of its own
        go.review(Attempt(puzzle), tr("Your list"), illegal, unplayed=legal_moves)

    open_window(show, options.speak, options.player)
    return Status.FAILED if fault else Status.DONE


def _moves_before(fault: Fault | None, moves: MoveList) -> list[Move]:
    """Return the moves before the fault, or all of them if there is none."""
    count = len(moves)
    if fault:
        count = fault.move - 1
    return [move for _line, move, _disk in islice(moves, count)]


def _has_several_solutions(puzzle: Puzzle, moves: MoveList) -> bool:
    grades = grade_each(puzzle, solver_for(puzzle), moves)
    return len(grades) > 1


def _illegal_move(fault: Fault) -> IllegalMove:
    """Return a fault as the review screen takes it."""
    line, move, _disk = fault.listed
    return IllegalMove(move, line, fault.reason)
