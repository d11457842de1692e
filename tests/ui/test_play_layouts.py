"""The Play screen loses nothing in a small window, and its buttons stand still in any."""

import pytest

from tests.ui.faults import LOW, TIGHTEST, UPRIGHT, faults_of

compact = pytest.mark.parametrize("size", [UPRIGHT, LOW])


def places_of_tools(player):
    return [player.control(tool).box for tool in ("undo", "restart", "nudge", "hint")]


@pytest.mark.parametrize("size", TIGHTEST)
def test_no_tool_moves_as_a_game_goes_on(player, size):
    player.open("4").resize(size)
    before = places_of_tools(player)
    assert not player.control("undo").enabled
    player.moves("AB")
    player.click("hint")
    assert player.control("hint").label == "Play it"
    assert places_of_tools(player) == before


@compact
def test_the_tools_that_do_not_fit_wait_in_the_menu(player, size):
    player.open("4").moves("AB AC")
    player.keys("u")
    player.resize(size)
    assert not player.control("redo")
    player.click("menu")
    assert all(player.control(tool) for tool in ("redo", "solve", "map", "review"))
    player.keys("ESCAPE")
    assert "costs a star" in player.text


@compact
def test_the_map_and_a_hint_take_turns_in_the_place_of_the_message(player, size):
    player.open("4").resize(size)
    player.keys("m")
    assert player.control("positions")
    player.click("hint")
    assert "Move disk 1 from A to B" in player.text and not player.control("positions")
    player.click("hint")
    assert player.control("positions")


@compact
def test_someone_lost_finds_the_offers_under_the_message(player, size):
    player.set(theme="contrast", language="de")
    player.open("5").moves("AB BA " * 4)
    player.resize(size)
    assert not list(faults_of(player))
    player.click("offered nudge")
    assert player.game.shows_trick
