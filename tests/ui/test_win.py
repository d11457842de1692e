"""The win screen: a celebration that fits the win, and a layout that fits the window."""

import pygame
import pytest

from game.frontends.desktop.canvas import DesktopCanvas
from game.play.puzzles.levels import chapters
from game.text import languages
from game.ui.playing.lights import Lantern
from tests.ui.faults import LOW, UPRIGHT, faults_of
from tests.ui.player import mouse_event, overhearing
from tests.ui.senses import listen
from tests.ui.test_home import win


def win_a_lesson(player):
    player.lesson(1).finish()


def win_a_level(player):
    player.open("3").finish()


def win_with_one_star(player):
    player.open("3").moves("AB BA " * 12)
    player.finish()


def win_a_chapter(player):
    win(player.progress, chapters()["tower"].levels[1:])
    win_a_level(player)


def lanterns(player):
    """Return the box of every lantern in a fresh frame."""
    boxes = []

    def record(canvas, box, picture, **options):
        if isinstance(picture, Lantern):
            boxes.append(box)

    with overhearing(DesktopCanvas, "picture", record):
        player.draw_afresh()
    return boxes


def watch_the_sky(player, seconds=10):
    """Return how many lanterns there are after each second."""
    counts = []
    for _ in range(seconds):
        player.wait(1)
        counts.append(len(lanterns(player)))
    return counts


@pytest.mark.slow
@pytest.mark.parametrize(
    ("earn", "most_lanterns", "sounds"),
    [
        (win_a_lesson, 0, ["win"]),
        (win_a_level, 12, ["stars-3"]),
        (win_a_chapter, 60, ["stars-3", "occasion"]),
    ],
)
def test_a_win_fits_its_size_and_then_the_screen_is_idle(player, earn, most_lanterns, sounds):
    heard = listen(player)
    earn(player)
    counts = watch_the_sky(player)
    assert max(counts) == most_lanterns and counts[-1] == 0
    assert heard[-len(sounds) :] == sounds
    player.wait(1)
    assert not player.app.needs_drawing


def test_a_lesson_ends_with_a_glow_behind_the_tower(player):
    win_a_lesson(player)
    player.wait(1.2)
    glowing = player.surface().copy()
    player.wait(3)
    geometry = player.geometry()
    in_the_glow = player.pixel((geometry.peg_x("C") - 30, geometry.base.y - 100))
    assert glowing.get_at(in_the_glow).r > player.surface().get_at(in_the_glow).r


def test_reduced_motion_has_no_lanterns_and_no_glow(player):
    player.set(reduced_motion=True)
    win_a_chapter(player)
    player.send()
    assert not lanterns(player)
    player.settle()
    at_first = player.picture()
    assert not any(watch_the_sky(player, seconds=3))
    assert player.picture() == at_first


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_small_window_says_all_that_a_large_one_does(player, size):
    player.resize(size)
    win_a_chapter(player)
    player.wait(10)
    assert not list(faults_of(player))
    for words in ("every level solved!", "24 of its 24 stars", "The trick:", "7 moves"):
        assert words in player.text


def test_buttons_that_do_not_fit_one_row_take_two(player):
    player.resize(UPRIGHT)
    win_with_one_star(player)
    assert player.control("onward").box.y > player.control("Lessons").box.y
    player.click("Lessons")
    assert player.screen.title.startswith("Learn, Lesson 3")


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_win_with_one_star_has_next_on_a_phone(player, language):
    player.set(language=language)
    player.resize(UPRIGHT)
    win_with_one_star(player)
    player.click("onward")
    assert player.loaded().game.puzzle.code == "4"


@pytest.mark.parametrize(("button", "code"), [("onward", "4"), ("Journey", "ABB-BAA")])
def test_the_first_win_leads_to_four_disks_and_offers_the_journey_beside_it(player, button, code):
    win_a_level(player)
    player.click(button)
    assert player.loaded().game.puzzle.code == code


@pytest.mark.slow
@pytest.mark.parametrize("beat", [0.3, 0.6, 1])
def test_steady_taps_on_play_it_that_run_past_the_win_leave_it_on_show(player, beat):
    player.resize(UPRIGHT)
    spot = player.open("3").spot("Hint")

    def tap():
        player.send(*[mouse_event(kind, spot) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)])
        player.wait(beat)

    for _ in range(2 * 7 + 2):
        tap()
    assert player.at == "Win" and player.game.puzzle.code == "3"
    player.wait(2)
    tap()
    assert player.at != "Win"
