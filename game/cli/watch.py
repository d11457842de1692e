"""Open the replay of a shortest solution."""

from argparse import Namespace

from game.cli.common import open_window
from game.puzzle import Puzzle
from game.solver.choose import check_solvable


def run(options: Namespace) -> int:
    """Show the replay in a window, and return the exit status once it closes."""
    puzzle = Puzzle.parse(options.code)
    check_solvable(puzzle)
    return open_window(lambda go: go.watch(puzzle), options.speak, options.player)
