"""A web page does without numpy where it can, and gets its slow solvers from another Python."""

import pickle
import subprocess
import sys

import pytest

from game.play.solver_cache import Job, outcome_of
from game.puzzle import Puzzle
from game.solver import solver_for
from game.solver.choose import light_solver_towards
from game.solver.interface import ignore_progress
from tests.processes import ROOT

DISTANCE_WITHOUT_NUMPY = """
import pickle, sys
sys.modules["numpy"] = None
solver, start = pickle.load(sys.stdin.buffer)
print(solver.distance(start), len(list(solver.route(start).moves())))
"""


def positions_within_reach(puzzle):
    found = {puzzle.start}
    waiting = [puzzle.start]
    while waiting:
        position = waiting.pop()
        neighbours = {puzzle.rules.play(position, move) for move in puzzle.rules.legal_moves(position)}
        waiting += neighbours - found
        found |= neighbours
    return found


@pytest.mark.parametrize("code", ["four:4", "five:3", "row:4", "star:4", "four:ABCD-DACA", "row+B2+C2:4"])
def test_the_light_solver_gives_the_same_distances_and_hints(code):
    puzzle = Puzzle.parse(code)
    usual = solver_for(puzzle)
    light = light_solver_towards(puzzle.rules, puzzle.goal)
    for position in positions_within_reach(puzzle):
        assert light.distance(position) == usual.distance(position)
        assert light.hint(position) == usual.hint(position)


@pytest.mark.parametrize("code", ["four:5", "four:9", "magnetic:4", "row+B2+C2:4"])
def test_pickled_work_gives_a_solver_that_works_in_a_python_without_numpy(code):
    puzzle = Puzzle.parse(code)
    work = pickle.loads(pickle.dumps(Job(puzzle).work))
    parcel = pickle.dumps((outcome_of(work, ignore_progress), puzzle.start))
    answer = subprocess.check_output([sys.executable, "-c", DISTANCE_WITHOUT_NUMPY], input=parcel, cwd=ROOT)
    fewest = solver_for(puzzle).distance(puzzle.start)
    assert [int(number) for number in answer.split()] == [fewest, fewest]
