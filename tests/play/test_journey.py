"""The order of the journey, as `assets/journey.json` gives it."""

import json
from itertools import groupby
from statistics import median

from game.assets_folder import ASSETS
from game.play.levels import all_levels, chapters, tower_road
from game.play.traps import has_trap

CODES = json.loads((ASSETS / "journey.json").read_text(encoding="utf-8"))
LEVEL_OF = {level.code: level for level in all_levels()}
STOPS = [LEVEL_OF[code] for code in CODES]
EASY_MOVES = 12


def is_trap(level):
    too_big_to_search = level.puzzle.disks > 6
    return not too_big_to_search and has_trap(level.puzzle, level.optimum)


def rules_in(level):
    """Return the base and the pieces of a level, counting all short pegs as one rule."""
    rules = set()
    for part in level.puzzle.rules.name.split("+"):
        is_short_peg = part[-1].isdigit()
        rules.add("short" if is_short_peg else part)
    return rules


def test_the_journey_has_thirty_stops_or_more_and_repeats_none():
    assert 30 <= len(CODES) <= 44
    assert len(set(CODES)) == len(CODES)


def test_plain_towers_are_on_a_road_of_their_own_and_none_is_a_stop():
    assert [level.puzzle.disks for level in tower_road()] == [3, 4, 5, 6, 7, 8, 9, 10, 20, 64]
    assert not [code for code in CODES if code.isdigit()]


def test_the_first_ten_stops_are_varied_and_the_first_already_surprises():
    first_ten = STOPS[:10]
    assert len({level.chapter for level in first_ten}) >= 6
    assert sum(map(is_trap, first_ten)) >= 3
    assert is_trap(STOPS[0])


def test_no_chapter_has_three_stops_running_until_the_summit_ends_the_journey():
    *runs, finale = [list(run) for _, run in groupby(STOPS, key=lambda level: level.chapter)]
    for run in runs:
        assert len(run) < 3
        assert run[0].chapter != "summit"
    assert finale[-1] == chapters()["summit"].levels[-1]


def test_each_rule_is_met_alone_in_an_easy_level_before_it_is_mixed():
    known = set()
    for level in STOPS:
        rules = rules_in(level)
        if not rules <= known:
            assert len(rules - known) == 1, level.code
            # A short peg changes no short puzzle on three pegs, so it is taught with a plain fourth.
            assert len(rules) == 1 or rules == {"four", "short"}, level.code
            assert level.optimum <= EASY_MOVES, level.code
        known |= rules
    every_rule = {rule for level in all_levels() for rule in rules_in(level)}
    assert every_rule - known == {"adjacent"}, "the row teaches that rule, with more to think about"


def test_a_third_of_the_stops_have_a_trap_and_most_are_short():
    assert sum(map(is_trap, STOPS)) >= len(STOPS) / 3
    assert median(level.optimum for level in STOPS) <= 20
