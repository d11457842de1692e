"""Damage and kills. `HANOI_DAMAGES=2000` and `HANOI_KILLS=200` make long runs of these."""

import errno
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
from subprocess import PIPE
from unittest.mock import patch

import pytest

from game.play.puzzles.levels import all_levels
from game.play.scoring import Tally
from game.storage import backups
from game.storage.exporting import export_into
from game.storage.other_saves import readable_rows
from game.storage.progress import Progress
from tests.processes import ROOT, posix_only, windows_only
from tests.storage.helpers import (
    FOUR,
    TEN,
    THREE,
    TWO,
    change,
    copy_of,
    line_of,
    play,
    play_in,
    put_saved_game,
    rows_of,
    run_sql,
    win,
)

PAGE = 4096
FORMAT_1 = Path(__file__).with_name("format-1.sqlite3")
LAST_DAY = date(2029, 9, 27)


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    """The bytes of a save with a streak of 300 days, which is small enough to be checked at each launch."""
    path = tmp_path_factory.mktemp("veteran") / "progress.sqlite3"
    with closing(Progress(path)) as progress, progress.transaction():
        model = win(progress, THREE)
        for days_ago in reversed(range(300)):
            day = LAST_DAY - timedelta(days_ago)
            progress.save(copy_of(model, f"daily {day}", day))
        play_in(progress, FOUR, "AB AC BC")
        change(progress, volume=2)
    return path.read_bytes()


def put(path, data):
    shutil.rmtree(path.parent, ignore_errors=True)
    path.parent.mkdir()
    path.write_bytes(data)


def put_backup(path, data):
    (path.parent / "backups").mkdir()
    (path.parent / "backups" / f"{LAST_DAY}.sqlite3").write_bytes(data)


def root_page(data, index):
    """In the schema's row, the byte before an index's SQL is the number of its first page, from 1."""
    return data[data.index(f"CREATE INDEX {index}".encode()) - 1] - 1


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def flipped(data, place, bit):
    return data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: flipped(data, data.index(b"CREATE TABLE totals") + 2, 7),
        lambda data: zeroed(data, root_page(data, "games_of_owners")),
        lambda data: zeroed(data, data.index(b'"day": "2029-06-01"') // PAGE),
        lambda data: flipped(data, 18, 2),
        lambda data: flipped(data, 61, 4),
        lambda data: flipped(data, 63, 0),
    ],
    ids=["schema", "an index", "old games", "header", "high format number", "low format number"],
)
def test_what_can_be_read_comes_into_the_new_file(path, window, veteran, damage):
    put(path, damage(veteran))
    assert "damaged-1.sqlite3" in window().take_news()
    assert path.with_name("damaged-1.sqlite3").read_bytes() == damage(veteran)
    later = window()
    assert (later.streak_ending(LAST_DAY), later.settings.volume, later.take_news()) == (300, 2, None)
    assert (line_of(later.unfinished(FOUR)), later.best_finishes(THREE)) == ("AB AC BC", [Tally(7)])


def test_a_damaged_file_of_format_1_is_rescued_and_migrated(path, window):
    put(path, flipped(FORMAT_1.read_bytes(), 18, 2))
    progress = window()
    assert progress.take_news() and line_of(progress.unfinished(FOUR)) == "AB AC BC"
    assert progress.streak_ending(date(2026, 12, 25)) == 1


@pytest.mark.parametrize(
    "damage", [lambda data: zeroed(data, 0), lambda data: b""], ids=["first page", "empty"]
)
def test_a_file_of_which_nothing_can_be_read_comes_back_from_its_backup(path, window, veteran, damage):
    put(path, veteran)
    with closing(window()) as progress:
        win(progress, TWO)
        progress.tick(1)
    path.write_bytes(damage(path.read_bytes()))
    progress = window()
    assert "damaged" in progress.take_news() and progress.best_finishes(TWO) == [Tally(3)]
    assert (progress.streak_ending(LAST_DAY), progress.settings.volume) == (300, 2)
    assert line_of(progress.unfinished(FOUR)) == "AB AC BC"


def test_a_backup_is_joined_with_the_later_play_that_can_still_be_read(path, window, veteran):
    put(path, veteran)
    put_backup(path, veteran)
    (path.parent / "backups" / "2029-09-28.sqlite3").write_bytes(b"junk" * 500)
    with closing(window()) as progress:
        win(progress, FOUR)
        change(progress, volume=3)
    data = path.read_bytes()
    path.write_bytes(zeroed(data, data.index(b'"day": "2029-06-01"') // PAGE))
    progress = window()
    assert (progress.total().wins, progress.unfinished(FOUR), progress.settings.volume) == (302, None, 3)


@pytest.mark.parametrize("copy", ["backup", "export"])
def test_damage_that_a_launch_has_not_met_is_mended_before_the_save_is_copied(path, window, veteran, copy):
    put(path, zeroed(veteran, veteran.index(b'"day": "2029-06-01"') // PAGE))
    with patch("game.storage.opening._MOST_BYTES_CHECKED", 0):
        progress = window()
    change(progress, volume=3)
    assert progress.take_news() is None
    if copy == "backup":
        progress.tick(1)
    file = backups.backups_of(path)[0] if copy == "backup" else export_into(progress, path.parent)
    assert rows_of(file, "PRAGMA integrity_check") == [("ok",)] and "damaged" in progress.take_news()


def test_a_backup_is_made_at_rest_once_a_day_and_three_are_kept(path):
    def play_on(day):
        with closing(Progress(path, today=lambda: date(2027, 3, day))) as progress:
            win(progress, TWO)
            progress.tick(1)
        return {
            int(backup.stem[-2:]): rows_of(backup, "SELECT count(*) FROM games")[0][0]
            for backup in backups.backups_of(path)
        }

    assert play_on(11) == play_on(11) == {11: 1}
    assert [play_on(day) for day in (12, 13, 14)][-1] == {12: 3, 13: 4, 14: 5}
    assert play_on(1) == {1: 6, 13: 4, 14: 5}  # the clock has been put right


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
    copy_in_mid_use(path, "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; DELETE FROM games")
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
    assert progress.has_finished("lesson one-disk") and progress.has_finished("lesson cycle")
    assert "read-only" in progress.warning
    assert progress.best_finishes(THREE)
    # On Windows, SQLite leaves an empty index even for a reader.
    assert {file: file.read_bytes() for file in path.parent.iterdir() if file.stat().st_size} == before


@pytest.mark.parametrize("folder", ["50% of #1 é", pytest.param("share", marks=windows_only)])
def test_a_save_can_be_rescued_whatever_its_path(tmp_path, veteran, folder):
    path = tmp_path / folder / "progress.sqlite3"
    put(path, veteran)
    if folder == "share":
        path = Path(rf"\\localhost\{path.drive[0]}$", *path.parts[1:])
    with closing(readable_rows(path)) as saved:
        assert saved.execute("SELECT count(*) FROM days").fetchone() == (300,)


@pytest.mark.parametrize("step", ["shutil.copyfile", "tempfile.mkdtemp", "pathlib.Path.replace"])
def test_a_damaged_file_is_not_replaced_until_there_is_room_to_rescue_it(path, window, veteran, step):
    put(path, flipped(veteran, 18, 2))
    with patch(step, side_effect=OSError(errno.ENOSPC, "No space left on device")):
        progress = window()
        win(progress, TWO)
        progress.tick(1)
        assert (progress.warning, list(path.parent.iterdir())) == ("Not saved: the disk is full.", [path])
    progress.tick(1)
    assert progress.take_news() and progress.streak_ending(LAST_DAY) == 300 and window().best_finishes(TWO)


def test_a_win_in_another_window_during_a_rescue_is_not_lost(path, window, veteran):
    put(path, veteran)
    mender = window()
    other = window()
    run_sql(path, "DROP TABLE days")

    def win_in_the_other(_):
        win(other, TWO)
        return []

    with patch.object(backups, "backups_of", win_in_the_other):
        assert mender.best_streak() == 300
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


@pytest.mark.slow
def test_no_damage_stops_the_game_or_its_saving(path, veteran):
    rng = random.Random(0)
    outcomes = Counter()
    saves = [veteran, *(file.read_bytes() for file in sorted(FORMAT_1.parent.glob("*.sqlite3")))]
    for turn in range(int(os.environ.get("HANOI_DAMAGES", 60))):
        data = damaged_at_random(rng.choice(saves), rng)
        put(path, data)
        if has_backup := turn % 2:
            put_backup(path, veteran)
        with closing(Progress(path)) as progress:
            progress.unfinished(FOUR), progress.puzzle_of("daily 2027-05-28"), progress.best_score("rush")
            for level in all_levels()[:8]:
                progress.best_finishes(level.puzzle), progress.unfinished(level.puzzle)
            (
                progress.last_finished(THREE),
                progress.has_finished("lesson cycle"),
                progress.streak_ending(LAST_DAY),
            )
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
            if has_backup and "damaged" in news:
                assert later.streak_ending(LAST_DAY) == 300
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


@pytest.mark.slow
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


GAME = """
import sys, pathlib
from game.storage.progress import Progress
from tests.storage.helpers import *
progress = Progress(pathlib.Path(sys.argv[1]))
for line in sys.stdin:
    print(repr(eval(line)), flush=True)
"""


class Game:
    """A window in a process of its own, since locks are held by processes."""

    def __init__(self, path):
        command = [sys.executable, "-c", GAME, str(path)]
        self.process = subprocess.Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True)

    def tell(self, expression):
        print(expression, file=self.process.stdin, flush=True)

    def answer(self):
        line = self.process.stdout.readline()
        assert line, "the game has crashed"
        return line.strip()

    def ask(self, expression):
        self.tell(expression)
        return self.answer()

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def game(path):
    """Each call starts one more process on the same file."""
    started = []

    def start():
        started.append(Game(path))
        return started[-1]

    yield start
    for one in started:
        if one.process.returncode is None:
            one.kill()


@pytest.fixture(params=["an export", "a plain copy"])
def other_save(request, tmp_path):
    """The bytes of another save, with 73 wins, taken while its game is open."""
    with closing(Progress(tmp_path / "elsewhere" / "progress.sqlite3")) as progress:
        model = win(progress, THREE)
        for _ in range(72):
            progress.save(copy_of(model))
        progress.tick(1)
        file = export_into(progress, tmp_path) if request.param == "an export" else progress.path
        return file.read_bytes()


def copy_over(path, data):
    """Write over the file in place, as `cp` does, at a later moment than its log's as files tell the time."""
    path.write_bytes(data)
    log = Path(f"{path}-wal")
    while log.exists() and path.stat().st_mtime <= log.stat().st_mtime:
        path.touch()


def copy_of_file_alone(path, tmp_path):
    return closing(Progress(Path(shutil.copy(path, tmp_path / "copy.sqlite3"))))


def test_a_kill_in_play_loses_no_move(path, game):
    rng = random.Random(0)
    for _ in range(int(os.environ.get("HANOI_KILLS", 3))):
        player = game()
        move = "play(progress, attempt, 'BA' if attempt.moves % 2 else 'AB').moves"
        player.ask("(attempt := opened(progress, TEN)).moves")
        player.tell(f"[(print({move}, flush=True), progress.tick(0.02)) for _ in range(9999)]")
        for _ in range(rng.randrange(1, 120)):
            moves = int(player.answer())
        player.kill()
        with closing(Progress(path)) as progress:
            assert progress.unfinished(TEN).moves >= moves
            assert (progress.warning, progress.take_news()) == (None, None)


def test_a_save_copied_into_place_after_a_kill_is_whole(path, window, game, other_save):
    player = game()
    player.ask("win(progress, FOUR).moves")
    player.kill()
    copy_over(path, other_save)
    progress = window()
    assert (progress.warning, progress.take_news(), progress.best_finishes(THREE)) == (None, None, [Tally(7)])
    assert rows_of(path, "SELECT count(*) FROM games WHERE puzzle = '3'") == [(73,)]


def test_a_newer_save_copied_into_place_after_a_kill_is_left_untouched(path, window, game, other_save):
    player = game()
    player.ask("win(progress, FOUR).moves")
    player.kill()
    newer = flipped(other_save, 63, 6)
    copy_over(path, newer)
    assert "newer version" in window().warning and path.read_bytes() == newer


def test_a_log_that_only_looks_foreign_loses_nothing(path, window, game):
    player = game()
    player.ask(
        "change(progress, volume=1), progress.tick(1), win(progress, FOUR).moves, change(progress, volume=2)"
    )
    player.kill()
    copy_over(path, path.read_bytes())
    progress = window()
    assert (progress.total().wins, progress.settings.volume, progress.take_news()) == (1, 2, None)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("before", ["None", "progress.tick(1)"], ids=["in play", "at rest"])
@pytest.mark.parametrize("after", ["progress.catch_up()", "win(progress, TWO).moves", "None"])
def test_a_save_copied_into_place_while_the_game_runs_is_whole(path, window, game, other_save, before, after):
    player = game()
    player.ask(f"win(progress, FOUR).moves, {before}")
    copy_over(path, other_save)
    player.ask(after)
    assert player.ask("progress.warning, progress.take_news(), progress.close()") == "(None, None, None)"
    progress = window()
    assert progress.take_news() is None and bool(progress.best_finishes(TWO)) == ("TWO" in after)
    assert rows_of(path, "SELECT count(*) FROM games WHERE puzzle = '3'") == [(73,)]


def test_a_copy_of_the_file_alone_holds_everything_once_the_game_is_idle(path, game, tmp_path):
    game().ask("win(progress, THREE).moves, progress.tick(1)")
    with copy_of_file_alone(path, tmp_path) as copy:
        assert copy.best_finishes(THREE) == [Tally(7)]


def test_a_clock_that_is_saved_each_second_does_not_keep_the_file_from_being_whole(path, window, tmp_path):
    progress = window()
    attempt = play_in(progress, FOUR, "AB")
    for pair in ("AC", "BC", "AB"):
        play(progress, attempt, pair)
        for _ in range(2):
            progress.tick(0.5)
            attempt.seconds += 0.5
            progress.save(attempt)
        with copy_of_file_alone(path, tmp_path) as copy:
            assert line_of(copy.unfinished(FOUR)) == line_of(attempt)


def test_an_idle_window_makes_the_file_whole_after_another_has_gone(path, game, tmp_path):
    idle = game()
    idle.ask("progress.tick(1)")
    game().ask("win(progress, THREE).moves, progress.close()")
    idle.ask("progress.catch_up(), progress.tick(1)")
    with copy_of_file_alone(path, tmp_path) as copy:
        assert copy.best_finishes(THREE) == [Tally(7)]


def test_a_checkpoint_that_a_reader_holds_up_is_made_later(path, window, tmp_path):
    progress = window()
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        win(progress, THREE)
        progress.tick(1)
    progress.tick(1)
    with copy_of_file_alone(path, tmp_path) as copy:
        assert copy.best_finishes(THREE) == [Tally(7)]


def test_a_window_keeps_its_locks_after_anothers_checkpoint(path, window, game):
    stays = game()
    leaves = game()
    stays.ask("win(progress, TWO).moves")
    leaves.ask("win(progress, THREE).moves, progress.tick(1)")
    stays.ask("progress.catch_up()")
    leaves.ask("progress.close()")  # which would delete the log, if it took itself for the last window
    stays.ask("win(progress, FOUR).moves")
    stays.kill()
    assert window().total().wins == 3


def test_two_processes_that_play_and_checkpoint_at_once_lose_nothing(path, window, game):
    players = {"TWO": game(), "THREE": game()}
    for player in players.values():
        player.ask("progress.tick(1)")
    inode = path.stat().st_ino
    for puzzle, player in players.items():
        player.tell(
            f"len([(progress.catch_up(), win(progress, {puzzle}), progress.tick(1)) for _ in range(40)])"
        )
    assert [player.answer() for player in players.values()] == ["40", "40"]
    for player in players.values():
        assert player.ask("progress.has_unsaved_play(), progress.take_news()") == "(False, None)"
    for player in players.values():
        player.kill()
    assert (window().total().wins, path.stat().st_ino) == (80, inode)
