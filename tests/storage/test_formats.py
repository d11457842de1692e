"""A saved game of each released format opens whole."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.modes.registry import mode_at
from game.play.scoring import Aid, Record, Tally, best_record
from game.puzzle import Puzzle
from tests.play.games import begun, line_of, open_daily, run_sql

THREE = Puzzle.parse("3")


@pytest.fixture
def opened(path, window):
    def open_saved(name):
        path.parent.mkdir()
        shutil.copy(Path(__file__).with_name(f"{name}.sqlite3"), path)
        return window()

    return open_saved


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_attempts_redo_records_streak_lessons_and_settings(opened, name):
    progress = opened(name)
    attempt = progress.unfinished(Puzzle.parse("4"))
    assert (line_of(attempt), attempt.tally) == ("AB AC BC", Tally(2, 12.0, 1, 1, {Aid.SOLUTION, Aid.MAP}))
    assert line_of(progress.unfinished(Puzzle.parse("cyclic:3")).replaced) == "AB BC"
    assert progress.best_finishes(THREE) == [Tally(7, 5.0)]
    assert open_daily(progress, date(2026, 12, 25)).attempt.solved
    assert (progress.streak_ending(date(2026, 12, 25)), progress.lessons_done()) == (1, {"one-disk"})
    assert (progress.settings.volume, progress.place.resume, progress.take_news()) == (3, "puzzle 4", None)


def test_format_1_dailies_keep_their_old_puzzles_their_streak_and_the_level_they_once_shared(opened):
    progress = opened("format-1-dailies")
    assert progress.streak_ending(date(2027, 5, 26)) == 3
    assert best_record(progress.best_finishes(Puzzle.parse("cyclic:BACB")), 25).stars == 3
    assert best_record(progress.best_finishes(THREE), 7) == Record(2, False, 7, 0, None)
    mode = begun(mode_at(progress, progress.place.resume))
    assert (mode.day, mode.puzzle.code, mode.game.attempt.moves) == (date(2027, 5, 28), "CBAAAA-ABAAAB", 1)


@pytest.mark.parametrize(
    ("values", "resume"),
    [
        ("('puzzle', '\"\"'), ('lesson', '\"cycle\"'), ('lesson_moves', '4')", "lesson cycle 4"),
        ("('puzzle', '\"\"'), ('lesson', '\"\"')", ""),
        ("('volume', '1')", "puzzle 3"),
    ],
)
def test_the_place_of_format_1(path, window, values, resume):
    path.parent.mkdir()
    shutil.copy(Path(__file__).with_name("format-1.sqlite3"), path)
    run_sql(path, f"DELETE FROM settings; INSERT INTO settings VALUES {values}")
    assert window().place.resume == resume


def test_format_2_has_carries_and_scores(opened):
    progress = opened("format-2")
    assert progress.unfinished(Puzzle.parse("6")).tally == Tally(7, carried=True)
    assert (progress.best_score("rush"), progress.latest_scores("endless", 9)) == (7, [2])
