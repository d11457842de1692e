"""The home screen, scenes, occasions, and the habits of the hand."""

from itertools import chain, repeat

import pygame
import pytest
from pygame.event import Event

from game.frontends.desktop import pictures
from game.modes.level import LevelMode
from game.play.puzzles.levels import all_levels, chapters, tower_road
from game.play.rush import Run
from tests.play.games import MISS, game_of, keep_run, play_best
from tests.ui.faults import LOW, UPRIGHT
from tests.ui.fit import SIZES, misfits


def win(progress, levels):
    with progress.transaction():
        for level in levels:
            play_best(game_of(LevelMode(progress, level)))


def test_continue_leads_to_the_unfinished_game_and_then_to_the_next_tower(player):
    player.open("4").moves("AB AC")
    player.keys("ESCAPE")
    assert "Continue The Tower, Level 2 · 2 moves in" in player.text
    player.keys("RETURN")
    player.finish()
    player.keys("ESCAPE")
    assert "Continue The Tower, Level 3 · Move all 5 disks to C" in player.text
    assert f"Hanoi 3 of {3 * len(all_levels())}" in player.text


def test_all_levels_holds_every_chapter_and_back_retraces_the_way(player):
    player.click("All levels")
    assert all(player.control(chapter) for chapter in chapters())
    player.click("Giants", "Level 8")
    assert player.game.puzzle.code == "64"
    player.keys("ESCAPE ESCAPE")
    assert player.at == "AllLevels"
    player.keys("ESCAPE")
    assert player.at == "Home"


@pytest.mark.parametrize("size", [(1280, 720), UPRIGHT])
def test_home_needs_no_scrolling(player, size):
    player.resize(size)
    assert not player.screen.scrolling.overflow


@pytest.mark.parametrize("large", [False, True])
def test_home_fits_with_yesterdays_puzzle_and_a_waiting_rush(player, large):
    player.keys("d ESCAPE")
    player.today = player.today.replace(day=2)
    keep_run(player.progress, Run(seconds_left=95, score=4, misses=(MISS,)))
    player.send()
    assert "Tuesday" in player.text and "Yesterday Still open" in player.text
    assert "Rush 4 solved · 1:35 · 2 lives" in player.text
    assert player.control("today")
    for size in SIZES:
        assert not misfits(player, size, large)


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_compact_home_leads_everywhere(player, size):
    ways = {
        "tower": "Levels",
        "tower 4": "Play",
        "journey": "Journey",
        "daily": "Play",
        "learn": "Levels",
        "all levels": "AllLevels",
        "endless": "Play",
        "rush": "RushLobby",
        "custom": "Editor",
        "watch": "Watch",
        "records": "Records",
        "menu": "Menu",
    }
    player.resize(size)
    for name, screen in ways.items():
        player.app.go.home()
        player.click(name)
        assert player.loaded().at == screen


def towers_shown(player):
    return [int(each.id.split()[1]) for each in player.screen.controls() if each.id.startswith("tower ")]


def test_a_phone_shows_five_towers_around_the_next_and_a_way_to_the_rest(player):
    win(player.progress, tower_road()[:3])
    player.app.go.home()
    assert len(towers_shown(player)) == len(tower_road())
    assert player.control("tower 5").spoken() == ["5 disks", "3 stars"]
    assert player.control("tower 6").spoken() == ["6 disks", "Up next"]
    player.resize(UPRIGHT)
    assert towers_shown(player) == [4, 5, 6, 7, 8]
    player.click("smaller towers")
    assert towers_shown(player)[0] == 3
    player.click("larger towers", "tower 64")
    assert player.game.puzzle.code == "64"


def test_the_first_frame_draws_no_thumbnail(player, monkeypatch):
    monkeypatch.setattr(pictures, "render", lambda *arguments: pytest.fail("a frame waited for a picture"))
    player.resize((1000, 700))
    assert "The Journey" in player.text


def lamps(player):
    player.settle()
    left = player.surface().subsurface((0, 300, 110, 220))
    return len(pygame.mask.from_threshold(left, (255, 207, 112), (12, 12, 12, 255)).connected_components(12))


def test_stars_light_the_pagoda(player):
    counts = []
    for levels in (0, 1, 7, 8):
        win(player.progress, chapters()["tower"].levels[:levels])
        counts.append(lamps(player.open("3")))
    assert counts == [0, 1, 7, 8]


@pytest.mark.slow
def test_finishing_a_chapter_and_the_whole_game_are_occasions_once(player):
    *others, last = all_levels()
    win(player.progress, chapters()["tower"].levels[1:])
    player.open("3").finish()
    assert "The Tower: every level solved!" in player.text and "24 of its 24 stars" in player.text
    player.keys("r")
    player.finish()
    assert "every level" not in player.text
    win(player.progress, others)
    player.open(last.puzzle.code).finish()
    assert "master of Hanoi" in player.text
    player.keys("RETURN")
    assert player.at == "Home" and not player.control("continue")


def test_no_frame_waits_for_a_scene_and_a_resize_draws_only_one(player, monkeypatch):
    first = pygame.Color("magenta")
    paints = chain([first], repeat(pygame.Color("green")))

    def paint(picture, size):
        surface = pygame.Surface(size)
        surface.fill(next(paints))
        return surface

    player.settle()
    monkeypatch.setattr(pictures, "render_opaque", paint)
    for width in range(900, 1000, 10):
        player.resize((width, 700))
        assert player.surface().get_at((1, 1)) != first
    player.settle()
    assert player.surface().get_at((1, 1)) == player.surface().get_at((989, 699)) == first


def test_a_theme_is_switched_at_once(player):
    player.click("Menu")
    corners = []
    for name in ("light", "contrast"):
        player.choose("theme", name)
        corners.append(sum(player.surface().get_at((1, 1))[:3]))
    assert corners[0] > 600 and corners[1] == 0


def test_tools_wake_when_they_can_be_of_use_and_keep_their_places(player):
    def tools():
        return {
            each.id: each.box for each in player.screen.controls() if each.id not in ("board", "back", "menu")
        }

    player.open("3")
    before = tools()
    assert {name for name in before if player.control(name).enabled} == {"nudge", "hint", "solve"}
    player.moves("AC AB")
    player.keys("u")
    assert tools() == before and all(player.control(name).enabled for name in ("undo", "restart"))
    player.click("Menu")
    assert player.control("Redo")
    player.click("Map")
    assert player.control("Positions")
    player.keys("v")
    assert player.at == "Review"
    player.open("5")
    assert list(tools()) == ["undo", "restart", "nudge", "hint", "solve"]


def test_a_keys_letter_shows_only_under_the_pointer(player):
    assert " H " not in f"{player.open('3').text} "
    player.point_at("Hint")
    assert " H " in f"{player.text} "


@pytest.mark.parametrize("reduced", [False, True])
def test_a_dragged_disk_tilts_and_the_largest_gleams_at_home_unless_motion_is_reduced(player, reduced):
    player.set(reduced_motion=reduced)
    motion = player.open("ABB").board.motion
    player.press("A")
    player.point_at("C")
    assert bool(motion.tilt) != reduced
    player.release("C")
    player.wait(0.5)
    assert bool(motion.gleam) != reduced


def test_a_right_click_sends_a_held_disk_home(player):
    player.open("3").press("A")
    player.point_at("C")
    player.click("C", button=3)
    player.release("C")
    assert (player.position, player.hand.source) == ("AAA", None)


def test_the_wheel_and_a_presenters_clicker_step(player):
    down = Event(pygame.MOUSEWHEEL, x=0, y=-1)
    player.watch("4").keys("p HOME PAGEDOWN PAGEDOWN PAGEUP")
    player.send(down, down)
    assert player.screen.replay.moves_made == 3
    player.open("3").finish()
    player.keys("v")
    player.send(down, down, Event(pygame.MOUSEWHEEL, x=0, y=1))
    assert player.screen.review.steps_made == 1
