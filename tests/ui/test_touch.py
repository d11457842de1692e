"""A finger cannot hover, so whatever hovering shows is also shown by a press. It has its own words."""

import re

import pytest

from game.play.puzzles.levels import journey
from tests.ui.faults import TIGHTEST, UPRIGHT


def names_shown(player):
    names = {stop.name for stop in journey()}
    return [line.text for line in player.lines() if line.text in names]


@pytest.mark.parametrize("size", TIGHTEST)
def test_the_next_stop_is_named_until_another_is_pressed(player, size):
    first, _, third, *_ = journey()
    player.resize(size)
    player.click("journey")
    player.point_at((1, 1))
    assert names_shown(player) == [first.name]
    player.press("stop 3")
    assert names_shown(player) == [third.name]
    player.release((1, 1))
    assert player.at == "Journey"


def test_sliding_off_a_held_tool_costs_nothing(player):
    player.resize(UPRIGHT)
    player.open("4").press("Hint")
    player.wait(1)
    player.release((1, 1))
    assert player.game.stars_in_reach == 3 and "Move disk" not in player.text


@pytest.mark.parametrize(
    ("by_finger", "verb", "wrong_words"), [(True, "tap", "click|press|shift|key"), (False, "click", "tap")]
)
def test_the_words_fit_what_the_player_last_pressed_with(player, by_finger, verb, wrong_words):
    def check(words):
        assert words in player.text.lower()
        assert not re.search(rf"\b({wrong_words})\b", player.text.lower())

    player.resize(UPRIGHT)
    player.by_finger = by_finger
    player.chapter("tower").click("Level 1")
    check(f"drag a disk, or {verb} two pegs")
    player.click("A", "C", "A")
    check(f"or {verb} the peg")
    player.click("Menu", "Help")
    check(f"{verb} one peg")
    player.lesson(1)
    check(f"or {verb} two pegs")
    player.open("6").click(*"ABACBC")
    check(f"{verb} its handle")


def test_a_press_on_a_dot_of_the_map_shows_its_position(player):
    player.resize(UPRIGHT)
    player.open("5").keys("m")
    player.settle()
    before = player.picture()
    x, y = player.spot("Positions")
    player.press((x, y - 30))
    assert player.picture() != before
