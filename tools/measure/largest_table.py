"""Prints the seconds and the peak megabytes that the largest table takes."""

from time import perf_counter

from game.puzzle import Puzzle
from game.solver import solver_for
from tools.measure.memory import megabytes

if __name__ == "__main__":
    start = perf_counter()
    solver_for(Puzzle.parse("four:14"))
    print(perf_counter() - start, megabytes("VmHWM"))
