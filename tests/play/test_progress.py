import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.play.scoring import Tally
from game.puzzle import Puzzle
from game.storage.database import default_path
from tests.play.games import finish, line_of, open_game, play

THREE, FOUR = Puzzle.parse("3"), Puzzle.parse("4")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_a_game_saved_in_format_1_opens_whole(path, window):
    path.parent.mkdir()
    shutil.copy(Path(__file__).with_name("format-1.sqlite3"), path)
    progress = window()
    attempt = progress.unfinished(FOUR)
    assert (line_of(attempt), attempt.tally) == ("AB AC BC", Tally(2, 12.0, 1, 1, watched=True, mapped=True))
    assert line_of(progress.unfinished(Puzzle.parse("cyclic:3")).replaced) == "AB BC"
    assert progress.finishes(THREE) == [Tally(7, 5.0)] and progress.last_finished(THREE).solved
    assert (progress.days_won(), progress.lessons_done()) == ({date(2026, 12, 25)}, {"one-disk"})
    assert (progress.settings.volume, progress.place.resume, progress.take_news()) == (3, "puzzle 4", None)


def test_the_file_is_in_the_users_data_folder_unless_overridden(home, monkeypatch):
    assert default_path().parent == home
    monkeypatch.delenv("HANOI_HOME")
    assert default_path().parent.name == "hanoi"


def test_two_spellings_are_one_puzzle(window):
    play(open_game(window(), "5"), "AC")
    assert line_of(open_game(window(), "classic:aaaaa-ccccc").attempt) == "AC"


def test_a_save_does_the_same_work_at_move_10_000_as_at_move_10(window):
    progress = window()
    game = open_game(progress, "10")

    def work_for_two_moves():
        instructions = []
        with progress._file.writing() as database:
            database.set_progress_handler(lambda: instructions.append(1) and None, 1)
        play(game, "AB BA")
        database.set_progress_handler(None, 1)
        return len(instructions)

    play(game, "AB BA " * 5)
    early = work_for_two_moves()
    play(game, "AB BA " * 5000)
    assert 0 < work_for_two_moves() <= early


def test_two_windows_never_mix_their_moves_or_lose_a_record(window):
    play(open_game(window(), "3"), "AC")
    first, second = open_game(window(), "3"), open_game(window(), "3")
    for one, other in [("AB", "CB"), ("CB", "AC")]:
        play(first, one)
        play(second, other)
    assert line_of(window().unfinished(THREE)) == "AC CB AC"
    finish(second)
    assert line_of(window().unfinished(THREE)) == "AC AB CB"
    finish(first)
    assert sorted(tally.moves for tally in window().finishes(THREE)) == [7, second.attempt.moves]


def test_a_window_that_only_stands_open_does_not_hide_the_others_moves(window):
    first = window()
    idle = play(open_game(first, "3"), "AC")
    play(open_game(window(), "3"), "AB")
    idle.tick(3)
    first.save_clock(idle.attempt)
    assert line_of(window().unfinished(THREE)) == "AC AB"


def test_two_windows_keep_each_others_settings_and_lessons(window):
    first, second = window(), window()
    first.change(volume=2)
    first.finish_lesson("one-disk")
    second.change(clock=False)
    second.finish_lesson("cycle")
    third = window()
    assert (third.settings.volume, third.settings.clock, len(third.lessons_done())) == (2, False, 2)


def test_a_busy_file_is_written_on_a_later_frame(path, window):
    progress = window()
    game = play(open_game(progress, "3"), "AC")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        finish(game)
        play(open_game(progress, "4"), "AB")
        assert (progress.warning, progress.unfinished(THREE), len(progress.finishes(THREE))) == (
            None,
            None,
            1,
        )
        progress.tick(3)
        assert "another program" in progress.warning
    progress.tick(0.01)
    assert progress.warning is None and progress.take_news() is None
    assert window().finishes(THREE) == [Tally(7)] and line_of(window().unfinished(FOUR)) == "AB"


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
        progress = window()
        play(open_game(progress, "4"), "AB")
        progress.close()
        damage(path)
        damaged = path.read_bytes()
        progress = window()
        assert f"damaged-{number}.sqlite3" in progress.take_news() and progress.take_news() is None
        assert path.with_name(f"damaged-{number}.sqlite3").read_bytes() == damaged
        finish(open_game(progress, "3"))
        progress.close()
        with closing(window()) as later:
            assert len(later.finishes(THREE)) == 1


def test_damage_in_mid_game_does_not_cost_the_attempt(path, window):
    progress = window()
    game = play(open_game(progress, "3"), "AC")
    run_sql(path, "DROP TABLE moves")
    play(game, "AB")
    progress.tick(0.01)
    assert "damaged" in progress.take_news() and line_of(window().unfinished(THREE)) == "AC AB"


def test_a_file_from_a_newer_version_is_left_untouched(path, window):
    window().close()
    run_sql(path, "PRAGMA user_version = 2")
    before = path.read_bytes()
    progress = window()
    finish(open_game(progress, "3"))
    progress.reset()
    progress.tick(5)
    progress.close()
    assert "newer version" in progress.warning and path.read_bytes() == before


def test_a_folder_that_cannot_be_written_means_playing_on_and_saving_later(home, window):
    home.write_text("a file is in the folder's way")
    progress = window()
    finish(open_game(progress, "3"))
    assert "Not saved" in progress.warning and len(progress.finishes(THREE)) == 1
    home.unlink()
    progress.tick(1)
    assert progress.warning is None and len(window().finishes(THREE)) == 1


def test_a_full_disk_means_playing_on_and_saving_later(window):
    progress = window()
    game = open_game(progress, "10")
    with progress._file.writing() as database:
        database.execute("PRAGMA max_page_count = 1")
    play(game, "AB BA " * 300)
    assert progress.warning == "Not saved: the disk is full."
    database.execute("PRAGMA max_page_count = 100000")
    progress.tick(1)
    assert progress.warning is None and window().unfinished(game.puzzle).moves == 600


@pytest.mark.parametrize(
    "corruption",
    [
        "UPDATE moves SET move = 'B -> A' WHERE attempt = 1",
        "UPDATE moves SET move = x'ff00' WHERE attempt = 1",
        "UPDATE attempts SET moves = 9 WHERE id = 1",
        "UPDATE attempts SET moves = -1 WHERE id = 1",
        "UPDATE attempts SET seconds = 'soon' WHERE id = 1",
        "INSERT INTO hints VALUES (1, 'XYZ')",
    ],
)
def test_one_bad_attempt_does_not_cost_the_others(path, window, corruption):
    progress = window()
    play(open_game(progress, "3"), "AC")
    play(open_game(progress, "4"), "AB")
    run_sql(path, corruption)
    progress = window()
    assert progress.unfinished(THREE) is None and "could not be read" in progress.take_news()
    assert line_of(progress.unfinished(FOUR)) == "AB"


def test_one_bad_setting_does_not_cost_the_others(path, window):
    window().change(clock=False)
    run_sql(
        path, "INSERT INTO settings VALUES ('volume', '99'), ('animation', '[]'), ('width', '{'), ('x', '1')"
    )
    settings = window().settings
    assert settings == type(settings)(clock=False)


def test_a_hint_in_a_stale_window_counts_but_does_not_hide_the_others_moves(window):
    play(open_game(window(), "4"), "AB")
    stale = open_game(window(), "4")
    play(open_game(window(), "4"), "AC BC")
    stale.hint()
    assert window().unfinished(FOUR).tally == Tally(3, hints=1)


def test_the_last_window_to_close_says_where_the_player_was(window):
    playing = window()
    playing.move_to(resume="puzzle 4")
    play(open_game(playing, "4"), "AB")
    window().move_to(resume="")
    playing.close()
    assert window().place.resume == "puzzle 4"


def test_two_windows_that_meet_the_same_damage_both_go_on_in_one_new_file(path, window):
    first, second = window(), window()
    first.change(volume=2)
    games = play(open_game(first, "3"), "AC"), play(open_game(second, "4"), "AB")
    run_sql(path, "DROP TABLE moves")
    for game in games:
        finish(game)
    later = window()
    assert (later.finishes(THREE), later.finishes(FOUR), later.settings.volume) == (
        [Tally(7)],
        [Tally(15)],
        2,
    )
    assert [file.name for file in path.parent.glob("damaged-*.sqlite3")] == ["damaged-1.sqlite3"]


def test_a_file_upgraded_under_an_open_window_is_not_taken_for_damaged(path, window):
    progress = window()
    game = play(open_game(progress, "3"), "AC")
    run_sql(path, "DROP TABLE moves; PRAGMA user_version = 2")
    play(game, "AB")
    assert "newer version" in progress.warning and progress.take_news() is None


def test_a_read_only_file_is_read_and_is_written_again_once_it_can_be(path, window, monkeypatch):
    with closing(window()) as progress:
        play(open_game(progress, "3"), "AC")
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)  # permissions mean nothing to root, who runs CI
        progress = window()
        play(open_game(progress, "3"), "AB")
        assert "read-only" in progress.warning and list(path.parent.iterdir()) == [path]
    progress.tick(1)
    assert line_of(window().unfinished(THREE)) == "AC AB"


def test_a_file_that_is_locked_at_the_start_still_gives_its_attempt(path, window):
    with closing(window()) as progress:
        play(open_game(progress, "3"), "AC")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        progress = window()
        play(open_game(progress, "3"), "AB")
    progress.tick(0.01)
    assert line_of(window().unfinished(THREE)) == "AC AB"
