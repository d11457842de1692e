"""A daily's result is its first finish, whatever the player does next."""

from datetime import time, timedelta

import pytest

from game.modes import daily
from game.play.puzzles.daily import daily_puzzle
from game.play.words.naming import date_of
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
    player.click("Share")
    return clipboard[-1]


def test_the_win_says_when_the_next_daily_comes(winner):
    assert "Next in 5 h" in winner.text


def test_a_perfect_second_game_is_practice_and_the_first_result_is_shared(winner, clipboard):
    winner.click("Again")
    assert "Practice" in winner.loaded().text
    winner.finish()
    message = copied_from_daily(winner, clipboard)
    assert "★★☆" in message and message.endswith("/stars/2")
    assert "Help: 1 hint" in winner.text


def test_a_daily_won_with_help_promises_no_third_star_though_another_puzzle_does(winner):
    assert "The fewest moves, with help" in winner.text and "third star" not in winner.text
    winner.app.go.home()
    winner.open("ABB-BAA").keys("h h")
    winner.finish()
    assert "Do it on your own for the third star." in winner.text


def test_the_trick_is_told_after_the_win_and_not_before(player):
    player.keys("d")
    assert "The trick" not in player.loaded().text
    player.finish()
    assert "The trick: Disk 1 has to leave its place, and come back later." in player.text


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


def follow_link(player, days_ahead):
    player.app.go.drop_all().play_code(f"daily/{player.today + timedelta(days_ahead)}")
    return player.loaded()


def test_todays_link_opens_todays_daily_and_once_that_is_won_its_result(player):
    assert follow_link(player, 0).game.puzzle == daily_puzzle(TODAY)
    assert date_of(TODAY) in player.text and "Late" not in player.text
    player.finish()
    assert follow_link(player, 0).at == "Win"
    assert "Streak: 1 day" in player.text


@pytest.mark.parametrize("days", [-1, -80])
def test_an_earlier_days_link_opens_a_late_daily_with_a_result_to_send_back(player, clipboard, days):
    day = TODAY + timedelta(days)
    assert follow_link(player, days).game.puzzle == daily_puzzle(day)
    assert "Late daily" in player.text and date_of(day) in player.text
    player.finish()
    player.click("Share")
    assert f"daily/{day}/moves/" in clipboard[-1] and "streak" not in clipboard[-1]
    assert player.progress.streak_ending(day) == 0
    assert follow_link(player, days).at == "Win"


def test_tomorrows_daily_may_be_played_and_counts_when_its_day_comes(winner, launch_after):
    assert follow_link(winner, 1).game.puzzle == daily_puzzle(TODAY + timedelta(1))
    winner.finish()
    assert daily.streak(winner.progress, TODAY) == 1
    player = launch_after(1)
    assert "2-day streak" in player.text
    player.keys("d")
    assert player.loaded().at == "Win" and "Streak: 2 days" in player.text


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("daily/2027-03-03", "The daily of 3 Mar 2027 is not out yet."),
        ("daily/2026-11-30", "The first daily was on 1 Dec 2026."),
        ("daily", "A daily needs its date, as in daily/2027-03-01."),
    ],
)
def test_a_link_to_no_daily_says_why_and_leads_home(player, link, reason):
    player.app.go.drop_all().play_code(link)
    assert "This link opens no puzzle" in player.loaded().text and reason in player.text
    player.click("Go on")
    assert player.at == "Home"


@pytest.mark.parametrize("weekday", range(7))
def test_a_daily_tells_someone_who_has_never_played_the_first_rule(player, weekday):
    player.today += timedelta(weekday)
    player.app.go.drop_all().play_code(f"daily/{player.today}")
    assert "Never big on small." in player.loaded().text
