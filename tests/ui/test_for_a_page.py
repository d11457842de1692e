"""What the screens do for a web page: its Back button, its links and its colour scheme."""

from functools import partial

import pytest

from game.ui.drawing import THEMES
from game.ui.events import Back
from tests.ui.tour import LEGS, tour_of_puzzle

TOURS = {leg.__name__: leg for leg in LEGS} | {"a_puzzle": partial(tour_of_puzzle, code="4")}


def back_out(player):
    """Press the browser's Back until the home screen, and check that each press is one step."""
    go = player.app.go
    for depth in reversed(range(go.depth)):
        left = player.at
        assert left != "Home"
        player.app.update([Back()], seconds=0)
        assert go.depth == depth, f"Back from {left} led to {player.at}"
    assert player.at == "Home"


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_back_leads_home_from_every_stop_in_as_many_steps_as_the_depth(player, tour):
    stack = player.app.go.stack
    for _stop in TOURS[tour](player):
        screens = list(stack)
        back_out(player)
        stack[:] = screens  # for the tour to go on
        player.send()


def test_back_at_home_stays_there(player):
    player.app.update([Back()], seconds=0)
    assert (player.at, player.app.go.depth) == ("Home", 0)
    assert player.app.go.running


def test_back_leaves_a_game_even_with_a_disk_in_hand(player):
    player.open("AABCA").keys("1")
    player.app.update([Back()], seconds=0)
    assert player.at == "Home"


def test_a_code_opens_its_puzzle(player):
    player.app.go.drop_all().play_code("four:6")
    assert player.loaded().game.puzzle.code == "four:6"
    back_out(player)


def test_a_bad_code_says_that_the_link_is_wrong_and_why(player):
    player.app.go.drop_all().play_code("<b>")
    assert "This link opens no puzzle" in player.text
    assert '"<b>" is not a start' in player.text
    back_out(player)


def test_the_systems_theme_is_followed_until_another_is_chosen(player):
    def theme_on_a_system_that_is(name):
        player.desktop.frontend.system_theme = lambda: name
        player.send()
        return player.app.display.canvas.theme

    assert theme_on_a_system_that_is("light") == THEMES["light"]
    assert theme_on_a_system_that_is("contrast") == THEMES["contrast"]
    player.click("Menu")
    assert "System" in player.text
    player.choose("theme", "dark")
    assert theme_on_a_system_that_is("light") == THEMES["dark"]
    player.choose("theme", "")
    assert theme_on_a_system_that_is("light") == THEMES["light"]


def test_the_desktop_offers_no_system_theme(player):
    player.click("Menu")
    assert list(player.control("theme").cells()) == ["dark", "light", "contrast"]
