"""Rush: its clock, its lives, its score, and giving up."""

import pygame
import pytest
from pygame.event import Event

from game.modes.rush import waiting_run
from game.play.rush import Run
from game.play.words.ideas import ideas_of
from game.play.words.naming import task_of
from tests.play.games import MISS, add_score, keep_run
from tests.ui.faults import LOW, UPRIGHT, faults_of
from tests.ui.player import DARK
from tests.ui.tour import slip


def go_on_with(player, run):
    keep_run(player.progress, run)
    player.click("Rush", "Go on")


def line_saying(player, text):
    return next(line for line in player.lines() if line.text == text)


def test_a_rush_ends_at_the_third_miss_and_each_can_be_reviewed_and_tried_again(player, clipboard):
    player.click("Rush", "start")
    player.keys("h n s u m v")
    assert player.at == "Rush" and player.game.attempt.tally.flawless(0)
    for act in (
        player.finish,
        lambda: slip(player),
        player.finish,
        lambda: slip(player),
        lambda: slip(player),
    ):
        missed = player.game.puzzle
        act()
        player.wait(1.5)
    assert "2 puzzles solved" in player.text and player.progress.latest_scores("rush", 9) == [2]
    player.click("copy", "review 3")
    assert clipboard[-1] == "Hanoi Rush: 2 solved, 3 missed. Best: 2." and "Mistake 1 of 1" in player.text
    player.click("Back", "again 3")
    assert player.game.puzzle == missed and "This is practice" in player.text


def test_a_rush_stops_and_hides_out_of_focus_survives_a_quit_and_ends_after_three_minutes(player, launch):
    player.click("Rush", "start")
    player.finish()
    player.wait(11.2)
    player.send(Event(pygame.WINDOWFOCUSLOST))
    for _ in range(30):
        player.send(seconds=1)
    assert (
        "Paused" in player.text
        and "goal" not in player.text.partition("Paused")[2]
        and "moves" not in player.text
    )
    puzzle, player = player.game.puzzle, launch()
    assert player.game.puzzle == puzzle and "2:50" in player.text
    for _ in range(173):
        player.send(seconds=1)
    assert "1 puzzle solved Time is up." in player.text and launch().at == "Home"


def test_the_last_run_and_its_misses_are_still_shown_after_a_relaunch(player, launch):
    add_score(player.progress, "rush", 9)
    go_on_with(player, Run(score=2, misses=(MISS, MISS)))
    missed = player.game.puzzle
    slip(player)
    player.wait(1.5)
    player = launch()
    player.click("Rush")
    assert "2 puzzles solved That was the last miss." in player.text
    player.click("review 1")
    assert "Mistake 1 of 1" in player.text
    player.click("Back", "again 3")
    assert player.game.puzzle == missed


def test_a_run_waits_while_other_games_are_played(player):
    player.click("Rush", "start")
    player.finish()
    player.wait(1)
    player.keys("ESCAPE d ESCAPE")
    player.click("Rush", "Go on")
    assert "1 solved" in player.text


def test_it_states_the_best_score_the_goal_and_any_special_rule(player):
    add_score(player.progress, "rush", 9)
    go_on_with(player, Run(score=26))
    puzzle = player.game.puzzle
    for words in ("Best 9", f"0 / {player.game.optimum} moves", task_of(puzzle), *ideas_of(puzzle)):
        assert words in player.text


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_solve_is_marked_and_with_reduced_motion_the_mark_is_still(player, reduced_motion):
    player.set(reduced_motion=reduced_motion)
    player.click("Rush", "start")
    player.settle()
    assert "+1" not in player.text
    player.finish()
    player.until(lambda: not player.board.motion.flying)
    before = line_saying(player, "+1").ink
    player.wait(0.25)
    assert (line_saying(player, "+1").ink == before) == reduced_motion
    player.wait(0.5)
    assert "+1" not in player.text and not player.game.attempt.moves


def test_the_last_seconds_are_larger_and_red(player):
    go_on_with(player, Run(seconds_left=31))
    calm = line_saying(player, "0:31")
    player.wait(1)
    urgent = line_saying(player, "0:30")
    assert (calm.color, urgent.color) == (DARK.text, DARK.bad)
    assert urgent.ink.height > calm.ink.height


@pytest.mark.parametrize("size", [(1280, 720), UPRIGHT, LOW])
def test_a_second_that_passes_redraws_only_the_time_and_leaves_a_true_picture(player, size):
    go_on_with(player, Run(seconds_left=33.5))
    player.resize(size)
    player.settle()
    player.draw_afresh()
    for _ in range(3):
        player.send(seconds=1)
        assert player.app.resting
    patched = player.picture()
    player.draw_afresh()
    assert player.picture() == patched


def test_a_click_as_time_runs_out_does_not_skip_the_result(player):
    go_on_with(player, Run(seconds_left=1))
    player.wait(1.1)
    assert player.at == "Rush" and "Time is up." in player.text
    player.click("B")
    player.wait(1.5)
    assert "0 puzzles solved Time is up." in player.text


def test_ending_a_run_scores_it_once_and_shows_its_result(player, launch):
    go_on_with(player, Run(score=3))
    player.click("End run")
    assert "3 puzzles solved You ended the run." in player.text
    player = launch()
    assert player.at == "Home" and waiting_run(player.progress) is None
    assert player.progress.latest_scores("rush", 9) == [3]


def test_the_keyboard_ends_a_run_only_on_purpose(player):
    player.click("Rush", "start")
    player.keys("RETURN SPACE e END DOWN DOWN SPACE RETURN")
    assert player.at == "Rush"
    player.keys("TAB 1 1 RETURN")
    assert player.at == "Rush"
    player.keys("TAB RETURN")
    assert "You ended the run." in player.text


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_compact_rush_shows_its_whole_scoreboard_and_offers_each_miss_again(player, size):
    player.click("Rush")
    player.resize(size)
    player.click("start")
    assert all(words in player.text for words in ["Misses: 0 of 3", "Best 0", "End run"])
    assert list(faults_of(player)) == []
    for _ in range(3):
        missed = player.game.puzzle
        slip(player)
        player.wait(1.5)
    assert list(faults_of(player)) == []
    player.click("again 3")
    assert player.game.puzzle == missed


def test_the_lobby_shows_how_a_waiting_run_stands(player):
    keep_run(player.progress, Run(score=4, seconds_left=74.2).after_miss(MISS))
    player.click("Rush")
    assert "4 puzzles solved Time left: 1:15 · Misses: 1 of 3" in player.text
    assert "3 minutes" not in player.text
