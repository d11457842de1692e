"""What the statistics say, after real play and from an older save."""

from datetime import date, timedelta

import pytest

from game.modes.endless import ENDLESS
from game.modes.rush import RUSH
from game.play.attempt import Attempt
from game.play.scoring import Aid
from game.puzzle import Puzzle
from game.storage.progress import Progress
from game.text import languages
from game.ui.screens.records.figures import figures_of
from game.ui.tree import Speech
from tests.play.games import add_score
from tests.storage.helpers import TWO, copy_of, daily, finish, put_saved_game, run_sql
from tests.ui.faults import LOW, SMALLEST, UPRIGHT, faults_of

WEDNESDAY = date(2027, 3, 3)


def open_statistics(player):
    player.app.go.home()
    player.click("Records", "Statistics")
    player.settle()


def win_on(progress, day, times):
    progress.today = lambda: day
    with progress.transaction():
        model = finish(progress, Attempt(TWO))
        for _ in range(times - 1):
            progress.save(copy_of(model))
    progress.today = lambda: WEDNESDAY


def test_a_new_player_sees_noughts_and_no_graph(player):
    open_statistics(player)
    assert "0 of 0 solved levels" in player.text
    assert "Solve a puzzle, and it will show here" in player.text
    assert "Not shown" not in player.text


def test_a_level_that_is_won_counts_and_a_lesson_does_not(player):
    player.lesson(1)
    player.finish()
    player.open("3")
    player.finish()
    open_statistics(player)
    assert "Puzzles solved: 1 (not counting Rush, lessons or practice)" in player.screen.view().words(
        Speech.WHEN_NEW
    )
    assert "100%" in player.text
    assert "Solve a puzzle" not in player.text


def test_each_figure_is_shown_and_spoken(player):
    progress = player.progress
    for code, aids in (("3", {Aid.MAP}), ("3", set()), ("4", set()), ("5", {Aid.MAP})):
        finish(progress, Attempt(Puzzle.parse(code), seconds=1000.0, aids=aids))
    for days_ago in (9, 8, 1):
        finish(progress, daily(WEDNESDAY - timedelta(days_ago)))
    for mode, value in ((RUSH, 11), (RUSH, 4), (ENDLESS, 6), (ENDLESS, 5)):
        add_score(progress, mode, value)
    open_statistics(player)
    assert [sentence.split(" (")[0] for sentence in player.screen.view().words(Speech.WHEN_NEW)] == [
        "Statistics",
        "What your play adds up to.",
        "Puzzles solved: 7",
        "Three-star share: 66%",
        "Time played: 1 h 6 min",
        "Best streak: 2 days",
        "Best Rush: 11",
        "Highest Endless step: 6",
    ]
    assert {"7", "66%", "1 h 6 min", "2 days", "11", "6"} <= {line.text for line in player.lines()}


def test_wins_fall_into_twelve_weeks(player):
    monday = date(2027, 3, 1)
    oldest_monday = monday - timedelta(weeks=11)
    win_on(player.progress, oldest_monday - timedelta(2), times=5)
    win_on(player.progress, oldest_monday, times=1)
    win_on(player.progress, monday - timedelta(2), times=2)
    win_on(player.progress, monday, times=3)
    win_on(player.progress, WEDNESDAY, times=4)
    open_statistics(player)
    weeks = [
        sentence for sentence in player.screen.view().words(Speech.ON_REQUEST) if sentence.startswith("Week")
    ]
    assert weeks == ["Week of 1 Mar 2027: 7", "Week of 22 Feb 2027: 2", "Week of 14 Dec 2026: 1"]
    assert {"8", "4", "1 Mar", "14 Dec"} <= {line.text for line in player.lines()}


def test_an_older_save_is_counted(tmp_path):
    path = tmp_path / "older" / "progress.sqlite3"
    put_saved_game(path, "format-3")
    progress = Progress(path)
    values = [figure.value for figure in figures_of(progress)]
    progress.close()
    assert values == ["3", "100%", "0 min 5 s", "1 day", "7", "2"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, LOW, SMALLEST])
def test_large_figures_fit_a_small_window(player, size):
    win_on(player.progress, WEDNESDAY, times=1001)
    finish(player.progress, Attempt(TWO, seconds=1234.9 * 3600))
    player.set(large_text=True)
    player.resize(size)
    open_statistics(player)
    assert "1,234 h" in player.text
    assert list(faults_of(player)) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_full_page_fits_in_every_language(player, language):
    win_on(player.progress, WEDNESDAY, times=3)
    finish(player.progress, Attempt(TWO, seconds=3599.0))
    run_sql(player.progress.folder / "progress.sqlite3", "INSERT INTO totals VALUES ('undated', 1234, 0)")
    open_statistics(player)
    player.set(language=language, large_text=True)
    player.screen.refresh()
    for size in (UPRIGHT, LOW, SMALLEST):
        player.resize(size)
        assert list(faults_of(player)) == []


def test_the_arrows_bring_the_graph_into_a_low_window(player):
    player.resize(LOW)
    open_statistics(player)
    player.keys("DOWN DOWN DOWN DOWN DOWN")
    assert player.screen.laid_out().body.box.bottom <= player.screen.canvas.box.bottom
    assert player.screen.scrolling.offset > 0
