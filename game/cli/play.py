"""Open a puzzle or a daily, such as daily/2027-03-13, or go on with its unfinished attempt."""

from argparse import Namespace
from datetime import date

from game.cli.common import open_window
from game.play.sharing import code_in, read_link
from game.solver.choose import check_solvable


def run(options: Namespace) -> int:
    """Play the puzzle in a window, and return the exit status once it closes."""
    link = read_link(code_in(options.code), date.today())
    check_solvable(link.puzzle)
    return open_window(lambda go: go.play_code(str(link)), options.speak, options.player)
