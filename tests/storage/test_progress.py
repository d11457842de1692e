import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pytest

from game.play.scoring import Aid, Tally
from game.puzzle import Puzzle
from game.storage import records
from game.storage.folder import default_path
from tests.play.games import finish, line_of, open_daily, open_game, play, run_sql, wins_in

THREE, FOUR = Puzzle.parse("3"), Puzzle.parse("4")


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


def test_two_windows_never_mix_their_moves_or_lose_a_record(path, window):
    play(open_game(window(), "3"), "AC")
    first, second = open_game(window(), "3"), open_game(window(), "3")
    for one, other in [("AB", "CB"), ("CB", "AC")]:
        play(first, one)
        play(second, other)
    assert line_of(window().unfinished(THREE)) == "AC CB AC"
    finish(second)
    assert line_of(window().unfinished(THREE)) == "AC AB CB"
    finish(first)
    assert sorted(tally.moves for tally in window().best_finishes(THREE)) == [7] and wins_in(path) == 2


def test_a_window_that_only_stands_open_does_not_hide_the_others_moves(window):
    first = window()
    idle = play(open_game(first, "3"), "AC")
    play(open_game(window(), "3"), "AB")
    idle.attempt.seconds += 3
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
        assert (progress.warning, progress.unfinished(THREE), len(progress.best_finishes(THREE))) == (
            None,
            None,
            1,
        )
        progress.tick(3)
        assert "another program" in progress.warning
    progress.tick(0.01)
    assert progress.warning is None and progress.take_news() is None
    assert window().best_finishes(THREE) == [Tally(7)] and line_of(window().unfinished(FOUR)) == "AB"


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
        play(open_game(progress, "4"), "AB BA")
        progress.close()
        damage(path)
        damaged = path.read_bytes()
        progress = window()
        assert f"damaged-{number}.sqlite3" in progress.take_news() and progress.take_news() is None
        assert path.with_name(f"damaged-{number}.sqlite3").read_bytes() == damaged
        finish(open_game(progress, "3"))
        progress.close()
        with closing(window()) as later:
            assert len(later.best_finishes(THREE)) == 1


def test_damage_in_mid_game_does_not_cost_the_attempt(path, window):
    progress = window()
    game = play(open_game(progress, "3"), "AC")
    run_sql(path, "DROP TABLE moves")
    play(game, "AB")
    progress.tick(0.01)
    assert "damaged" in progress.take_news() and line_of(window().unfinished(THREE)) == "AC AB"


def test_a_file_from_a_newer_version_is_left_untouched(path, window):
    window().close()
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    progress = window()
    finish(open_game(progress, "3"))
    assert not progress.reset()
    progress.tick(5)
    progress.close()
    assert "newer version" in progress.warning and path.read_bytes() == before


def test_a_folder_that_cannot_be_written_means_playing_on_and_saving_later(home, window):
    home.write_text("a file is in the folder's way")
    progress = window()
    finish(open_game(progress, "3"))
    assert "Not saved" in progress.warning and len(progress.best_finishes(THREE)) == 1
    home.unlink()
    progress.tick(1)
    assert progress.warning is None and len(window().best_finishes(THREE)) == 1


def test_a_full_disk_means_playing_on_and_saving_later(window):
    progress = window()
    game = open_game(progress, "10")
    with progress._file.writing() as database:
        database.execute("PRAGMA max_page_count = 1")
    play(game, "AB BA " * 300)
    assert progress.warning == "Not saved: the disk is full."
    progress.tick(1)
    assert progress.warning is None and window().unfinished(game.puzzle).moves == 600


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


def test_a_damaged_file_that_cannot_be_removed_is_written_over_and_the_other_window_notices(path, window):
    mender, other = window(), window()
    game = play(open_game(other, "4"), "AB AC")
    run_sql(path, "DROP TABLE moves")
    unlink = Path.unlink

    def as_on_windows(file, missing_ok=False):
        if file.name.endswith("-wal"):
            raise PermissionError
        unlink(file, missing_ok)

    with patch.object(Path, "unlink", as_on_windows):
        finish(open_game(mender, "3"))
    play(game, "BC")
    assert mender.take_news() and line_of(window().unfinished(FOUR)) == "AB AC BC"


def test_two_windows_that_meet_the_same_damage_both_go_on_in_one_new_file(path, window):
    first, second = window(), window()
    first.change(volume=2)
    games = play(open_game(first, "3"), "AC"), play(open_game(second, "4"), "AB")
    run_sql(path, "DROP TABLE moves")
    for game in games:
        finish(game)
    later = window()
    assert (later.best_finishes(THREE), later.best_finishes(FOUR), later.settings.volume) == (
        [Tally(7)],
        [Tally(15)],
        2,
    )
    assert [file.name for file in path.parent.glob("damaged-*.sqlite3")] == ["damaged-1.sqlite3"]


def test_a_file_upgraded_under_an_open_window_is_not_taken_for_damaged(path, window):
    progress = window()
    game = play(open_game(progress, "3"), "AC")
    run_sql(path, "DROP TABLE moves; PRAGMA user_version = 99")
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


@pytest.mark.parametrize("winner_moves_first", [False, True])
@pytest.mark.parametrize("help_taken", ["watch", "hint", "use"])
def test_help_taken_in_one_window_counts_when_the_other_wins(window, help_taken, winner_moves_first):
    play(open_game(window(), "3"), "AC")
    helped, winner = open_game(window(), "3"), open_game(window(), "3")
    play(winner, "AB" * winner_moves_first)
    getattr(helped, help_taken)(*[Aid.MAP] * (help_taken == "use"))
    tally = finish(winner).attempt.tally
    assert not tally.flawless(7) and tally[2:] == helped.attempt.tally[2:]
    assert window().best_finishes(THREE) == [tally]


def test_the_log_stays_small_enough_for_a_nearly_full_disk(path, window):
    game, sizes = open_game(window(), "8"), []
    for move in game.solver.route(game.position).moves():
        game.move(move)
        sizes.append(sum(file.stat().st_size for file in path.parent.iterdir()))
    assert max(sizes) < 1_100_000 and window().best_finishes(game.puzzle) == [Tally(255)]


def test_counts_past_64_bits_are_kept_exactly(window):
    progress = window()
    with progress._file.writing() as database:
        for moves in (2**64 + 1, 2**64, 10**20):
            records.note_finish(database, "3", Tally(moves, 1.0))
    assert window().best_finishes(THREE) == [Tally(2**64, 1.0)]


def test_reset_gives_the_space_back_and_another_window_plays_on(path, window):
    first, second = window(), window()
    first.change(volume=2)
    play(open_game(first, "10"), "AB BA " * 5000)
    game = play(open_game(second, "3"), "AC")
    assert first.reset() and window().unfinished(THREE) is None
    assert sum(file.stat().st_size for file in path.parent.iterdir()) < 100_000
    play(open_game(first, "4"), "AB")
    play(game, "AB")
    later = window()
    assert (line_of(later.unfinished(THREE)), line_of(later.unfinished(FOUR))) == ("AC AB", "AB")
    assert later.settings.volume == 2


def test_a_reset_that_cannot_be_written_erases_nothing_then_or_later(path, window):
    progress = window()
    finish(open_game(progress, "3"))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not progress.reset()
    progress.tick(5)
    assert progress.best_finishes(THREE) == window().best_finishes(THREE) == [Tally(7)]


def test_no_read_or_win_does_more_work_after_many_wins(path, window):
    def work():
        progress, instructions = window(), []
        progress._file._connection.set_progress_handler(lambda: instructions.append(1) and None, 1)
        finish(open_game(progress, "3"))
        finish(open_daily(progress, next(days)))
        assert progress.best_finishes(THREE) and progress.last_finished(THREE)
        return len(instructions)

    days = (date(2027, 1, 5) + timedelta(weeks=52 * year) for year in range(9))
    work()
    early, progress = work(), window()
    for _ in range(300):
        finish(open_game(progress, "3"))
    assert work() < 1.5 * early


def test_help_alone_never_parts_two_windows(window):
    play(open_game(window(), "3"), "AC")
    helped, winner = open_game(window(), "3"), open_game(window(), "3")
    helped.use(Aid.MAP)
    play(winner, "AB")
    helped.watch()
    assert finish(winner).attempt.tally.assisted
