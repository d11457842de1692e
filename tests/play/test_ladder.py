from functools import cache
from itertools import pairwise
from math import log2
from statistics import mean

import pytest

from game.play.ladder import deal, difficulty, ladder
from game.puzzle import RULES, Puzzle
from game.solver import solver_for
from game.solver.lookup import SearchSolver


def test_difficulty_counts_the_real_choices():
    """Two disks: one of two first moves, a forced one, and one of two again."""
    puzzle = Puzzle.parse("2")
    assert difficulty(puzzle, solver_for(puzzle)) == pytest.approx(log2(4))


def test_the_ladder_rises_with_fresh_short_puzzles_up_to_patterns_under_every_rule_set(monkeypatch):
    monkeypatch.setattr("game.play.ladder.SearchSolver", cache(SearchSolver))  # many deals share a goal
    means = []
    for rung in ladder():
        dealt = [deal(rung, str(seed)) for seed in range(24)]
        assert all(1 < solver.distance(puzzle.start) <= 25 for puzzle, solver in dealt)
        assert len({puzzle for puzzle, _ in dealt}) > 8 and deal(rung, "0")[0] == dealt[0][0]
        means.append(mean(difficulty(*each) for each in dealt))
    assert all(lower < higher for lower, higher in pairwise(means))
    assert {rung.rules for rung in ladder() if rung.goal == "pattern"} == set(RULES)
