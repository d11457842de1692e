import random

import pytest

from game.lists.grading import grade
from game.puzzle import Move, Puzzle
from game.solver import solver_for
from tests.search import ALLOWED, after, distances_to


def mostly_right(puzzle, slip_chance, rng):
    """A list that reaches the goal, and its slips by the independent search."""
    distances = distances_to(puzzle.rules.name, puzzle.goal.letters)
    here, listed, slips = puzzle.start.letters, [], []
    while distances[here]:
        options = {pair: there for pair in ALLOWED[puzzle.rules.name] if (there := after(here, *pair))}
        best = min(options, key=lambda pair: distances[options[pair]])
        pair = rng.choice(list(options)) if rng.random() < slip_chance else best
        listed.append((len(listed) + 1, Move(*pair), None))
        if wasted := distances[options[pair]] + 1 - distances[here]:
            slips.append((len(listed), wasted))
        here = options[pair]
    return listed, slips


@pytest.mark.parametrize("slip_chance", [0, 0.02, 0.2])
@pytest.mark.parametrize("code", ["8", "cyclic:6", "adjacent:6", "ABCABCAB-CCABBACA"])
def test_every_slip_of_a_long_list_is_found(code, slip_chance):
    puzzle = Puzzle.parse(code)
    listed, slips = mostly_right(puzzle, slip_chance, random.Random(1))
    result = grade(puzzle, solver_for(puzzle), listed)
    assert result.solved and result.moves == len(listed)
    assert result.slips == slips


def test_a_list_is_graded_up_to_its_illegal_move_wherever_that_comes():
    puzzle = Puzzle.parse("7")
    solver = solver_for(puzzle)
    listed, slips = mostly_right(puzzle, 0.05, random.Random(2))
    assert slips
    for legal in range(len(listed)):
        result = grade(puzzle, solver, [*listed[:legal], (999, Move("A", "A"), None), *listed[legal:]])
        assert (result.moves, result.fault.move, result.fault.line) == (legal, legal + 1, 999)
        assert result.slips == [(move, wasted) for move, wasted in slips if move <= legal]
