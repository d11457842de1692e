"""The place as the file holds it, and as older formats spelt it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.modes.endless import waiting_puzzle
from game.modes.registry import mode_at
from game.modes.rush import waiting_run
from game.storage.formats import empty_database
from game.storage.named_values import write
from game.storage.place import CHAPTER, FIRST_LAUNCH, HOME, Bookmark, Place
from game.storage.progress import Progress
from tests.storage.helpers import add_score, rows_of, run_sql

OLD_TEXTS = {
    "": HOME,
    "chapter": CHAPTER,
    "puzzle 4": Bookmark("level", ("4",)),
    "journey 3": Bookmark("journey", ("3",)),
    "custom cyclic:3": Bookmark("custom", ("cyclic:3",)),
    "lesson cycle 4": Bookmark("lesson", ("cycle",)),
    "daily 2027-05-28": Bookmark("daily", ("2027-05-28",)),
    "daily 2027-05-28 late": Bookmark("daily", ("2027-05-28",)),
    "endless": Bookmark("endless"),
    "endless ABC": Bookmark("endless"),
}
FIRST_LADDER = json.loads(Path(__file__).with_name("first_ladder_puzzles.json").read_text(encoding="utf-8"))
"""What the release with the first ladder dealt: in Endless from seed 8, and in Rush from seed 5."""


def rush_text(**changes):
    fields = {"seed": 5, "seconds_left": 91.5, "score": 2, "misses": [], "steps": [], "edition": 2}
    return f"rush {json.dumps(fields | changes)}"


def saved_values(path):
    return {name: json.loads(value) for name, value in rows_of(path, "SELECT * FROM settings")}


@pytest.fixture
def place_from(path, window):
    def read(**values):
        window().close()
        for name, value in values.items():
            run_sql(path, f"INSERT OR REPLACE INTO settings VALUES ('{name}', '{json.dumps(value)}')")
        return window().place

    return read


@pytest.fixture
def old_save(tmp_path):
    """Each call opens one more save of format 4, which holds only these named values."""
    opened = []

    def open_save(**values):
        path = tmp_path / str(len(opened)) / "progress.sqlite3"
        path.parent.mkdir()
        with closing(empty_database(4)) as old, closing(sqlite3.connect(path)) as file:
            write(old, values)
            old.backup(file)
        opened.append(Progress(path))
        return opened[-1]

    yield open_save
    for progress in opened:
        progress.close()


def test_a_new_player_is_at_the_first_launch(window):
    assert window().place.resume == FIRST_LAUNCH


def test_every_field_comes_back(path, window):
    progress = window()
    progress.choose_chapter("patterns")
    progress.resume_at(HOME)
    progress.continue_at(Bookmark("level", ("4",)))
    progress.note_latest(Bookmark("lesson", ("cycle",)))
    progress.reach_stop("3")
    progress.keep_draft("cyclic:5")
    for code in "1234564":
        progress.note_recent(code)
    progress.mark_carry_learned()
    progress.mark_graph_opened()
    assert window().place == progress.place
    assert saved_values(path) == {
        "chapter": "patterns",
        "resume": ["home", []],
        "unfinished": ["level", ["4"]],
        "latest": ["lesson", ["cycle"]],
        "stop": "3",
        "draft": "cyclic:5",
        "recent": ["4", "6", "5", "3", "2"],
        "has_carried": True,
        "has_opened_graph": True,
    }


@pytest.mark.parametrize("value", [7, None, [], [7, []], ["level"], {"level": "4"}])
def test_a_value_that_makes_no_sense_counts_as_none(place_from, value):
    assert place_from(**dict.fromkeys(Place._fields, value)) == Place(resume=HOME)


def test_a_bad_recent_code_costs_no_other(place_from):
    assert place_from(recent=["4", "XYZ", 7, "cyclic:3"]).recent == ("4", "cyclic:3")


@pytest.mark.parametrize(("text", "bookmark"), OLD_TEXTS.items())
def test_an_old_text_becomes_its_bookmark(old_save, text, bookmark):
    assert old_save(resume=text).place.resume == bookmark


def test_an_endless_puzzle_saved_with_no_edition_is_that_of_the_first_ladder(old_save):
    for step, code in enumerate(FIRST_LADDER["endless"], 1):
        progress = old_save(endless=f"{step} 8")
        add_score(progress, "endless", step)
        assert waiting_puzzle(progress).code == code


def test_a_run_saved_with_no_edition_has_its_puzzle_from_the_first_ladder(old_save):
    for score, code in enumerate(FIRST_LADDER["rush"]):
        fields = {"seed": 5, "seconds_left": 91.5, "score": score, "misses": [], "steps": []}
        assert waiting_run(old_save(rush=f"rush {json.dumps(fields)}")).present.puzzle.code == code


def test_a_run_saved_with_no_edition_keeps_its_misses_and_its_moves(old_save):
    fields = {"seed": 5, "seconds_left": 91.5, "score": 2, "misses": [[2, ["A -> B"]]], "steps": ["C -> A"]}
    run = waiting_run(old_save(rush=f"rush {json.dumps(fields)}"))
    attempt = run.present.attempt()
    assert [missed.puzzle.code for missed in run.misses] == ["AAC"]
    assert (attempt.puzzle.code, str(attempt.position)) == ("BBC", "BBA")


def test_a_run_that_only_an_old_bookmark_holds_is_found(old_save):
    run = waiting_run(old_save(resume=rush_text(), rush=""))
    assert (run.seconds_left, run.score) == (91.5, 2)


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
        "daily 0001-01-01",
        "0 8",
        "999 8",
        "3 8 0",
        "3 8 3",
        "3 8 2 2",
        rush_text(edition=3),
        rush_text(edition="1"),
        "rush",
        "rush []",
        "rush {}",
        rush_text(score=-1),
        rush_text(seconds_left="soon"),
        rush_text(seconds_left=float("nan")),
        rush_text(steps=["A -> A"]),
        rush_text(steps=7),
        rush_text(misses=[[1]]),
        rush_text(misses=[[1, ["A -> A"]]]),
    ],
)
def test_an_old_text_that_makes_no_sense_opens_no_game(old_save, value):
    progress = old_save(**dict.fromkeys(("resume", "unfinished", "endless", "rush"), value))
    assert (progress.warning, mode_at(progress, progress.place.resume)) == (None, None)
    assert (waiting_run(progress), waiting_puzzle(progress)) == (None, None)
