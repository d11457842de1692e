"""A saved game of each released format opens whole."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.modes.endless import waiting_puzzle
from game.modes.registry import mode_at
from game.modes.rush import waiting_run
from game.modes.standing import lessons_done
from game.play.scoring import Aid, Tally, best_record
from game.puzzle import Puzzle
from game.storage.formats.old_ladders import STEPS, old_puzzle
from game.storage.importing import import_file
from game.storage.place import HOME, Bookmark, Place
from tests.storage.helpers import FOUR, THREE, line_of, put_saved_game, run_sql

AT_LEVEL_4 = Bookmark("level", ("4",))
AT_STOP_4 = Bookmark("journey", ("4",))
PLACES = {
    "format-1": Place(resume=AT_LEVEL_4),
    "format-2": Place(resume=AT_LEVEL_4),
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
    assert (progress.streak_ending(date(2026, 12, 25)), lessons_done(progress)) == (1, {"one-disk"})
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
    assert progress.place.resume == Bookmark("daily", ("2027-05-28",))
    puzzle = progress.puzzle_of("daily 2027-05-28")
    assert (puzzle.code, progress.unfinished(puzzle, "daily 2027-05-28").moves) == ("CBAAAA-ABAAAB", 1)


@pytest.mark.parametrize(
    ("values", "resume"),
    [
        (
            "('puzzle', '\"\"'), ('lesson', '\"cycle\"'), ('lesson_moves', '4')",
            Bookmark("lesson", ("cycle",)),
        ),
        ("('puzzle', '\"\"'), ('lesson', '\"\"')", HOME),
        ("('volume', '1')", Bookmark("journey", ("3",))),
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


def rush_text(**changes):
    fields = {"seed": 5, "seconds_left": 91.5, "score": 2, "misses": [], "steps": [], "edition": 2}
    return f"rush {json.dumps(fields | changes)}"


def put_old_place(path, **values):
    """Put a save of format 4 in place, at step 2 of Endless, with these values in its settings."""
    put_saved_game(path, "format-4")
    for name, value in values.items():
        run_sql(path, f"INSERT OR REPLACE INTO settings VALUES ('{name}', '{json.dumps(value)}')")


def dealt_by(ladder):
    """What a release dealt at each step: in Endless from seed 8, and in Rush from seed 5."""
    return json.loads(Path(__file__).with_name(f"{ladder}_ladder_puzzles.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("edition", "ladder"), [(1, "first"), (2, "second")])
def test_an_old_seed_stands_for_the_puzzle_that_it_did(edition, ladder):
    """Before the live ladder may change, the migration needs its own copy of the second edition."""
    dealt = dealt_by(ladder)
    endless = [old_puzzle(edition, step, f"{step} 8").code for step in range(1, STEPS + 1)]
    scores = range(len(dealt["rush"]))
    rush = [old_puzzle(edition, min(score + 1, STEPS), f"5 {score} 0").code for score in scores]
    assert dealt == {"endless": endless, "rush": rush}


@pytest.mark.parametrize(("text", "ladder"), [("2 8", "first"), ("2 8 1", "first"), ("2 8 2", "second")])
def test_an_endless_puzzle_with_no_move_in_it_is_still_waiting(path, window, text, ladder):
    put_old_place(path, endless=text)
    assert waiting_puzzle(window()).code == dealt_by(ladder)["endless"][1]


def test_an_endless_puzzle_that_was_left_behind_does_not_take_the_open_ones_place(path, window):
    put_old_place(path, endless="2 8 2")
    run_sql(path, "UPDATE attempts SET owner = 'endless' WHERE puzzle = '4'")
    assert waiting_puzzle(window()).code == dealt_by("second")["endless"][1]


def test_a_run_that_only_a_bookmark_holds_is_found(path, window):
    put_old_place(path, resume=rush_text(score=40), rush="")
    progress = window()
    run = waiting_run(progress)
    assert (run.score, run.seconds_left, progress.place.resume) == (40, 91.5, Bookmark("rush"))


@pytest.mark.parametrize(
    ("text", "bookmark"),
    [
        ("", HOME),
        ("chapter", Bookmark("chapter")),
        ("custom cyclic:3", Bookmark("custom", ("cyclic:3",))),
        ("daily 2027-05-28 late", Bookmark("daily", ("2027-05-28",))),
        ("endless ABC", Bookmark("endless")),
    ],
)
def test_an_old_text_becomes_a_bookmark(path, window, text, bookmark):
    put_old_place(path, resume=text, recent="4 cyclic:3")
    place = window().place
    assert (place.resume, place.recent) == (bookmark, ("4", "cyclic:3"))


@pytest.mark.parametrize(
    "value",
    [
        7,
        None,
        "nowhere",
        "puzzle",
        "custom XYZ",
        "lesson unheard-of 2",
        "daily 2027-13-01",
        "0 8",
        "999 8",
        "2 8 3",
        "rush",
        "rush []",
        "rush {}",
        rush_text(edition=3),
        rush_text(seed=float("inf")),
        rush_text(score=-1),
        rush_text(seconds_left="soon"),
        rush_text(seconds_left=float("nan")),
        rush_text(steps=["A -> A"]),
        rush_text(steps=7),
        rush_text(misses=[[1]]),
        rush_text(misses=[[1, ["A -> A"]]]),
    ],
)
def test_an_old_text_that_makes_no_sense_opens_nothing_and_costs_no_game(path, window, value):
    put_old_place(path, **dict.fromkeys(("resume", "unfinished", "endless", "rush"), value))
    progress = window()
    assert mode_at(progress, progress.place.resume) is None
    assert (waiting_run(progress), waiting_puzzle(progress), progress.warning) == (None, None, None)
    assert line_of(progress.unfinished(FOUR)) == "AB AC BC"


def test_a_win_matches_itself_in_a_copy_that_a_later_release_has_converted(path, window):
    put_saved_game(path, "format-3")
    progress = window()
    wins = progress.total().wins
    import_file(progress, Path(__file__).with_name("format-4.sqlite3"))
    assert progress.total().wins == wins + 1  # the one disk that was won since
