"""The Play screen loses nothing in a small window, and its buttons stand still in any."""

import pytest

from tests.ui.faults import LOW, TIGHTEST, UPRIGHT, faults_of
from tests.ui.senses import priced

compact = pytest.mark.parametrize("size", [UPRIGHT, LOW])
every_shape = pytest.mark.parametrize("size", [UPRIGHT, LOW, (1280, 720)])


def places_of_tools(player):
    return [player.control(tool).box for tool in ("undo", "restart", "nudge", "hint", "solve")]


@pytest.mark.parametrize("size", TIGHTEST)
def test_no_tool_moves_as_a_game_goes_on(player, size):
    player.open("4").resize(size)
    before = places_of_tools(player)
    assert not player.control("undo").enabled
    player.moves("AB")
    player.click("hint")
    assert player.control("hint").label == "Play it"
    assert places_of_tools(player) == before


@every_shape
def test_five_tools_are_in_view_and_two_show_a_price_until_help_is_taken(player, size):
    player.open("3").resize(size)
    assert "Undo Restart Nudge Hint Solve" in player.text
    assert not list(faults_of(player))
    player.click("Nudge")
    assert priced(player) == {"hint", "solve"}
    player.click("Hint")
    assert not priced(player) and "Third star spent" in player.text


@every_shape
def test_redo_the_map_and_the_review_wait_in_the_menu(player, size):
    player.open("4").moves("AB AC")
    player.keys("u")
    player.resize(size)
    assert not any(map(player.control, ("redo", "map", "review")))
    player.click("menu")
    assert priced(player) == {"map", "review"}
    player.click("redo")
    assert (player.at, player.position) == ("Play", "AACB")
    player.click("menu", "map")
    assert player.control("positions")
    player.click("menu", "review")
    assert player.loaded().at == "Review"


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
def test_someone_lost_finds_the_lessons_under_the_message(player, size):
    player.set(theme="contrast", language="de")
    player.open("5").moves("AB BA " * 4)
    player.resize(size)
    assert not list(faults_of(player))
    player.click("learn")
    assert player.game.puzzle.disks == 1
