"""Damage and kills. `HANOI_DAMAGES=2000` and `HANOI_KILLS=200` make long runs of these."""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from game.storage.salvage import salvage

from game.play.levels import all_levels
from game.play.scoring import Tally
from game.storage.progress import Progress
from tests.processes import ROOT, windows_only
from tests.storage.helpers import (
    FOUR,
    THREE,
    TWO,
    change,
    copy_of,
    line_of,
    play_in,
    put_saved_game,
    run_sql,
    win,
)

PAGE = 4096
FORMAT_1 = Path(__file__).with_name("format-1.sqlite3")
LAST_DAY = date(2029, 9, 27)


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    """The bytes of a save with a streak of 1,000 days."""
    path = tmp_path_factory.mktemp("veteran") / "progress.sqlite3"
    with closing(Progress(path)) as progress, progress.together():
        model = win(progress, THREE)
        for days_ago in reversed(range(1000)):
            day = LAST_DAY - timedelta(days_ago)
            progress.save(copy_of(model, f"daily {day}", day))
        play_in(progress, FOUR, "AB AC BC")
        change(progress, volume=2)
    return path.read_bytes()


def put(path, data):
    shutil.rmtree(path.parent, ignore_errors=True)
    path.parent.mkdir()
    path.write_bytes(data)


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def flipped(data, place, bit):
    return data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: flipped(data, data.index(b"CREATE TABLE moves") + 2, 7),
        lambda data: zeroed(data, 0),
        lambda data: zeroed(data, data.index(b"C -> B", len(data) // 2) // PAGE),
        lambda data: zeroed(data, data.index(b"daily 2028-06-01") // PAGE),
        lambda data: flipped(data, 18, 2),
        lambda data: flipped(data, 61, 4),
    ],
    ids=["schema", "first page", "old moves", "old attempts", "header", "format number"],
)
def test_what_can_be_read_comes_into_the_new_file(path, window, veteran, damage):
    put(path, damage(veteran))
    assert "damaged-1.sqlite3" in window().take_news()
    assert path.with_name("damaged-1.sqlite3").read_bytes() == damage(veteran)
    later = window()
    assert (later.streak_ending(LAST_DAY), later.settings.volume, later.take_news()) == (1000, 2, None)
    assert (line_of(later.unfinished(FOUR)), later.best_finishes(THREE)) == ("AB AC BC", [Tally(7)])


def test_a_damaged_file_of_format_1_is_salvaged_and_migrated(path, window):
    put(path, zeroed(FORMAT_1.read_bytes(), 0))
    progress = window()
    assert progress.take_news() and line_of(progress.unfinished(FOUR)) == "AB AC BC"
    assert progress.streak_ending(date(2026, 12, 25)) == 1


@pytest.mark.parametrize("size", [0, 1])
def test_a_file_cut_to_nothing_is_mentioned(path, window, veteran, size):
    put(path, veteran[:size])
    assert "damaged" in window().take_news() and window().take_news() is None


def copy_in_mid_use(path, script):
    """What a kill would leave: the file and its logs, as they are while a connection is open."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(script)
        parts = {part: part.read_bytes() for part in path.parent.iterdir()}
    for part, data in parts.items():
        part.write_bytes(data)


def test_a_journal_left_by_a_kill_is_rolled_back(path, window, veteran):
    put(path, veteran)
    copy_in_mid_use(path, "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM moves")
    assert Path(f"{path}-journal").stat().st_size
    progress = window()
    win(progress, FOUR)
    assert (progress.warning, progress.take_news(), window().best_finishes(FOUR)) == (None, None, [Tally(15)])


@pytest.mark.parametrize("has_index", [False, True])
@pytest.mark.parametrize("name", ["format-1", "format-2", "format-3", "format-4"])
def test_a_read_only_save_shows_what_is_only_in_its_log(path, window, read_only, name, has_index):
    put_saved_game(path, name)
    copy_in_mid_use(path, "INSERT INTO lessons VALUES ('cycle')")
    if not has_index:
        Path(f"{path}-shm").unlink()
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    read_only(True)
    progress = window()
    assert progress.lessons_done() == {"one-disk", "cycle"} and "read-only" in progress.warning
    assert progress.best_finishes(THREE)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


@pytest.mark.parametrize("folder", ["50% of #1 é", pytest.param("share", marks=windows_only)])
def test_a_save_can_be_salvaged_whatever_its_path(tmp_path, veteran, folder):
    path = tmp_path / folder / "progress.sqlite3"
    put(path, veteran)
    if folder == "share":
        path = Path(rf"\\localhost\{path.drive[0]}$", *path.parts[1:])
    with closing(salvage(path)) as saved:
        assert saved.execute("SELECT count(*) FROM days").fetchone() == (1000,)


def test_a_damaged_file_is_not_replaced_until_there_is_room_to_read_it(path, window, veteran):
    put(path, zeroed(veteran, 0))
    with patch("shutil.copyfile", side_effect=OSError("No space left on device")):
        progress = window()
        assert "cannot be replaced" in progress.warning
    progress.tick(1)
    assert progress.take_news() and progress.streak_ending(LAST_DAY) == 1000


def test_a_win_in_another_window_during_a_salvage_is_not_lost(path, window, veteran):
    put(path, veteran)
    mender = window()
    other = window()
    run_sql(path, "DROP TABLE lessons")

    def salvage_while_the_other_wins(*arguments, **options):
        saved = salvage(*arguments, **options)
        win(other, TWO)
        return saved

    with patch("game.storage.repair.salvage", salvage_while_the_other_wins):
        mender.lessons_done()
    other.tick(1)
    assert mender.take_news() and window().best_finishes(TWO) == [Tally(3)]


def damaged_at_random(data, rng):
    place = rng.randrange(PAGE if rng.random() < 0.3 else len(data))
    junk = rng.randbytes(rng.choice([1, 8, 300]))
    return rng.choice(
        [
            flipped(data, place, rng.randrange(8)),
            flipped(data, rng.randrange(100), rng.randrange(8)),
            data[:place] + junk + data[place + len(junk) :],
            zeroed(data, place // PAGE),
            data[:place],
        ]
    )


def test_no_damage_stops_the_game_or_its_saving(path, veteran):
    rng = random.Random(0)
    outcomes = Counter()
    saves = [veteran, *(file.read_bytes() for file in sorted(FORMAT_1.parent.glob("*.sqlite3")))]
    for _ in range(int(os.environ.get("HANOI_DAMAGES", 60))):
        data = damaged_at_random(rng.choice(saves), rng)
        put(path, data)
        with closing(Progress(path)) as progress:
            progress.unfinished(FOUR), progress.puzzle_of("daily 2027-05-28"), progress.best_score("rush")
            for level in all_levels()[:8]:
                progress.best_finishes(level.puzzle), progress.unfinished(level.puzzle)
            progress.last_finished(THREE), progress.lessons_done(), progress.streak_ending(LAST_DAY)
            win(progress, TWO)
            progress.tick(1)
            news = progress.take_news() or ""
            warning = progress.warning
        if warning:
            assert "newer version" in warning and path.read_bytes() == data
            outcomes["taken for a newer version"] += 1
            continue
        with closing(Progress(path)) as later:
            assert later.best_finishes(TWO)
            kept = "record kept" if later.best_finishes(THREE) else "record lost"
        assert ("damaged" in news) == path.with_name("damaged-1.sqlite3").exists()
        outcomes["replaced" if "damaged" in news else "opened", kept] += 1
    print(dict(outcomes))
    assert outcomes["replaced", "record kept"] > outcomes["replaced", "record lost"]


OPEN_THE_SAVE = """
import sys, pathlib
from game.storage.progress import Progress
print(flush=True)
Progress(pathlib.Path(sys.argv[1])).close()
print(flush=True)
"""


def test_a_kill_in_the_first_launch_or_a_migration_spoils_nothing(path):
    rng = random.Random(0)
    outcomes = Counter()

    def launch(migrating, seconds=None):
        """Kill a launch after some seconds, or else let it finish. Return how long it lived."""
        put(path, FORMAT_1.read_bytes())
        if not migrating:
            path.unlink()
        command = [sys.executable, "-c", OPEN_THE_SAVE, str(path)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            began = time.monotonic()
            if seconds is None:
                process.stdout.readline()
            else:
                time.sleep(seconds)
            lived = time.monotonic() - began
            process.kill()
        return lived

    lives = [launch(migrating) for migrating in (0, 1)]
    for turn in range(int(os.environ.get("HANOI_KILLS", 12))):
        migrating = turn % 2
        launch(migrating, rng.uniform(0, lives[migrating]))
        left = sorted(
            re.sub(r"\d+", "new", file.name.removeprefix(path.name)) or "file"
            for file in path.parent.iterdir()
        )
        outcomes[" ".join(["migration" if migrating else "first launch", *left])] += 1
        with closing(Progress(path)) as progress:
            win(progress, TWO)
            assert (progress.warning, progress.take_news()) == (None, None)
            if migrating:
                assert line_of(progress.unfinished(FOUR)) == "AB AC BC"
                assert progress.best_finishes(THREE) == [Tally(7, 5.0)]
    print(dict(outcomes))
