"""Against a search that keeps each disk's own face, and shares nothing with the game."""

from itertools import permutations

import pytest

from game.puzzle import RULES, Move, Position, Puzzle
from game.solver import solver_for


def neighbours(pegs):
    """A peg is a tuple of (size, face up), bottom first."""
    for source, target in permutations(range(3), 2):
        if pegs[source]:
            size, face = pegs[source][-1]
            # Once turned over, the face that was up is the one that meets the disk beneath.
            if pegs[target]:
                size_beneath, face_beneath = pegs[target][-1]
                if size_beneath < size or face_beneath == face:
                    continue
            after = list(pegs)
            after[source] = pegs[source][:-1]
            after[target] = (*pegs[target], (size, not face))
            yield Move("ABC"[source], "ABC"[target]), tuple(after)


def one_move_from(states):
    return {there for here in states for _, there in neighbours(here)}


def spelled(pegs):
    sizes = sorted((size, name) for name, peg in zip("ABC", pegs, strict=True) for size, _ in peg)
    blue = "".join(name for name, peg in zip("ABC", pegs, strict=True) if peg and peg[-1][1])
    return Position("".join(name for _, name in reversed(sizes)), blue)


@pytest.mark.parametrize("goal", ["C", "BB", "CCCC", "ABCA", "CCCCC"])
def test_every_move_and_distance(goal):
    rules = RULES["magnetic"]
    reached = {(tuple((size, False) for size in range(len(goal), 0, -1)), (), ())}
    newest = set(reached)
    while newest:
        newest = one_move_from(newest) - reached
        reached |= newest
    assert set(map(spelled, reached)) == set(rules.positions(len(goal)))
    solver = solver_for(Puzzle(rules, Position("A" * len(goal)), Position(goal)))
    frontier = {each for each in reached if spelled(each).letters == goal}
    distance = 0
    while frontier:
        for here in frontier:
            position = spelled(here)
            assert solver.distance(position) == distance
            moves = {move: rules.play(position, move) for move in rules.legal_moves(position)}
            assert moves == {move: spelled(there) for move, there in neighbours(here)}
        reached -= frontier
        frontier = one_move_from(frontier) & reached
        distance += 1
    assert not reached
