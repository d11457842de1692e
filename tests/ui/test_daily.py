"""A daily's result is its first finish, whatever the player does next."""

from datetime import time

import pytest

from game.play.naming import date_of


@pytest.fixture
def winner(player):
    """On the win screen of a daily that was won with a hint, at seven in the evening."""
    player.progress.time_of_day = lambda: time(19)
    player.keys("d")
    player.loaded().keys("h h")
    player.finish()
    player.settle()
    return player


def copied_from_daily(player, clipboard):
    player.app.go.home()
    player.keys("d")
    player.loaded().settle()
    player.click("Copy result")
    return clipboard[-1]


def test_the_win_says_when_the_next_daily_comes(winner):
    assert "Next in 5 h" in winner.text


def test_a_perfect_second_game_is_practice_and_the_first_result_is_shared(winner, clipboard):
    winner.click("Again")
    assert "Practice" in winner.loaded().text
    winner.finish()
    line = copied_from_daily(winner, clipboard)
    assert "★★☆" in line and "help: 1 hint" in line


def test_the_result_is_still_there_after_again_and_leaving(winner, launch, clipboard):
    winner.click("Again")
    winner.loaded().keys("h h")
    assert "★★☆" in copied_from_daily(launch(), clipboard)


def test_the_date_shows_during_play_and_at_the_win(player):
    player.keys("d")
    assert date_of(player.today) in player.loaded().text
    player.finish()
    assert date_of(player.today) in player.text
