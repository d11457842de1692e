"""A web page does without numpy where it can, and gets its slow solvers from another Python."""

import pickle
import subprocess
import sys

import pytest

from game.play.solver_cache import SolverJob, outcome_of
from game.puzzle import Puzzle
from game.solver import solver_for
from game.solver.interface import ignore_progress
from tests.processes import ROOT

DISTANCE_WITHOUT_NUMPY = """
import pickle, sys
sys.modules["numpy"] = None
solver, start = pickle.load(sys.stdin.buffer)
print(solver.distance(start), len(list(solver.route(start).moves())))
"""
# The choice of a solver depends only on the rules and the number of disks.
ONE_OF_EACH_KIND = """
import sys
from datetime import timedelta
from game.play.puzzles import daily, ladder
from game.play.puzzles.levels import all_levels
from game.solver import solver_for
from game.storage.formats import first_ladder

puzzles = [level.puzzle for level in all_levels()]
puzzles += [daily.daily_puzzle(daily.CYCLE_BEGINS + timedelta(day)) for day in range(-31, daily.CYCLE.days)]
puzzles += [ladder.deal(step, "0")[0] for step in range(1, ladder.STEPS + 1)]
for puzzle in {(each.rules, each.disks): each for each in puzzles}.values():
    solver_for(puzzle).hint(puzzle.start)
print("numpy" in sys.modules)
"""


@pytest.mark.slow
def test_no_level_daily_or_ladder_puzzle_needs_numpy():
    printed = subprocess.check_output([sys.executable, "-c", ONE_OF_EACH_KIND], cwd=ROOT, text=True)
    assert printed == "False\n"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["four:5", "four:11", "four+BC3:5", "magnetic:4", "row+B2+C2:4"])
def test_pickled_work_gives_a_solver_that_works_in_a_python_without_numpy(code):
    puzzle = Puzzle.parse(code)
    work = pickle.loads(pickle.dumps(SolverJob(puzzle).work))
    parcel = pickle.dumps((outcome_of(work, ignore_progress), puzzle.start))
    answer = subprocess.check_output([sys.executable, "-c", DISTANCE_WITHOUT_NUMPY], input=parcel, cwd=ROOT)
    fewest = solver_for(puzzle).distance(puzzle.start)
    assert [int(number) for number in answer.split()] == [fewest, fewest]
