"""The ladder of Endless and Rush. That old seeds still deal the same is tested with the save formats."""

from itertools import pairwise
from math import log2
from random import Random
from statistics import mean

import pytest

from game.play.puzzles.ladder import STEPS, Rung, deal, deal_from, deal_near, deal_quick, ladder
from game.play.puzzles.traps import has_trap
from game.puzzle import Puzzle
from game.puzzle.rule_names import BASES, parse_rules
from game.solver import solver_for
from tests.play.difficulty import difficulty

SEEDS = 24


@pytest.fixture(scope="module")
def dealt():
    """For each step, some puzzles with their solvers."""
    return [[deal(step, str(seed)) for seed in range(SEEDS)] for step in range(1, STEPS + 1)]


def traps_in(deals):
    return sum(has_trap(puzzle, solver.distance(puzzle.start)) for puzzle, solver in deals)


def test_difficulty_counts_the_real_choices():
    """Two disks: one of two first moves, a forced one, and one of two again."""
    puzzle = Puzzle.parse("2")
    assert difficulty(puzzle, solver_for(puzzle)) == pytest.approx(log2(4))


@pytest.mark.slow
def test_the_ladder_rises(dealt):
    means = [mean(difficulty(*each) for each in deals) for deals in dealt]
    assert len(ladder()) == STEPS
    assert all(lower < higher for lower, higher in pairwise(means))


@pytest.mark.slow
def test_every_step_has_fresh_short_puzzles(dealt):
    for deals in dealt:
        assert len({puzzle for puzzle, _ in deals}) > 8
        assert all(1 < solver.distance(puzzle.start) <= 25 for puzzle, solver in deals)


def test_every_base_and_piece_comes_alone_before_it_is_mixed():
    met_alone = set()
    for rung in ladder():
        rules = parse_rules(rung.rules)
        parts = {rules.base.name, *(type(piece).__name__ for piece in rules.pieces)}
        if len(parts - {"classic"}) > 1:
            assert parts <= met_alone
        met_alone |= parts
    assert met_alone == {*BASES, "Magnets", "ShortPeg"}


@pytest.mark.slow
def test_most_puzzles_on_the_upper_half_have_a_trap(dealt):
    upper_half = dealt[STEPS // 2 :]
    assert mean(traps_in(deals) for deals in upper_half) > SEEDS * 2 / 3


def test_the_first_five_puzzles_of_rush_vary_and_are_not_those_of_endless():
    def kinds(dealer, stages, run):
        puzzles = [dealer(stage, f"{run} {stage}")[0] for stage in stages]
        return tuple((puzzle.rules, puzzle.disks) for puzzle in puzzles)

    rush = [kinds(deal_quick, range(5), run) for run in range(SEEDS)]
    endless = [kinds(deal_near, range(1, 6), run) for run in range(SEEDS)]
    assert len(set(rush)) > SEEDS * 0.75 and not set(rush) & set(endless)
    assert mean(len({rules for rules, _ in run}) for run in rush) >= 3
    assert {rules for run in rush for rules, _ in run} - {rules for run in endless for rules, _ in run}


@pytest.mark.parametrize("dealer", [deal_near, deal_quick])
def test_past_the_top_there_are_still_long_puzzles_of_several_kinds(dealer):
    deals = [dealer(STEPS + 50, str(seed)) for seed in range(8)]
    assert len({puzzle.rules for puzzle, _ in deals}) >= 3
    assert all(solver.distance(puzzle.start) > ladder()[0].most for puzzle, solver in deals)


def test_a_rung_with_no_puzzle_is_refused_and_not_searched_for_ever():
    with pytest.raises(ValueError, match="No puzzle fits"):
        deal_from(Rung("B2", disks=3, goal="tower", fewest=40, most=50), Random(0))
