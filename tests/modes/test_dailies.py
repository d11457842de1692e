from datetime import date, datetime, time

import pytest

from game.modes import daily
from game.play.options import Tool
from game.play.scoring import Tally
from game.play.sharing import Link
from game.puzzle import Puzzle
from tests.play.games import finish, game_of, open_daily, open_game, play, wins_in
from tests.storage import helpers

DAY = date(2027, 1, 10)


@pytest.mark.parametrize(
    ("days", "streak"), [([], 0), ([10], 1), ([8, 9], 2), ([7, 9, 10], 2), ([8], 0), ([10, 8, 7, 9], 4)]
)
def test_a_streak_lasts_until_a_day_is_missed(window, days, streak):
    progress = window()
    for day in days:
        finish(open_daily(progress, date(2027, 1, day)))
    assert daily.streak(window(), date(2027, 1, 10)) == streak


def test_a_days_attempt_is_no_other_days_and_no_levels_even_at_the_same_puzzle(window, monkeypatch):
    monkeypatch.setattr(daily, "daily_puzzle", lambda day: Puzzle.parse("3"))
    progress = window()
    play(open_game(progress, "3"), "AB")
    play(open_daily(progress, date(2027, 6, 2)), "AC AB").use(Tool.SOLVE)
    later = open_daily(progress, date(2027, 6, 9))
    assert later.attempt.tally == Tally(0) and finish(later).attempt.tally.flawless(7)
    assert open_game(progress, "3").attempt.moves == 1 and not progress.best_finishes(later.puzzle)
    assert open_daily(progress, date(2027, 6, 2)).attempt.moves == 2


def test_a_day_that_an_earlier_release_dealt_another_puzzle_is_shared_by_its_code(window):
    progress = window()
    assert daily.DailyMode(progress, DAY).link().day == DAY
    puzzle = Puzzle.parse("cyclic:ABCC-CBBC")
    progress.save(helpers.daily(DAY, puzzle))
    assert daily.DailyMode(progress, DAY).link() == Link(puzzle)


def win_with_a_hint(progress):
    game = open_daily(progress, DAY)
    game.use(Tool.HINT)
    return finish(game)


def result_of(progress, day=DAY):
    mode = daily.DailyMode(progress, day)
    game = game_of(mode)
    assert game.attempt.solved
    return mode.result(game)


def test_again_is_practice_that_is_neither_saved_nor_scored(path, window):
    progress = window()
    won = win_with_a_hint(progress)
    first = result_of(progress)
    again = daily.DailyMode(progress, DAY).again()
    practice = game_of(again)
    assert (practice.puzzle, practice.attempt.moves) == (won.puzzle, 0)
    assert again.result(finish(practice)).stars == 0
    assert (first.stars, first.title) == (2, "The fewest moves, with help")
    assert result_of(progress) == result_of(window()) == first
    assert wins_in(path) == 1


def test_a_restart_after_the_win_changes_nothing(path, window):
    progress = window()
    game = win_with_a_hint(progress)
    game.use(Tool.RESTART)
    assert daily.DailyMode(progress, DAY).result(finish(game)).stars == 2
    assert wins_in(path) == 1


def test_a_save_with_later_finishes_and_a_restart_gives_the_first_result(window):
    progress = window()
    puzzle = win_with_a_hint(progress).puzzle
    first = result_of(progress)
    helpers.finish(progress, helpers.daily(DAY, puzzle))
    progress.save(helpers.daily(DAY, puzzle))
    assert result_of(progress) == result_of(window()) == first


def test_the_first_finish_is_known_while_the_file_is_locked(path, window):
    progress = window()
    with helpers.locked(path):
        win_with_a_hint(progress)
        assert result_of(progress).stars == 2


@pytest.mark.parametrize(
    ("clock", "text"),
    [
        (time(0, 0), "Next in 24 h"),
        (time(19, 10), "Next in 5 h"),
        (time(23, 0, 30), "Next in 1 h"),
        (time(23, 40), "Next in 20 min"),
        (time(23, 59, 59), "Next in 1 min"),
    ],
)
def test_the_wait_for_the_next_daily(clock, text):
    assert daily.until_next_daily(datetime.combine(DAY, clock)) == text


def test_only_todays_result_says_when_the_next_comes(window):
    progress = window()
    progress.today = lambda: DAY
    progress.time_of_day = lambda: time(19)
    win_with_a_hint(progress)
    assert result_of(progress).figures == ("Streak: 1 day", "Next in 5 h")
    progress.today = lambda: date(2027, 1, 11)
    assert result_of(progress).figures == ("Streak: 1 day",)
