"""A page that is taller than its window moves by wheel, drag and focus."""

import pygame
import pytest
from pygame.event import Event

from game.play.puzzles.levels import chapters
from tests.ui.faults import LOW, UPRIGHT
from tests.ui.test_home import win


@pytest.fixture
def menu(player):
    player.resize(UPRIGHT)
    player.click("Menu")
    player.settle()
    return player


def turn_wheel(player, notches):
    player.send(Event(pygame.MOUSEWHEEL, x=0, y=-notches, flipped=False))


def top_of(player, name):
    return player.control(name).box.y


def test_the_wheel_moves_the_page_as_far_as_its_ends(menu):
    top = top_of(menu, "sound")
    turn_wheel(menu, 1)
    assert top_of(menu, "sound") < top

    turn_wheel(menu, 100)
    lowest = max(control.box.bottom for control in menu.screen.controls())
    assert 600 < lowest <= 640

    turn_wheel(menu, -200)
    assert top_of(menu, "sound") == top


def test_a_drag_that_has_stopped_leaves_the_page_there_and_presses_nothing(menu):
    x, y = menu.spot("sound")
    top = top_of(menu, "sound")
    menu.press((x, y))
    menu.point_at((x, y - 100))
    menu.wait(0.4)
    menu.release((x, y - 100))
    menu.wait(1)
    assert menu.progress.settings.sound
    assert top_of(menu, "sound") == top - 100


def flick(player):
    x, y = player.spot("sound")
    player.press((x, y))
    for step in range(1, 6):
        player.point_at((x, y - 8 * step))
    player.release((x, y - 40))
    return player.screen.scrolling


def test_a_flicked_page_glides_on_and_comes_to_rest(menu):
    scrolling = flick(menu)
    let_go_at = scrolling.offset
    menu.wait(2)
    assert scrolling.offset > let_go_at + 50
    assert not scrolling.is_gliding


def test_a_touch_stops_a_gliding_page_and_presses_nothing(menu):
    scrolling = flick(menu)
    menu.click(menu.pixel(menu.control("sound").box.center))
    stopped_at = scrolling.offset
    menu.wait(1)
    assert scrolling.offset == stopped_at
    assert menu.progress.settings.sound


def test_a_tap_that_strays_a_little_is_still_a_tap(menu):
    x, y = menu.spot("sound")
    menu.drag((x, y), (x, y - 4))
    assert not menu.progress.settings.sound


@pytest.mark.parametrize("key", ["TAB", "shift+TAB"])
def test_the_focus_is_always_in_view(menu, key):
    for _ in menu.screen.controls():
        menu.keys(key)
        focused = menu.control(menu.screen.interaction.focused)
        top = menu.screen.scrolling.viewport.y if focused.scrolls else 0
        assert focused.box.y >= top and focused.box.bottom <= 640


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, LOW])
@pytest.mark.parametrize("page", ["all levels", "Custom", "Records", "Menu"])
def test_back_stays_in_its_corner_at_the_end_of_a_page(player, page, size):
    player.resize(size)
    player.click(page)
    player.settle()
    corner = player.spot("Back")
    turn_wheel(player, 100)
    assert player.screen.scrolling.offset > 0

    player.click(corner)
    assert player.at == "Home"


def test_a_control_that_has_gone_under_the_header_is_neither_seen_nor_pressed(menu):
    menu.resize(LOW)  # where the page is long enough for the first switch to reach the header
    _, switch_y = menu.control("sound").box.center
    _, header_y = menu.control("Back").box.center
    menu.screen.scrolling.move_to(switch_y - header_y)
    box = menu.control("sound").box
    assert box.overlaps(menu.control("Back").box)

    beside_the_title = menu.pixel((box.right - 30, header_y))
    menu.click(beside_the_title)
    assert menu.progress.settings.sound
    assert menu.surface().get_at(beside_the_title)[:3] != menu.screen.canvas.theme.accent


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_chapter_opens_at_the_next_level_and_then_stays_where_it_is_left(player, size):
    win(player.progress, chapters()["tower"].levels[:6])
    player.resize(size)
    player.chapter("tower")
    card = player.control("Level 7").box
    assert card.y >= 0 and card.bottom <= player.screen.canvas.box.bottom
    turn_wheel(player, -100)
    player.click("Menu", "Back")
    assert player.at == "Levels" and player.screen.scrolling.offset == 0
