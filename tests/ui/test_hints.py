"""Hints, their plans and nudges in the window."""

import re

import pytest

from game.play.puzzles.levels import all_levels, chapters
from game.puzzle import Position
from game.ui.board import marks
from game.ui.board.disks import resting_box
from game.ui.screens.play import plan
from tests.ui.player import overhearing
from tests.ui.senses import strokes


def ghosts(player):
    """The box of each ghost in a fresh frame."""
    boxes = []
    with overhearing(marks, "draw_ghosts", lambda canvas, drawn, color: boxes.extend(drawn)):
        player.draw_afresh()
    return boxes


def small_boards(player):
    """The position of each small board in a fresh frame, by its caption."""
    boards = {}

    def record(canvas, box, rules, position, caption):
        boards[caption] = str(position)

    with overhearing(plan, "draw_small_board", record):
        player.draw_afresh()
    return boards


def open_level(player, chapter, number):
    return player.open(chapters()[chapter].levels[number - 1].code)


def open_named(player, name):
    return player.open(next(level.code for level in all_levels() if level.name == name))


@pytest.mark.parametrize("shows_plan", [False, True])
def test_a_hint_has_one_ghost_which_is_where_its_move_lands(player, shows_plan):
    player.set(shows_plan=shows_plan)
    player.open("3").keys("h")
    assert "Move disk 1 from A to C" in player.text
    assert ghosts(player) == [resting_box(player.geometry(), Position("AAC"), 1)]
    player.moves("AC")
    player.wait(1)
    assert not ghosts(player) and "Move disk" not in player.text


def test_the_plan_waits_behind_a_button_and_costs_nothing_more(player):
    player.open("5").keys("h")
    assert not small_boards(player) and "→" not in player.text
    player.click("Show the plan")
    assert "Disk 5 needs to get to C. So disk 4 must go to B first." in player.text
    assert small_boards(player) and "5 → C" in player.text
    player.keys("p")
    assert not small_boards(player) and "Show the plan" in player.text
    assert (player.position, player.game.attempt.tally.hints) == ("AAAAA", 1)


def test_the_plan_stays_open_for_the_next_hint_and_the_next_launch(player, launch):
    player.open("4").click("Hint", "Show the plan", "Play it", "Hint")
    assert player.position == "AAAB" and small_boards(player)
    later = launch()
    later.keys("h")
    assert small_boards(later) and later.control("Hide")


def test_each_small_board_is_the_position_after_as_many_moves_as_its_caption_says(player):
    player.open("star+C2:AAAD").keys("h p")
    route = player.game.solver.route(player.game.position)
    captions = {"In 2 moves": 2, "In 6 moves": 6, "The goal, in 18 moves": 18}
    assert small_boards(player) == {words: str(route.position_at(n)) for words, n in captions.items()}


def test_a_hint_says_when_a_colour_sends_a_disk_away_from_home(player):
    player.open("magnetic:CCBA/A").keys("h")
    assert "stops on A to turn over, since its colour is wrong for C." in player.text


def test_a_hint_says_when_a_full_peg_sends_a_disk_away_from_home(player):
    open_named(player, "Stilt houses").moves("AB AD BD AB AC")
    player.keys("h")
    assert "Disk 4 goes to B, or C would be too full" in player.text


@pytest.mark.parametrize("number", [1, 2, 3])
def test_hints_among_magnets_speak_of_colours(player, number):
    open_level(player, "magnets", number)
    said = []
    while player.at == "Play":
        player.keys("h")
        said.append(player.text)
        player.keys("h")
    assert any("its colour is wrong" in text for text in said)
    assert not any("for a while" in text for text in said)


def test_on_more_pegs_a_picture_shows_where_the_smaller_disks_wait(player):
    open_level(player, "pegs", 6).keys("h p")
    assert not re.search(r"\d on [A-E];", player.text)
    assert small_boards(player)["In 2 moves"] == "BADADDD"


def test_no_hint_of_a_long_way_skips_its_reasons(player):
    open_level(player, "roads", 5)
    while player.at == "Play":
        player.keys("h")
        assert player.game.shown_hint.reason.replace(" ", "") in player.text.replace(" ", "")
        player.keys("h")


def test_a_stop_on_the_way_to_a_pattern_is_given_its_reason(player):
    open_level(player, "patterns", 6).keys("h p")
    assert "Disk 5 stops on A, since going straight to C takes more moves in all." in player.text


def test_a_nudge_asks_a_question_before_it_tells_the_trick_and_marks_nothing(player):
    open_named(player, "Out of reach").wait(1)
    unmarked = strokes(player)
    player.click("Nudge")
    assert "Disk 3 has to get to C Where can disks 1–2 wait" in player.text
    assert "The trick" not in player.text
    assert strokes(player) == unmarked and not ghosts(player)
    player.click("Tell me more")
    assert "The trick Disk 4 is home, but it must leave." in player.text
    assert strokes(player) == unmarked and not ghosts(player)
    assert not player.control("Tell me more")


def test_the_second_nudge_says_where_the_player_strayed_and_leads_back_there(player):
    player.open("4").moves("AB AC BA AB")
    player.click("Nudge")
    assert "Disk 4 has to get to C" in player.text and not player.control("Go back there")
    player.click("Tell me more")
    assert "You left the shortest way at move 3" in player.text
    player.click("Go back there")
    assert (player.position, player.game.attempt.moves) == ("AACB", 2)
    assert "Third star spent" not in player.text


def test_no_nudge_tells_a_trick_that_is_false_from_here(player):
    open_named(player, "Red and blue").moves("CA BA AC AB")
    for words in ("has to get to C", "You left the shortest way", "waiting for the smaller disks to leave C"):
        player.keys("n")
        assert words in player.text and "The trick" not in player.text


def test_a_lesson_takes_its_tag_away_while_it_says_not_there(player):
    player.lesson(3).wait(1)
    assert "Disks 1–2 end up here" in player.text
    player.moves("AB")
    player.wait(1)
    assert "Not there" in player.text
    assert "Disks 1–2" not in player.text
