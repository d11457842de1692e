"""Make one puzzle's solver, and print the milliseconds that it takes, with any import that it needs."""

import sys
from functools import partial

from game.puzzle import Puzzle
from game.solver import solver_for
from tools.measure.sampling import seconds_taken

if __name__ == "__main__":
    _, code = sys.argv
    make_solver = partial(solver_for, Puzzle.parse(code))
    print(1000 * seconds_taken(make_solver))
