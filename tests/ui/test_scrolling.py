"""A page that is taller than its window moves by wheel, drag and focus."""

import pygame
import pytest
from pygame.event import Event

from tests.ui.faults import UPRIGHT


@pytest.fixture
def home(player):
    player.resize(UPRIGHT)
    player.app.go.home()
    player.settle()
    return player


def turn_wheel(player, notches):
    player.send(Event(pygame.MOUSEWHEEL, x=0, y=-notches, flipped=False))


def top_of(player, name):
    return player.control(name).box.y


def test_the_wheel_moves_the_page_as_far_as_its_ends(home):
    top = top_of(home, "Endless")
    turn_wheel(home, 1)
    assert top_of(home, "Endless") < top
    turn_wheel(home, 100)
    lowest = max(control.box.bottom for control in home.screen.controls())
    assert 600 < lowest <= 640
    turn_wheel(home, -200)
    assert top_of(home, "Endless") == top


def test_a_drag_moves_the_page_and_presses_nothing(home):
    x, y = home.spot("Endless")
    top = top_of(home, "Endless")
    home.drag((x, y), (x, y - 100))
    assert home.at == "Home"
    assert top_of(home, "Endless") == top - 100
    home.point_at((x, y))
    assert top_of(home, "Endless") == top - 100


def test_a_tap_that_strays_a_little_is_still_a_tap(home):
    x, y = home.spot("Records")
    home.drag((x, y), (x, y - 4))
    assert home.at == "Records"


def test_the_focus_is_always_in_view(home):
    for _ in home.screen.controls():
        home.keys("TAB")
        box = home.control(home.screen.interaction.focused).box
        assert box.y >= 0 and box.bottom <= 640
