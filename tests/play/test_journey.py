"""The order of the journey, as `assets/journey.json` gives it."""

import json
from statistics import mean, median

import pytest

from game.assets_folder import ASSETS
from game.play.puzzles.levels import acts, chapters, journey, tower_road
from game.play.puzzles.traps import has_trap
from game.solver import solver_for
from tests.play.difficulty import difficulty

STOPS = journey()
EASY_MOVES = 12


def is_trap(level):
    too_big_to_search = level.puzzle.disks > 6
    return not too_big_to_search and has_trap(level.puzzle, level.optimum)


def hardness(level):
    return difficulty(level.puzzle, solver_for(level.puzzle))


def rules_in(level):
    """Return what a level adds to the classic rules. Pieces of a kind are one rule, and so are spare pegs."""
    rules = set()
    for part in level.puzzle.rules.name.split("+"):
        if part[-1].isdigit():
            rules.add("short" if len(part) == 2 else "scales")
        else:
            rules.add("four" if part == "five" else part)
    return rules - {"classic"}


def test_the_journey_is_five_acts_of_eight_stops_and_repeats_none():
    scenes = json.loads((ASSETS / "scenes.json").read_text(encoding="utf-8"))
    assert [len(act.stops) for act in acts()] == [8] * 5
    assert len(set(STOPS)) == 40
    assert all(act.scene in scenes for act in acts())


def test_plain_towers_are_on_a_road_of_their_own_and_none_is_a_stop():
    assert [level.puzzle.disks for level in tower_road()] == [3, 4, 5, 6, 7, 8, 9, 10, 20, 64]
    assert not set(tower_road()) & set(STOPS)


def test_an_act_brings_in_two_rules_at_most_each_in_an_easy_level_and_stays_with_them():
    known = set()
    for act in acts():
        known_before = set(known)
        for index, level in enumerate(act.stops):
            if new := rules_in(level) - known:
                assert len(new) == 1 and level.optimum <= EASY_MOVES, level.name
                assert all(new <= rules_in(stop) for stop in act.stops[index : index + 3]), level.name
            known |= new
        assert len(known - known_before) <= 2, act.title
    assert known == {"four", "magnetic", "short", "row", "star", "scales"}


def test_each_act_is_harder_than_the_one_before_and_so_is_each_stop_of_the_last():
    by_act = [[hardness(level) for level in act.stops] for act in acts()]
    means = [mean(act) for act in by_act]
    assert means == sorted(means)
    climb = [by_act[-2][-1], *by_act[-1]]
    assert climb == sorted(climb)


@pytest.mark.slow
def test_half_of_the_stops_have_a_trap_and_most_are_short():
    assert is_trap(STOPS[0])
    assert sum(map(is_trap, STOPS)) >= len(STOPS) / 2
    assert median(level.optimum for level in STOPS) <= 20


def test_the_journey_ends_on_the_summit_and_leaves_some_of_it_to_play():
    summit = chapters()["summit"].levels
    assert STOPS[-1] == summit[-1]
    assert len(set(summit) - set(STOPS)) >= 3
