"""The parts of the benchmark share these ways of taking a figure."""

import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter

from tools.paths import ROOT


def seconds_taken(work: Callable[[], object]) -> float:
    """Do some work once, and return how long it took."""
    start = perf_counter()
    work()
    return perf_counter() - start


def medians_in_turn(
    measure: Callable[[], float], measure_baseline: Callable[[], float], turns: int
) -> tuple[float, float]:
    """Return the medians of a figure and of its baseline. They take turns, to meet the same noise."""
    figures = []
    baselines = []
    for _ in range(turns):
        figures.append(measure())
        baselines.append(measure_baseline())
    return median(figures), median(baselines)


def figures_from(module: str, *arguments: str) -> list[float]:
    """Run a module of this package in a fresh process, and return the numbers that it prints."""
    command = [sys.executable, "-m", f"tools.measure.{module}", *arguments]
    output = subprocess.check_output(command, cwd=ROOT, text=True)
    return [float(word) for word in output.split()]
