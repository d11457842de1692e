"""A finger cannot hover, so whatever hovering shows is also shown by a press."""

import pytest

from game.play.journey import journey
from tests.ui.faults import TIGHTEST, UPRIGHT, faults_of


def names_shown(player):
    names = {stop.name for stop in journey()}
    return [line.text for line in player.lines() if line.text in names]


@pytest.mark.parametrize("size", TIGHTEST)
def test_the_next_stop_is_named_until_another_is_pressed(player, size):
    first, _, third, *_ = journey()
    player.resize(size)
    assert names_shown(player) == [first.name]
    assert not list(faults_of(player))
    player.press("stop 3")
    assert names_shown(player) == [third.name]
    player.release((1, 1))
    assert player.at == "Home"


def test_a_held_tool_explains_itself_and_sliding_off_it_costs_nothing(player):
    player.resize(UPRIGHT)
    player.open("4").press("Hint")
    assert "A hint shows the best move" in player.text
    player.release((1, 1))
    assert player.game.stars_in_reach == 3


def test_a_press_on_a_dot_of_the_map_shows_its_position(player):
    player.resize(UPRIGHT)
    player.open("5").keys("m")
    player.settle()
    before = player.picture()
    x, y = player.spot("Positions")
    player.press((x, y - 30))
    assert player.picture() != before
