"""A file that is damaged, or that cannot be written."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from game.play.scoring import Tally
from tests.storage.helpers import FOUR, TEN, THREE, change, finish, line_of, play, play_in, run_sql, win


def damaged_files(path):
    return [file.name for file in path.parent.glob("damaged-*.sqlite3")]


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"junk" * 500),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        scribble,
        lambda path: run_sql(path, "DROP TABLE settings"),
    ],
)
def test_a_damaged_file_is_set_aside_and_never_deleted(path, window, damage):
    for number in (1, 2):
        with closing(window()) as progress:
            play_in(progress, FOUR, "AB BA")
        damage(path)
        damaged = path.read_bytes()
        with closing(window()) as progress:
            assert f"damaged-{number}.sqlite3" in progress.take_news() and progress.take_news() is None
            assert path.with_name(f"damaged-{number}.sqlite3").read_bytes() == damaged
            win(progress, THREE)
        with closing(window()) as later:
            assert len(later.best_finishes(THREE)) == 1


def test_damage_in_mid_game_does_not_cost_the_attempt(path, window):
    progress = window()
    attempt = play_in(progress, THREE, "AC")
    run_sql(path, "DROP TABLE moves")
    play(progress, attempt, "AB")
    progress.tick(0.01)
    assert "damaged" in progress.take_news() and line_of(window().unfinished(THREE)) == "AC AB"


@pytest.mark.parametrize(
    "corruption",
    [
        "UPDATE moves SET move = 'B -> A' WHERE attempt = 1",
        "UPDATE moves SET move = x'ff00' WHERE attempt = 1",
        "UPDATE attempts SET cursor = 9 WHERE id = 1",
        "UPDATE attempts SET moves = -1 WHERE id = 1",
        "UPDATE attempts SET seconds = 'soon' WHERE id = 1",
        "INSERT INTO hints VALUES (1, 'XYZ')",
    ],
)
def test_one_bad_attempt_does_not_cost_the_others(path, window, corruption):
    play_in(window(), THREE, "AC")
    play_in(window(), FOUR, "AB")
    run_sql(path, corruption)
    progress = window()
    assert progress.unfinished(THREE) is None and "could not be read" in progress.take_news()
    assert line_of(progress.unfinished(FOUR)) == "AB"


def test_a_damaged_file_that_cannot_be_removed_is_written_over_and_the_other_window_notices(path, window):
    mender = window()
    other = window()
    attempt = play_in(other, FOUR, "AB AC")
    run_sql(path, "DROP TABLE moves")
    unlink = Path.unlink

    def as_on_windows(file, missing_ok=False):
        if file.name.endswith("-wal"):
            raise PermissionError
        unlink(file, missing_ok)

    with patch.object(Path, "unlink", as_on_windows):
        win(mender, THREE)
    assert other.catch_up() and other.follow(attempt) is attempt
    play(other, attempt, "BC")
    assert mender.take_news() and line_of(window().unfinished(FOUR)) == "AB AC BC"


def test_two_windows_that_meet_the_same_damage_both_go_on_in_one_new_file(path, window):
    first = window()
    second = window()
    change(first, volume=2)
    at_three = play_in(first, THREE, "AC")
    at_four = play_in(second, FOUR, "AB")
    run_sql(path, "DROP TABLE moves; DROP TABLE settings")
    finish(first, at_three)
    finish(second, at_four)
    later = window()
    assert (later.best_finishes(THREE), later.best_finishes(FOUR)) == ([Tally(7)], [Tally(15)])
    assert (later.settings.volume, damaged_files(path)) == (2, ["damaged-1.sqlite3"])


@pytest.mark.parametrize(
    "error", ["locking protocol", "disk I/O error", "out of memory", "interrupted", "words never seen before"]
)
def test_an_error_that_is_not_damage_sets_nothing_aside_and_is_tried_again(path, sqlite, window, error):
    progress = window()
    win(progress, FOUR)
    attempt = play_in(progress, THREE, "AC")
    sqlite.error = error
    play(progress, attempt, "AB")
    assert "Not saved" in progress.warning and progress.last_finished(FOUR)
    sqlite.error = None
    progress.tick(60)
    assert (progress.warning, progress.take_news(), damaged_files(path)) == (None, None, [])
    assert line_of(window().unfinished(THREE)) == "AC AB"


def test_a_locking_protocol_error_which_takes_ten_seconds_is_not_met_again_in_play(sqlite, window):
    win(window(), FOUR)
    progress = window()
    sqlite.error = "locking protocol"
    for _ in range(10):
        assert not progress.catch_up()
        play_in(progress, THREE, "AB BA")
        progress.tick(1)
    assert progress.best_finishes(FOUR) == [Tally(15)]
    assert "another program" in progress.warning and sqlite.errors_raised == 1


def test_a_file_from_a_newer_version_is_read_and_left_untouched(path, window):
    with closing(window()) as progress:
        win(progress, FOUR)
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    progress = window()
    win(progress, THREE)
    assert progress.best_finishes(FOUR) and not progress.reset()
    progress.tick(5)
    progress.close()
    assert "newer version" in progress.warning and path.read_bytes() == before


def test_a_file_upgraded_under_an_open_window_is_not_taken_for_damaged(path, window):
    progress = window()
    attempt = play_in(progress, THREE, "AC")
    run_sql(path, "DROP TABLE moves; PRAGMA user_version = 99")
    assert not progress.catch_up()
    play(progress, attempt, "AB")
    assert "newer version" in progress.warning and progress.take_news() is None


def test_a_folder_that_cannot_be_written_means_playing_on_and_saving_later(home, window):
    home.write_text("a file is in the folder's way")
    progress = window()
    win(progress, THREE)
    assert "Not saved" in progress.warning and len(progress.best_finishes(THREE)) == 1
    home.unlink()
    progress.tick(1)
    assert progress.warning is None and len(window().best_finishes(THREE)) == 1


def test_a_full_disk_means_playing_on_and_saving_later(sqlite, window):
    progress = window()
    sqlite.disk_is_full = True
    play_in(progress, TEN, "AB BA " * 300)
    assert progress.warning == "Not saved: the disk is full."
    sqlite.disk_is_full = False
    progress.tick(1)
    assert progress.warning is None and window().unfinished(TEN).moves == 600


def test_a_first_launch_on_a_full_disk_says_so_and_leaves_no_file(home, sqlite, window):
    sqlite.disk_is_full = True
    progress = window()
    win(progress, THREE)
    progress.tick(1)
    assert (progress.warning, list(home.iterdir())) == ("Not saved: the disk is full.", [])
    sqlite.disk_is_full = False
    progress.tick(1)
    assert progress.take_news() is None and window().best_finishes(THREE) == [Tally(7)]


def test_a_disk_too_full_for_the_folder_says_so(window):
    with patch.object(Path, "mkdir", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        assert window().warning == "Not saved: the disk is full."


def test_a_read_only_file_is_read_and_is_written_again_once_it_can_be(path, window, read_only):
    with closing(window()) as progress:
        play_in(progress, THREE, "AC")
    read_only(True)
    progress = window()
    play_in(progress, THREE, "AB")
    assert "read-only" in progress.warning and list(path.parent.iterdir()) == [path]
    read_only(False)
    progress.tick(1)
    assert line_of(window().unfinished(THREE)) == "AC AB"


def test_a_file_that_is_locked_at_the_start_still_gives_its_attempt(path, window):
    with closing(window()) as progress:
        play_in(progress, THREE, "AC")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        progress = window()
        play_in(progress, THREE, "AB")
    progress.tick(0.01)
    assert line_of(window().unfinished(THREE)) == "AC AB"
