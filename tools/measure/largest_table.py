"""Build the largest table, and print the seconds and the peak megabytes that it takes."""

from time import perf_counter

from game.puzzle import Puzzle
from game.solver import solver_for
from tools.measure.memory import peak_megabytes

if __name__ == "__main__":
    start = perf_counter()
    solver_for(Puzzle.parse("four:14"))
    seconds = perf_counter() - start
    print(seconds, peak_megabytes())
