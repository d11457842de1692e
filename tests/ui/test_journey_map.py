"""The map of the journey."""

import pytest

from game.modes.level import LevelMode
from game.play.puzzles.levels import acts, journey
from tests.play.games import game_of, play_best
from tests.ui.fit import SIZES, misfits


def win(progress, levels):
    with progress.transaction():
        for level in levels:
            play_best(game_of(LevelMode(progress, level)))


def open_map(player):
    player.app.go.home()
    player.click("journey")
    return player


def test_it_shows_every_act_and_counts_the_stops_that_are_won(player):
    win(player.progress, journey()[:3])
    text = open_map(player).text
    assert all(act.title in text and act.theme in text for act in acts())
    assert f"3 of {len(journey())} stops" in text and journey()[3].name in text
    assert player.control("stop 1").spoken() == [f"Journey, stop 1: {journey()[0].name}", "3 stars"]


def test_enter_plays_the_present_stop_and_any_other_is_open_too(player):
    open_map(player).keys("RETURN")
    assert player.loaded().game.puzzle == journey()[0].puzzle
    player.keys("ESCAPE")
    player.click("stop 12")
    assert player.loaded().game.puzzle == journey()[11].puzzle


def test_the_stop_with_the_focus_is_named(player):
    open_map(player).keys("TAB TAB")
    assert journey()[1].name in player.text and journey()[0].name not in player.text


@pytest.mark.parametrize("way", ["from the map", "by Continue", "after a launch"])
def test_back_from_a_stop_leads_to_the_map_and_then_home(player, way):
    open_map(player).click("stop 1")
    player.loaded()
    first_move, *_ = player.game.solver.route(player.game.position).moves()
    player.moves("".join(first_move))
    if way == "by Continue":
        player.app.go.home()
        player.click("continue")
    elif way == "after a launch":
        player.app.go.drop_all().resume()
    assert player.loaded().app.go.depth == 2
    player.keys("ESCAPE")
    assert player.at == "Journey"
    player.keys("ESCAPE")
    assert player.at == "Home"


def test_a_launch_comes_back_to_the_map(player):
    open_map(player).app.go.drop_all().resume()
    assert player.at == "Journey"


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_it_opens_at_the_present_stop_and_fits(player, size):
    win(player.progress, journey()[:18])
    player.resize(size)
    open_map(player)
    assert player.screen.scrolling.viewport.contains(player.control("stop 19").box.center)
    assert not misfits(player, size)


def test_it_lights_up_as_it_is_played(player):
    def brightness_of_second_act():
        open_map(player).settle()
        return sum(player.surface().get_at((280, 500))[:3])

    before = brightness_of_second_act()
    win(player.progress, acts()[0].stops)
    assert brightness_of_second_act() > before
