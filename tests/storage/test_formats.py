"""A saved game of each released format opens whole."""

from datetime import date

import pytest
from game.storage.bookmarks import AtHome, InDaily, InLesson, InLevel

from game.play.scoring import Aid, Tally, best_record
from game.puzzle import Puzzle
from game.storage.place import Place
from tests.storage.helpers import FOUR, THREE, line_of, put_saved_game, run_sql

AT_STOP_4 = InLevel(FOUR, on_journey=True)
PLACES = {
    "format-1": Place(resume=InLevel(FOUR)),
    "format-2": Place(resume=InLevel(FOUR)),
    "format-3": Place(resume=AT_STOP_4, latest=AT_STOP_4, stop="4"),
    "format-4": Place(resume=AT_STOP_4, latest=AT_STOP_4, stop="4"),
}


@pytest.mark.parametrize("is_read_only", [False, True])
@pytest.mark.parametrize("name", PLACES)
def test_attempts_redo_records_streak_lessons_settings_and_place(path, window, read_only, name, is_read_only):
    put_saved_game(path, name)
    read_only(is_read_only)
    progress = window()
    attempt = progress.unfinished(FOUR)
    assert (line_of(attempt), attempt.tally) == ("AB AC BC", Tally(2, 12.0, 1, 1, {Aid.SOLUTION, Aid.MAP}))
    assert line_of(progress.unfinished(Puzzle.parse("cyclic:3")).replaced) == "AB BC"
    assert progress.best_finishes(THREE) == [Tally(7, 5.0)]
    assert progress.last_finished(progress.puzzle_of("daily 2026-12-25"), "daily 2026-12-25").solved
    assert (progress.streak_ending(date(2026, 12, 25)), progress.lessons_done()) == (1, {"one-disk"})
    assert (progress.settings.volume, progress.take_news()) == (3, None)
    assert progress.place == PLACES[name]


@pytest.mark.parametrize(("unused", "aid"), [("watched", Aid.MAP), ("mapped", Aid.SOLUTION)])
def test_each_help_of_format_1_becomes_its_own_aid(path, window, unused, aid):
    put_saved_game(path, "format-1")
    run_sql(path, f"UPDATE attempts SET {unused} = 0")
    assert window().unfinished(FOUR).aids == {aid}


def test_format_1_dailies_keep_their_old_puzzles_their_streak_and_the_level_they_once_shared(path, window):
    put_saved_game(path, "format-1-dailies")
    progress = window()
    assert progress.streak_ending(date(2027, 5, 26)) == 3
    assert best_record(progress.best_finishes(Puzzle.parse("cyclic:BACB")), 25).stars == 3
    assert best_record(progress.best_finishes(THREE), 7) == (2, False, True, 7, 0, None)
    assert progress.place.resume == InDaily(date(2027, 5, 28), late=False)
    puzzle = progress.puzzle_of("daily 2027-05-28")
    assert (puzzle.code, progress.unfinished(puzzle, "daily 2027-05-28").moves) == ("CBAAAA-ABAAAB", 1)


@pytest.mark.parametrize(
    ("values", "resume"),
    [
        ("('puzzle', '\"\"'), ('lesson', '\"cycle\"'), ('lesson_moves', '4')", InLesson("cycle", 4)),
        ("('puzzle', '\"\"'), ('lesson', '\"\"')", AtHome()),
        ("('volume', '1')", InLevel(THREE, on_journey=True)),
    ],
)
def test_the_place_of_format_1(path, window, values, resume):
    put_saved_game(path, "format-1")
    run_sql(path, f"DELETE FROM settings; INSERT INTO settings VALUES {values}")
    assert window().place.resume == resume


@pytest.mark.parametrize("name", ["format-2", "format-3", "format-4"])
def test_later_formats_have_carries_and_scores(path, window, name):
    put_saved_game(path, name)
    progress = window()
    assert progress.unfinished(Puzzle.parse("6")).tally == Tally(7, carried=True)
    assert (progress.best_score("rush"), progress.latest_scores("endless", 9)) == (7, [2])


def test_format_3_has_forgiven_help_and_help_that_counts(path, window):
    put_saved_game(path, "format-3")
    finishes = window().best_finishes(Puzzle.parse("2"))
    assert {tally.aids: tally.stars(3) for tally in finishes} == {
        frozenset({Aid.MAP, Aid.FORGIVEN}): 3,
        frozenset({Aid.MAP}): 2,
    }
