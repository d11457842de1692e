"""Open the replay of a shortest solution."""

from argparse import Namespace

from game.cli.common import open_window
from game.puzzle import Puzzle


def run(options: Namespace) -> int:
    puzzle = Puzzle.parse(options.code)
    return open_window(lambda go: go.watch(puzzle))
