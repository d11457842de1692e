"""Saves that were made by playing the releases themselves, which `released` holds by commit.

Beside each is what that release said was in it, as JSON. A `later` one was played on in the same release.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.modes.endless import EndlessMode, waiting_puzzle
from game.modes.registry import mode_at
from game.modes.rush import waiting_run
from game.modes.standing import lessons_done
from game.play.scoring import best_record
from game.puzzle import Puzzle
from game.solver import solver_for
from game.storage.importing import import_file
from game.storage.place import Bookmark
from tests.storage.helpers import FOUR, rows_of, win

RELEASED = Path(__file__).with_name("released")
COMMITS = ["4abae64", "6b11499", "77d252a"]
FILES = [*COMMITS, *(f"{commit}-later" for commit in COMMITS), "77d252a-export", "77d252a-browser"]
NOTHING_NEW = "There was nothing new in that file."


def said_of(name):
    name = name.removesuffix("-export").removesuffix("-browser")
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def put_released(path, name):
    path.parent.mkdir()
    shutil.copy(RELEASED / f"{name}.sqlite3", path)


def import_released(progress, name):
    return import_file(progress, RELEASED / f"{name}.sqlite3")


def described(attempt):
    return attempt and {
        "puzzle": attempt.puzzle.code,
        "position": str(attempt.position),
        "moves": attempt.moves,
        "steps": len(attempt.steps),
        "seconds": attempt.seconds,
        "hints": len(attempt.hinted),
        "undos": attempt.undos,
    }


def optimum_of(puzzle):
    return solver_for(puzzle).distance(puzzle.start)


def level_in(progress, code):
    puzzle = Puzzle.parse(code)
    best = best_record(progress.best_finishes(puzzle), optimum_of(puzzle))
    record = best and {"stars": best.stars, "flawless": best.flawless, "moves": best.moves}
    return {"record": record, "unfinished": described(progress.unfinished(puzzle))}


def daily_in(progress, day):
    owner = f"daily {day}"
    puzzle = progress.puzzle_of(owner)
    won = progress.first_finished(puzzle, owner)
    return {
        "game": described(progress.unfinished(puzzle, owner) or won),
        "stars": won and won.tally.stars(optimum_of(puzzle)),
        "streak": progress.streak_ending(date.fromisoformat(day)),
    }


def lesson_in(progress, lesson_id):
    attempt = mode_at(progress, Bookmark("lesson", (lesson_id,))).open_attempt()
    return {"id": lesson_id, "position": str(attempt.position), "moves": attempt.moves}


def endless_in(progress):
    if waiting_puzzle(progress) is None:
        return None
    mode = EndlessMode(progress)
    return {"step": mode.step, "game": described(progress.unfinished(mode.puzzle, mode.owner))}


def rush_in(progress):
    run = waiting_run(progress)
    if run is None:
        return None
    rounds = [[played.puzzle.code, str(played.attempt().position)] for played in (*run.misses, run.present)]
    return {"score": run.score, "seconds_left": run.seconds_left, "rounds": rounds}


def assert_holds(progress, name):
    said = said_of(name)
    assert {code: level_in(progress, code) for code in said["levels"]} == said["levels"]
    assert {day: daily_in(progress, day) for day in said["dailies"]} == said["dailies"]
    assert list(progress.total()) == said["total"]
    assert sorted(lessons_done(progress)) == said["lessons"]
    assert lesson_in(progress, said["lesson"]["id"]) == said["lesson"]
    assert endless_in(progress) == said["endless"]
    assert rush_in(progress) == said["rush"]
    assert {mode: progress.latest_scores(mode, 99) for mode in said["scores"]} == said["scores"]
    assert progress.take_news() is None


def games_in(path):
    return rows_of(path, "SELECT owner, puzzle, finished, history FROM games ORDER BY 1, 2, 3, 4")


def dump_of(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.mark.parametrize("is_read_only", [False, True])
@pytest.mark.parametrize("name", FILES)
def test_it_opens_whole(path, window, read_only, name, is_read_only):
    put_released(path, name)
    read_only(is_read_only)
    progress = window()
    assert_holds(progress, name)
    assert progress.settings.volume == said_of(name)["volume"]
    assert progress.place.resume == Bookmark("lesson", ("cycle",))


@pytest.mark.parametrize("name", FILES)
def test_it_imports_whole_and_only_once(window, name):
    progress = window()
    assert "left out" not in import_released(progress, name)
    assert import_released(progress, name) == NOTHING_NEW
    assert_holds(progress, name)


@pytest.mark.parametrize("copy", ["77d252a", "77d252a-export", "77d252a-browser"])
def test_a_copy_of_the_same_save_brings_nothing(path, window, copy):
    put_released(path, "77d252a")
    progress = window()
    assert import_released(progress, copy) == NOTHING_NEW
    assert_holds(progress, copy)


@pytest.mark.parametrize("commit", COMMITS)
def test_a_copy_that_was_played_on_takes_the_place_of_the_earlier_in_either_order(path, window, commit):
    later = f"{commit}-later"
    put_released(path, later)
    with closing(window()) as progress:
        games_of_later = games_in(path)
        assert import_released(progress, commit) == NOTHING_NEW
        assert_holds(progress, later)
    assert games_in(path) == games_of_later
    shutil.rmtree(path.parent)

    put_released(path, commit)
    progress = window()
    import_released(progress, later)
    assert_holds(progress, later)
    assert games_in(path) == games_of_later


@pytest.mark.parametrize("commit", COMMITS)
def test_a_game_that_is_won_after_the_migration_is_not_revived_by_the_old_file(path, window, commit):
    put_released(path, commit)
    progress = window()
    win(progress, FOUR)
    assert import_released(progress, commit) == NOTHING_NEW
    assert progress.unfinished(FOUR) is None


@pytest.mark.parametrize("commit", COMMITS)
def test_the_file_from_before_the_migration_is_kept(path, window, commit):
    put_released(path, commit)
    before = dump_of(path)
    with closing(window()) as progress:
        win(progress, FOUR)
    window().close()
    version = said_of(commit)["format"]
    kept = path.with_name(f"format-{version}.sqlite3")
    assert dump_of(kept) == before
    assert rows_of(kept, "PRAGMA user_version") == [(version,)]
