from datetime import date

import pytest

from game.modes import daily
from game.play.scoring import Tally
from game.play.terms import Tool
from game.puzzle import Puzzle
from tests.play.games import finish, open_daily, open_game, play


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
