"""Open a puzzle, or go on with its unfinished attempt."""

from argparse import Namespace

from game.cli.common import open_window
from game.puzzle import Puzzle
from game.solver.choose import check_solvable


def run(options: Namespace) -> int:
    """Play the puzzle in a window, and return the exit status once it closes."""
    puzzle = Puzzle.parse(options.code)
    check_solvable(puzzle)
    return open_window(lambda go: go.play_puzzle(puzzle), options.speak, options.player)
