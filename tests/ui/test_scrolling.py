"""A page that is taller than its window moves by wheel, drag and focus."""

import pygame
import pytest
from pygame.event import Event

from game.play.levels import chapters
from tests.ui.faults import LOW, UPRIGHT
from tests.ui.test_home import win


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


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
@pytest.mark.parametrize("page", ["Giants", "Custom", "Records", "Menu"])
def test_back_stays_in_its_corner_and_on_top_at_the_end_of_a_page(home, page, size):
    home.resize(size)
    home.click(page)
    home.settle()
    corner = home.spot("Back")
    turn_wheel(home, 100)
    assert home.screen.scrolling.offset > 0
    home.click(corner)
    assert home.at == "Home"


def test_back_lies_over_a_control_that_scrolls_under_it(home):
    home.click("Menu")
    home.keys("F1")
    home.settle()
    sign = home.screen.canvas.rect(home.control("Back").box.inset(6))
    at_the_top = pygame.image.tobytes(home.surface().subsurface(sign), "RGB")
    turn_wheel(home, 1)
    assert home.control("page").box.overlaps(home.control("Back").box)
    assert pygame.image.tobytes(home.surface().subsurface(sign), "RGB") == at_the_top
    home.click(home.pixel(home.control("Back").box.center))
    assert home.at == "Menu"


def test_a_control_that_has_gone_under_the_band_is_neither_seen_nor_pressed(home):
    home.click("Menu")
    home.settle()
    screen = home.screen
    _, switch_y = home.control("sound").box.center
    _, band_y = home.control("Back").box.center
    screen.scrolling.move_to(switch_y - band_y)
    hidden = home.pixel(home.control("sound").box.center)
    assert home.control("sound").box.overlaps(home.control("Back").box)
    home.click(hidden)
    assert home.progress.settings.sound
    assert home.surface().get_at(hidden)[:3] == screen.canvas.theme.ground


def test_the_focus_never_hides_under_back(home):
    home.click("Giants")
    for _ in home.screen.controls():
        home.keys("shift+TAB")
        focused = home.control(home.screen.interaction.focused)
        assert focused.id == "back" or not focused.box.overlaps(home.control("Back").box)


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_chapter_opens_at_the_next_level_and_then_stays_where_it_is_left(home, size):
    win(home.progress, chapters()["tower"].levels[:6])
    home.resize(size)
    home.chapter("tower")
    card = home.control("Level 7").box
    assert card.y >= 0 and card.bottom <= home.screen.canvas.box.bottom
    turn_wheel(home, -100)
    home.click("Menu", "Back")
    assert home.at == "Levels" and home.screen.scrolling.offset == 0
