"""The place, and its texts in the file."""

import json
from datetime import date
from pathlib import Path

import pytest
from game.storage.bookmarks import AtChapter, AtHome, InCustom, InDaily, InEndless, InLesson, InLevel, InRush

from game.modes.endless import ENDLESS, EndlessMode
from game.play.rush import Run
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.storage.place import EndlessDeal, Place
from tests.storage.helpers import FOUR, THREE, rows_of, run_sql

TEXTS = {
    "": AtHome(),
    "chapter": AtChapter(),
    "puzzle 4": InLevel(FOUR),
    "custom cyclic:3": InCustom(Puzzle.parse("cyclic:3")),
    "lesson cycle 4": InLesson("cycle", 4),
    "daily 2027-05-28": InDaily(date(2027, 5, 28), late=False),
    "daily 2027-05-28 late": InDaily(date(2027, 5, 28), late=True),
    "endless": InEndless(),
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


def after_any_step(run):
    attempt, _ = run.present_attempt()
    move, *_ = attempt.puzzle.rules.legal_moves(attempt.position)
    return run.after_step(Step(*move))


def test_a_new_player_is_at_the_first_level(window):
    assert window().place == Place(resume=InLevel(THREE, on_journey=True))


@pytest.mark.parametrize(("text", "bookmark"), TEXTS.items())
def test_a_bookmark_and_its_text(path, window, text, bookmark):
    window().resume_at(bookmark)
    assert (saved_values(path), window().place.resume) == ({"resume": text}, bookmark)


def test_an_endless_bookmark_may_name_its_puzzle(place_from):
    place = place_from(resume="endless ABC", unfinished="endless ABC", endless="3 8 2")
    assert place == Place(resume=InEndless(), unfinished=InEndless(), endless=EndlessDeal(step=3, seed=8))


def test_every_field_comes_back(path, window):
    progress = window()
    progress.choose_chapter("patterns")
    progress.continue_at(InLevel(FOUR))
    progress.keep_draft("cyclic:5")
    for code in "1234564":
        progress.note_recent(code)
    progress.keep_endless(EndlessDeal(step=3, seed=8))
    progress.mark_carry_learned()
    progress.mark_graph_opened()
    assert window().place == progress.place
    assert saved_values(path) == {
        "chapter": "patterns",
        "resume": "journey 3",
        "unfinished": "puzzle 4",
        "draft": "cyclic:5",
        "recent": "4 6 5 3 2",
        "endless": "3 8 2",
        "has_carried": True,
        "has_opened_graph": True,
    }


def test_a_bookmark_in_rush_keeps_up_with_the_run(path, window):
    missed = after_any_step(Run(seed=5, seconds_left=91.5, score=2)).after_miss()
    run = after_any_step(missed)
    progress = window()
    progress.resume_at(InRush())
    progress.continue_at(InRush())
    progress.keep_rush(run)
    assert window().place == Place(resume=InRush(), unfinished=InRush(), rush=run)
    text = rush_text(misses=[[2, [str(run.misses[0].steps[0])]]], steps=[str(run.steps[0])])
    assert saved_values(path) == {"resume": text, "unfinished": text, "rush": text}
    progress.keep_rush(None)
    assert window().place == Place(resume=AtHome())


def test_an_endless_puzzle_saved_with_no_edition_is_that_of_the_first_ladder(place_from, window):
    for step, code in enumerate(FIRST_LADDER["endless"], 1):
        window().add_score(ENDLESS, step)
        place_from(endless=f"{step} 8")
        assert EndlessMode(window()).puzzle.code == code


def test_a_run_saved_with_no_edition_stays_on_the_first_ladder(place_from, window):
    text = 'rush {"seed": 5, "seconds_left": 91.5, "score": 0, "misses": [], "steps": []}'
    run = place_from(rush=text).rush
    for code in FIRST_LADDER["rush"]:
        attempt, _ = run.present_attempt()
        assert attempt.puzzle.code == code
        window().keep_rush(run.after_solve())
        run = window().place.rush


def test_a_run_saved_with_no_edition_keeps_its_misses_and_its_moves(place_from):
    fields = {"seed": 5, "seconds_left": 91.5, "score": 2, "misses": [[2, ["A -> B"]]], "steps": ["C -> A"]}
    run = place_from(rush=f"rush {json.dumps(fields)}").rush
    attempt, _ = run.present_attempt()
    assert [missed.puzzle.code for missed in run.missed_attempts()] == ["AAC"]
    assert (attempt.puzzle.code, str(attempt.position)) == ("BBC", "BBA")


def test_a_run_that_only_a_bookmark_holds_is_found(place_from):
    assert place_from(resume=rush_text(), rush="").rush == Run(seed=5, seconds_left=91.5, score=2)


@pytest.mark.parametrize(
    "value",
    [
        7,
        None,
        "nowhere",
        "puzzle",
        "custom XYZ",
        "lesson cycle",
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
def test_a_text_that_makes_no_sense_counts_as_none(place_from, value):
    names = ("resume", "unfinished", "endless", "rush", "has_carried")
    assert place_from(**dict.fromkeys(names, value)) == Place(resume=AtHome())


def test_a_bad_recent_code_costs_no_other(place_from):
    assert place_from(recent="4 XYZ cyclic:3").recent == ("4", "cyclic:3")
