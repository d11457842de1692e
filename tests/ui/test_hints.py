"""Hints, waypoints and nudges in the window."""

import re

import pytest

from game.play.levels import chapters
from game.puzzle import Position
from game.ui.board import ghosts as board_ghosts
from game.ui.board.pieces import resting_box
from tests.ui.player import overhearing
from tests.ui.senses import strokes

STAR = "star+C2:AAAD"
AIM = "Now make this picture"


def ghosts(player):
    """The box of each ghost in a fresh frame."""
    boxes = set()
    with overhearing(board_ghosts, "draw_ghosts", lambda canvas, drawn, color: boxes.update(drawn)):
        player.draw_afresh()
    return boxes


def places(player, letters, disks):
    """The boxes of these disks in a position."""
    return {resting_box(player.geometry(), Position(letters), disk) for disk in disks}


def open_level(player, chapter, number):
    return player.open(chapters()[chapter].levels[number - 1].code)


@pytest.fixture
def hinted(player):
    player.open(STAR).keys("h")
    return player


def test_a_hint_has_three_small_boards_and_ghosts_for_the_nearest(hinted):
    for caption in ("In 2 moves, disk 3 to B", "In 6 moves, disk 4 to B", "In 18 moves, the goal"):
        assert caption in hinted.text
    assert ghosts(hinted) == places(hinted, "AACD", [2])


def test_pointing_at_a_small_board_shows_its_ghosts_until_the_pointer_leaves(hinted):
    hinted.point_at("waypoint 2")
    assert ghosts(hinted) == places(hinted, "ADCC", [3, 2, 1])
    hinted.point_at("A")
    assert ghosts(hinted) == places(hinted, "AACD", [2])


def test_a_clicked_small_board_keeps_its_ghosts(hinted):
    hinted.click("waypoint 3")
    hinted.point_at("A")
    assert ghosts(hinted) == places(hinted, "DDDD", [4, 3, 2, 1])
    assert hinted.position == "AAAD"


def test_tab_reaches_each_small_board_and_shows_its_ghosts(hinted):
    seen = {}
    for _ in hinted.screen.controls():
        hinted.keys("TAB")
        seen[hinted.screen.interaction.focused] = ghosts(hinted)
    assert seen["waypoint 1"] == places(hinted, "AACD", [2])
    assert seen["waypoint 2"] == places(hinted, "ADCC", [3, 2, 1])
    assert seen["waypoint 3"] == places(hinted, "DDDD", [4, 3, 2, 1])


def test_the_waypoint_stays_up_for_one_hint_until_it_is_reached(hinted):
    hinted.moves("AB")
    hinted.wait(1)
    assert AIM in hinted.text
    assert "You can do it in 1 move." in hinted.text
    assert ghosts(hinted) == places(hinted, "AACD", [2])
    hinted.moves("BC")
    hinted.wait(1)
    assert "You made it Now disk 3 can go to B." in hinted.text
    assert not ghosts(hinted)
    assert hinted.game.attempt.tally.hints == 1


def test_a_waypoint_that_is_left_goes_and_undo_brings_it_back(hinted):
    hinted.moves("AB DB BA")
    hinted.wait(1)
    assert "That leads away from the picture" in hinted.text
    assert not ghosts(hinted)
    hinted.click("Undo")
    hinted.wait(1)
    assert "You can do it in 2 moves." in hinted.text
    assert ghosts(hinted) == places(hinted, "AACD", [2, 1])
    assert hinted.game.attempt.tally.hints == 1


def test_restart_clears_the_waypoint(hinted):
    hinted.moves("AB")
    hinted.click("Restart")
    hinted.wait(1)
    assert hinted.position == "AAAD"
    assert AIM not in hinted.text
    assert not ghosts(hinted)


def test_a_nudge_tells_the_trick_and_then_what_is_waited_for_and_marks_nothing(player):
    open_level(player, "tower", 2).wait(1)
    unmarked = strokes(player)
    player.keys("n")
    assert "The trick Move three disks aside" in player.text
    assert strokes(player) == unmarked
    assert not ghosts(player)
    player.keys("n")
    assert "Disk 4 is the biggest that has to move It is waiting for" in player.text
    assert "The trick" not in player.text
    assert strokes(player) == unmarked
    assert not ghosts(player)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_hints_among_magnets_speak_of_colours(player, number):
    open_level(player, "magnets", number)
    said = []
    while player.at == "Play":
        player.keys("h")
        said.append(player.text)
        player.keys("h")
    assert any(re.search("(same|own|other|changing) colour", text) for text in said)
    assert not any("for a while" in text for text in said)


def test_on_more_pegs_a_picture_shows_where_the_smaller_disks_wait(player):
    open_level(player, "pegs", 6).keys("h")
    assert not re.search(r"\d on [A-E];", player.text)
    assert "In 2 moves, disk 7 to " in player.text
    assert ghosts(player) == places(player, "BADADDD", [2, 1])


def test_no_hint_of_a_long_way_skips_its_reasons(player):
    open_level(player, "roads", 5)
    while player.at == "Play":
        player.keys("h")
        assert player.game.shown_hint.reason in player.text
        player.keys("h")


def test_a_stop_on_the_way_to_a_pattern_is_given_its_reason(player):
    open_level(player, "patterns", 6).keys("n n")
    assert "It belongs on C, but the shortest way has it stop on A first." in player.text
    player.keys("h")
    assert "Disk 5 is heading for C." in player.text
    assert "Going straight takes 31 moves in all, and by way of A only 26." in player.text


def test_a_lesson_takes_its_tag_away_while_it_says_not_there(player):
    player.lesson(3).wait(1)
    assert "Disks 1–2 end up here" in player.text
    player.moves("AB")
    player.wait(1)
    assert "Not there" in player.text
    assert "Disks 1–2" not in player.text
