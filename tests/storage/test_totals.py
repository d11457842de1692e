"""Each win is counted once, on its day, whatever happens to the file."""

from datetime import date, timedelta

import pytest

from game.play.attempt import Attempt
from game.play.scoring import Aid
from tests.storage.helpers import (
    FOUR,
    THREE,
    TWO,
    copy_of,
    daily,
    finish,
    locked,
    play_in,
    put_saved_game,
    restart,
    rows_of,
    run_sql,
    win,
)

CHRISTMAS = date(2026, 12, 25)
DAY = date(2027, 3, 1)
NEXT_DAY = date(2027, 3, 2)


def win_on(progress, day, seconds=10.0):
    progress.today = lambda: day
    return finish(progress, Attempt(TWO, seconds=seconds))


def counts(progress):
    return (progress.total(), progress.wins_on(DAY), progress.wins_on(NEXT_DAY), progress.wins_on(None))


def test_wins_add_up_by_day_and_unfinished_games_do_not(window):
    progress = window()
    for day in (DAY, DAY, NEXT_DAY):
        win_on(progress, day)
    restart(progress, play_in(progress, FOUR, "AB"))
    assert counts(progress) == counts(window()) == ((3, 30.0), 2, 1, 0)
    assert window().last_finished(TWO).won_on == NEXT_DAY


def test_a_win_that_waits_to_be_written_counts_once_and_keeps_its_day(path, window):
    progress = window()
    with locked(path):
        won = win_on(progress, DAY)
        progress.today = lambda: NEXT_DAY
        progress.save(won)
        finish(progress, daily(NEXT_DAY))
        assert (counts(progress), progress.best_streak()) == (((2, 10.0), 1, 1, 0), 1)
    progress.tick(1)
    assert counts(progress) == counts(window()) == ((2, 10.0), 1, 1, 0)


def test_an_old_win_that_is_saved_again_is_neither_counted_again_nor_dated(path, window):
    put_saved_game(path, "format-3")
    progress = window()
    before = counts(progress)
    won = progress.last_finished(TWO)
    won.aids.add(Aid.REVIEW)
    progress.save(won)
    assert counts(progress) == counts(window()) == before
    assert window().last_finished(TWO).won_on is None


def test_two_windows_add_to_the_same_totals_and_reset_clears_them(window):
    first = window()
    second = window()
    win_on(first, DAY)
    win_on(second, DAY)
    first.catch_up()
    assert counts(first) == ((2, 20.0), 2, 0, 0)
    first.reset()
    assert counts(first) == counts(window()) == ((0, 0.0), 0, 0, 0)


@pytest.mark.parametrize(
    ("name", "wins", "dated"),
    [("format-1", 1, 0), ("format-2", 1, 0), ("format-3", 3, 0), ("format-4", 4, 1)],
)
def test_a_save_of_any_format_has_its_wins_counted(path, window, name, wins, dated):
    put_saved_game(path, name)
    progress = window()
    assert (progress.total().wins, progress.best_streak()) == (wins, 1)
    assert (progress.wins_on(CHRISTMAS), progress.wins_on(DAY)) == (1, dated)
    assert progress.wins_on(None) == wins - dated - 1


def test_a_save_of_format_4_that_claims_to_be_older_is_salvaged_whole(path, window):
    put_saved_game(path, "format-4")
    run_sql(path, "PRAGMA user_version = 3")
    progress = window()
    assert "damaged" in progress.take_news()
    assert (progress.total().wins, progress.wins_on(DAY)) == (4, 1)


def test_a_day_that_makes_no_sense_still_leaves_the_win(path, window):
    put_saved_game(path, "format-3")
    run_sql(path, "UPDATE attempts SET day = 'soon' WHERE id = 1")
    assert counts(window()) == ((3, 5.0), 0, 0, 3)


def test_a_clock_that_makes_no_sense_costs_no_other_win_and_no_streak(path, window):
    put_saved_game(path, "format-3")
    run_sql(path, "UPDATE attempts SET seconds = 9e999 WHERE id = 1")
    assert (window().total(), window().best_streak()) == ((2, 0.0), 1)
    assert rows_of(path.with_name("format-3.sqlite3"), "SELECT count(*) FROM attempts WHERE won") == [(3,)]


def test_the_best_streak_outlasts_a_gap_and_grows_when_the_gap_is_filled(window):
    progress = window()
    for days in (0, 1, 3):
        finish(progress, daily(DAY + timedelta(days)))
    assert progress.best_streak() == window().best_streak() == 2
    finish(progress, daily(DAY + timedelta(2)))
    assert progress.best_streak() == window().best_streak() == 4


def test_the_totals_take_no_more_work_after_many_days(window, sqlite):
    progress = window()
    model = win(progress, THREE)

    def work_after(days):
        with progress.transaction():
            for day in (DAY + timedelta(number) for number in days):
                progress.today = lambda day=day: day
                progress.save(copy_of(model, f"daily {day}", day))
        fresh = window()
        return sqlite.work_of(lambda: (counts(fresh), fresh.best_streak()))

    early = work_after(range(5))
    assert 0 < work_after(range(5, 500)) <= early
