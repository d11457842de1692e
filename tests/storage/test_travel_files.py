"""The file that travels: how it is written, and what happens when it is not what it should be."""

import gzip
import os
import random
import sqlite3
from contextlib import closing

import pytest

from game.play.attempt import Lineage
from game.storage.exporting import export, export_into
from game.storage.formats import FORMAT_VERSION
from game.storage.importing import import_file
from game.storage.other_saves import MOST_MEGABYTES
from game.storage.progress import Progress
from game.storage.transfer_errors import RefusedFileError, TransferError
from tests.processes import ROOT
from tests.storage.helpers import BYTES_OF_PAGE, FOUR, THREE, TWO, locked, play_in, rows_of, run_sql, win
from tests.storage.travelling import everything_in


@pytest.fixture
def file(tmp_path):
    """An export with a win, a score and an unfinished game, alone in its folder."""
    with closing(Progress(tmp_path / "elsewhere" / "progress.sqlite3")) as progress:
        win(progress, THREE)
        play_in(progress, FOUR, "AB AC")
        progress.keep(Lineage(), "rush", "", {}, stage=1, finished=True, score=3)
        return export_into(progress, tmp_path / "stick")


@pytest.fixture
def progress(window):
    progress = window()
    win(progress, TWO)
    return progress


def with_sql(script):
    return lambda file: run_sql(file, script)


def with_detail(code, name, value):
    return f"UPDATE games SET details = json_set(details, '$.{name}', {value}) WHERE puzzle = '{code}'"


def become_folder(file):
    file.unlink()
    file.mkdir()


def become_another_programs(file):
    file.unlink()
    run_sql(file, "CREATE TABLE songs (title); PRAGMA user_version = 40")


def lose_a_page(file):
    ((page,),) = rows_of(file, "SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * BYTES_OF_PAGE)
        opened.write(bytes(BYTES_OF_PAGE))


ENDLESS_VIEW = """DROP TABLE days; CREATE VIEW days AS
    WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids) SELECT id, id FROM ids"""
REFUSED = {
    "missing": (lambda file: file.unlink(), "no such file"),
    "folder": (become_folder, "a folder"),
    "empty": (lambda file: file.write_bytes(b""), "not a Hanoi save"),
    "text": (lambda file: file.write_text("A -> C\n" * 99), "not a Hanoi save"),
    "another program's": (become_another_programs, "not a Hanoi save"),
    "no format": (with_sql("PRAGMA user_version = 0"), "not a Hanoi save"),
    "newer": (with_sql(f"PRAGMA user_version = {FORMAT_VERSION + 1}"), "newer version"),
    "oversized": (lambda file: os.truncate(file, MOST_MEGABYTES * 10**6 + 1), "the limit is 100 MB"),
    "cut short": (lambda file: os.truncate(file, file.stat().st_size // 2), "damaged"),
    "sent as text": (lambda file: file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n")), "damaged"),
    "compressed": (lambda file: file.write_bytes(gzip.compress(file.read_bytes())), "not a Hanoi save"),
    "a lost page": (lose_a_page, "damaged"),
    "a lost table": (with_sql("DROP TABLE days"), "damaged"),
    "another format's tables": (with_sql("PRAGMA user_version = 1"), "damaged"),
    "a view for a table": (with_sql(ENDLESS_VIEW), "damaged"),
    "a computed column": (with_sql("ALTER TABLE days ADD COLUMN extra AS (streak + 1)"), "damaged"),
}


@pytest.mark.parametrize(("spoil", "words"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_and_changes_nothing(progress, file, spoil, words):
    spoil(file)
    before = everything_in(progress)
    with pytest.raises(RefusedFileError, match=words):
        import_file(progress, file)
    assert everything_in(progress) == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET history = 'A -> A,A -> C,' WHERE puzzle = '4'",
        "UPDATE games SET history = 'sideways,' WHERE puzzle = '3'",
        "UPDATE games SET history = substr(history, 8) WHERE puzzle = '3'",
        "UPDATE games SET puzzle = 'nine:3' WHERE puzzle = '3'",
        "UPDATE games SET owner = x'00' WHERE puzzle = '3'",
        "UPDATE games SET version = 'first' WHERE puzzle = '3'",
        "UPDATE games SET finished = 2 WHERE puzzle = '3'",
        "UPDATE games SET score = -1 WHERE score",
        with_detail("4", "hints", "json_array('XYZ')"),
        with_detail("3", "won_on", "'20270301'"),
        with_detail("3", "day", "'0001-01-01'"),
        with_detail("3", "seconds", "1e300"),
        with_detail("4", "undos", "9223372036854775807"),
        with_detail("4", "cursor", "3"),
        "UPDATE records SET moves = '6'",
        "INSERT INTO days VALUES ('0001-01-01', 5)",
    ],
)
def test_a_row_that_makes_no_sense_is_left_out_and_the_rest_come(progress, file, damage):
    run_sql(file, damage)
    told = import_file(progress, file)
    assert told.startswith("Imported: ") and told.endswith(". 1 damaged entry was left out.")
    assert [tally.moves for tally in progress.best_finishes(THREE)] == [7]
    progress.unfinished(FOUR)
    progress.last_finished(THREE)
    assert progress.take_news() is None


def test_a_files_triggers_neither_run_nor_come_along(progress, file):
    run_sql(
        file,
        """CREATE TRIGGER wipe AFTER UPDATE ON games BEGIN DELETE FROM games; END;
        CREATE TRIGGER wipe_too AFTER DELETE ON totals BEGIN DELETE FROM games; END;
        UPDATE totals SET wins = 500;
        CREATE TABLE notes (text)""",
    )
    assert import_file(progress, file) == "Imported: 2 finished games, 1 game to go on with, 1 better record."
    assert progress.total().wins == 2
    assert not [line for line in everything_in(progress) if "wipe" in line or "notes" in line]


@pytest.mark.slow
def test_random_damage_is_refused_or_leaves_a_sound_save(progress, file):
    rng = random.Random(0)
    sound = file.read_bytes()
    in_use = [index for index, byte in enumerate(sound) if byte]
    refusals = 0
    for _ in range(int(os.environ.get("HANOI_DAMAGES", 150))):
        damaged = bytearray(sound)
        damaged[rng.choice(in_use)] = rng.randrange(256)
        file.write_bytes(damaged)
        progress.reset()
        try:
            import_file(progress, file)
        except RefusedFileError:
            refusals += 1
            assert progress.total().wins == 0
        progress.unfinished(FOUR)
        assert (progress.warning, progress.take_news()) == (None, None)
    assert refusals


def test_an_import_that_cannot_be_written_leaves_no_part_of_itself(progress, path, file, monkeypatch):
    before = everything_in(progress)
    with locked(path), pytest.raises(TransferError, match="Nothing was imported"):
        import_file(progress, file)

    def fill_the_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr("game.storage.summaries.add_game", fill_the_disk)
    with pytest.raises(TransferError, match="Nothing was imported"):
        import_file(progress, file)
    assert everything_in(progress) == before


def test_an_export_is_one_file_that_stays_one_while_it_is_read(progress, file):
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("SELECT count(*) FROM games").fetchone() == (3,)
        import_file(progress, file)
        assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("name", ["progress.sqlite3", "progress.sqlite3-wal", "../home/progress.sqlite3-shm"])
def test_an_export_never_lands_on_the_save(progress, home, name):
    with pytest.raises(RefusedFileError, match="in use"):
        export(progress, home / name, overwrite=True)
    assert progress.best_finishes(TWO)


def test_a_failed_export_leaves_the_old_file_and_nothing_else(progress, file, monkeypatch):
    def fail(*_):
        raise OSError

    before = file.read_bytes()
    monkeypatch.setattr("pathlib.Path.replace", fail)
    with pytest.raises(TransferError, match="Nothing was exported"):
        export(progress, file, overwrite=True)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


def test_the_page_reads_just_enough_of_a_file_to_show_that_it_is_too_large():
    script = (ROOT / "game/frontends/web/page/files.js").read_text(encoding="utf-8")
    assert f"MOST_BYTES_READ = {MOST_MEGABYTES * 10**6 + 1:_};" in script


def test_an_export_has_the_moves_that_waited_for_a_lock(progress, path, tmp_path):
    with locked(path):
        win(progress, THREE)
    file = export_into(progress, tmp_path)
    assert rows_of(file, "SELECT count(*) FROM games WHERE finished") == [(2,)]


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege there")
def test_a_link_to_an_open_save_brings_its_latest_moves(progress, tmp_path):
    link = tmp_path / "link"
    with closing(Progress(tmp_path / "elsewhere" / "progress.sqlite3")) as other:
        win(other, THREE)
        link.symlink_to(other.path)
        assert "1 finished game" in import_file(progress, link)
