"""A file that is damaged, or that cannot be written."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from game.play.scoring import Tally
from game.storage.exporting import export_into
from game.storage.progress import Progress
from tests.processes import posix_only
from tests.storage.helpers import (
    FOUR,
    TEN,
    THREE,
    TWO,
    change,
    finish,
    line_of,
    locked,
    play,
    play_in,
    rows_of,
    run_sql,
    win,
)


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
    run_sql(path, "DROP TABLE games")
    play(progress, attempt, "AB")
    progress.tick(0.01)
    assert "damaged" in progress.take_news() and line_of(window().unfinished(THREE)) == "AC AB"


@pytest.mark.parametrize(
    "corruption",
    [
        "history = 'B -> A,'",
        "history = 'A -> C'",
        "details = json_set(details, '$.cursor', 9)",
        "details = json_set(details, '$.moves', -1)",
        "details = json_set(details, '$.seconds', 'soon')",
        "details = json_set(details, '$.hints', json_array('XYZ'))",
        "details = '{'",
    ],
)
def test_one_bad_attempt_does_not_cost_the_others(path, window, corruption):
    play_in(window(), THREE, "AC")
    play_in(window(), FOUR, "AB")
    run_sql(path, f"UPDATE games SET {corruption} WHERE puzzle = '3'")
    progress = window()
    assert progress.unfinished(THREE) is None and "could not be read" in progress.take_news()
    assert line_of(progress.unfinished(FOUR)) == "AB"


def test_a_row_with_the_wrong_kind_of_value_is_passed_over(path, window):
    play_in(window(), THREE, "AC")
    play_in(window(), FOUR, "AB")
    run_sql(path, "UPDATE games SET history = x'ff00' WHERE puzzle = '3'")
    progress = window()
    assert progress.unfinished(THREE) is None and line_of(progress.unfinished(FOUR)) == "AB"


def test_a_damaged_file_that_cannot_be_replaced_is_written_over_and_the_other_window_notices(path, window):
    mender = window()
    other = window()
    attempt = play_in(other, FOUR, "AB AC")
    run_sql(path, "DROP TABLE records")
    with patch.object(Path, "replace", side_effect=PermissionError), patch("sys.platform", "win32"):
        win(mender, THREE)
    assert other.catch_up() and other.follow(attempt) is attempt
    play(other, attempt, "BC")
    assert mender.take_news() and line_of(window().unfinished(FOUR)) == "AB AC BC"
    assert window().best_finishes(THREE) == [Tally(7)]


def test_two_windows_that_meet_the_same_damage_both_go_on_in_one_new_file(path, window):
    first = window()
    second = window()
    change(first, volume=2)
    at_three = play_in(first, THREE, "AC")
    at_four = play_in(second, FOUR, "AB")
    run_sql(path, "DROP TABLE records; DROP TABLE totals")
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
        progress.catch_up()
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
    run_sql(path, "DROP TABLE games; PRAGMA user_version = 99")
    progress.catch_up()
    progress.follow(attempt)
    play(progress, attempt, "AB")
    assert "newer version" in progress.warning and progress.take_news() is None
    assert (damaged_files(path), rows_of(path, "PRAGMA user_version")) == ([], [(99,)])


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
    progress.tick(0.25)
    assert line_of(window().unfinished(THREE)) == "AC AB"


def test_a_locked_file_is_spoken_of_after_two_seconds(path, window):
    progress = window()
    with locked(path):
        win(progress, THREE)
        progress.tick(1)
        assert progress.warning is None
        progress.tick(1)
        assert progress.warning == "Not saved: another program is using the save file."
    progress.close()
    assert window().best_finishes(THREE) == [Tally(7)]


def test_a_win_on_a_full_disk_is_known_to_be_unsaved_and_can_be_exported(sqlite, window, tmp_path):
    progress = window()
    win(progress, FOUR)
    sqlite.error = "database or disk is full"
    change(progress, volume=2)
    assert progress.warning == "Not saved: the disk is full." and not progress.has_unsaved_play()
    win(progress, THREE)
    assert progress.has_unsaved_play()
    with closing(Progress(export_into(progress, tmp_path / "stick"))) as exported:
        assert (exported.best_finishes(THREE), exported.best_finishes(FOUR)) == ([Tally(7)], [Tally(15)])
    sqlite.error = None
    assert not progress.has_unsaved_play() and window().best_finishes(THREE) == [Tally(7)]


def test_recovery_keeps_what_another_window_wrote_in_the_meantime(path, window):
    stalled = window()
    other = window()
    win(stalled, TWO)
    attempt = play_in(stalled, FOUR, "AB")
    with locked(path):
        win(stalled, THREE)
        change(stalled, volume=2)
    play_in(other, FOUR, "AC BC")
    win(other, TWO)
    other.keep_draft("cyclic:3")
    stalled.tick(1)
    assert stalled.catch_up() and line_of(stalled.follow(attempt)) == "AB AC BC"
    later = window()
    assert (later.total().wins, later.best_finishes(THREE)) == (3, [Tally(7)])
    assert (later.settings.volume, later.place.draft, stalled.warning) == (2, "cyclic:3", None)


@posix_only
def test_a_move_is_not_lost_with_a_file_that_is_replaced_just_as_it_is_written(path, window, tmp_path):
    progress = window()
    attempt = play_in(progress, FOUR, "AB")
    copy = export_into(progress, tmp_path)
    with progress.transaction():
        play(progress, attempt, "AC")
        copy.replace(path)
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink()
    progress.tick(1)
    assert line_of(window().unfinished(FOUR)) == "AB AC"
