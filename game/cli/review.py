"""Open a list of moves in the review screen."""

from argparse import ArgumentParser, Namespace

from game.cli.common import CommandError, Status, open_window
from game.lists.grading import first_fault
from game.lists.move_list import read_move_list
from game.play.attempt import Attempt
from game.puzzle import Puzzle

MOST_MOVES = 200_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the moves, or - for standard input")


def run(options: Namespace) -> int:
    attempt = Attempt(Puzzle.parse(options.code))
    moves = read_move_list(options.file)
    if not 1 <= len(moves) <= MOST_MOVES:
        raise CommandError(
            f"The review screen takes 1 to {MOST_MOVES:,} moves, and this list has {len(moves):,}: "
            "try 'hanoi check' on it."
        )
    if fault := first_fault(attempt.puzzle, moves):
        raise CommandError(str(fault), Status.FAILED)
    for _, move, _ in moves:
        attempt.play(move)
    return open_window(lambda go: go.review(attempt, "Your list"))
