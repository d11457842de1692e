"""A daily's result is its first finish, whatever the player does next."""

from datetime import time, timedelta

import pytest

from game.play.naming import date_of
from tests.ui.player import TODAY


@pytest.fixture
def winner(player):
    """On the win screen of a daily that was won with a hint, at seven in the evening."""
    player.progress.time_of_day = lambda: time(19)
    player.keys("d")
    player.loaded().keys("h h")
    player.finish()
    player.settle()
    return player


@pytest.fixture
def launch_after(launch, monkeypatch):
    """Launches the game with the clock some days on from `TODAY`."""

    def start(days):
        monkeypatch.setattr("tests.ui.player.TODAY", TODAY + timedelta(days))
        return launch()

    return start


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


@pytest.mark.parametrize(("days", "streak"), [(0, 1), (1, 1), (2, 0)])
def test_a_resumed_daily_counts_the_next_day_and_is_late_after_that(player, launch_after, days, streak):
    player.keys("d")
    player.step(player.loaded().game.best().step)
    player = launch_after(days)
    assert player.game.attempt.moves == 1
    assert ("Late daily" in player.text) == (streak == 0)
    player.finish()
    assert player.progress.streak_ending(TODAY) == streak


def test_todays_daily_counts_when_it_is_opened_from_records(player):
    player.click("Records")
    player.click(player.pixel(player.control("calendar").cells[TODAY].center))
    assert "Late" not in player.loaded().text
    player.finish()
    assert "Streak: 1 day" in player.text and player.progress.streak_ending(TODAY) == 1


@pytest.mark.parametrize("moves_meanwhile", [0, 1])
def test_one_launch_with_the_clock_two_days_ahead_costs_no_streak(winner, launch_after, moves_meanwhile):
    player = launch_after(1)
    player.keys("d")
    player = launch_after(3)
    assert "Late daily" in player.text
    for _ in range(moves_meanwhile):
        player.step(player.game.best().step)
    player = launch_after(1)
    player.finish()
    assert "Streak: 2 days" in player.text
