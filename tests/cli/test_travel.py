"""`hanoi export` and `hanoi import`."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.processes import ROOT, posix_only
from tests.storage.helpers import FOUR, THREE, Sqlite, play_in, put_saved_game, win


@pytest.fixture
def hanoi(capsys, monkeypatch, tmp_path):
    """Run a command in a folder of its own, and give its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(words), *capsys.readouterr())


def test_progress_goes_from_one_computer_to_another(hanoi, window, monkeypatch, tmp_path):
    progress = window()
    win(progress, THREE)
    play_in(progress, FOUR, "AB")
    assert hanoi("export", "my save") == (0, "Exported to my save\n", "")
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "another"))
    told = "Imported: 1 finished game, 1 game to go on with, 1 better record.\n"
    assert hanoi("import", "my save") == (0, told, "")
    assert hanoi("import", "my save") == (0, "There was nothing new in that file.\n", "")


def test_export_overwrites_only_when_forced(hanoi, tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    assert hanoi("export", "notes") == (
        2,
        "",
        "notes: That file already exists; add --force to overwrite it.\n",
    )
    assert notes.read_text() == "mine"
    assert hanoi("export", "--force", "notes") == (0, "Exported to notes\n", "")
    assert notes.read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("no/such", "There is no such folder."),
        (".", "That is a folder or a device, not a file."),
        ("home/progress.sqlite3", "That file belongs to a save that is in use. Choose another name."),
    ],
)
def test_force_does_not_export_just_anywhere(hanoi, name, complaint):
    assert hanoi("export", name, "--force") == (2, "", f"{name}: {complaint}\n")


def test_a_refused_import_shows_the_name_safely_and_makes_no_save(hanoi, home):
    assert hanoi("import", "a\u202eb") == (2, "", "a?b: There is no such file.\n")
    assert not home.exists()


def test_an_import_into_a_save_that_cannot_be_written_fails(hanoi, monkeypatch):
    hanoi("export", "copy")
    monkeypatch.setattr("os.access", lambda *_: False)
    assert hanoi("import", "copy") == (
        1,
        "",
        "Nothing was imported. Not saved: the save file is read-only.\n",
    )


def test_a_refused_import_does_not_migrate_the_save(hanoi, path, tmp_path):
    put_saved_game(path, "format-4")
    before = path.read_bytes()
    (tmp_path / "notes").write_text("mine")
    assert hanoi("import", "notes") == (2, "", "notes: That file is not a Hanoi save.\n")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_an_export_warns_that_a_window_may_hold_a_win_which_the_full_disk_refused(hanoi, window, monkeypatch):
    sqlite = Sqlite(monkeypatch)
    progress = window()
    sqlite.error = "database or disk is full"
    win(progress, THREE)
    status, output, _ = hanoi("export", "copy")
    assert status == 0 and "may lack some progress" in output


@posix_only
def test_an_export_warns_when_the_save_opens_but_takes_no_write(path, window, tmp_path):
    progress = window()
    play_in(progress, FOUR, "AB BA " * 10)
    most_bytes = Path(f"{path}-wal").stat().st_size
    script = f"""import resource, sys; from game.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, ({most_bytes}, {most_bytes}))
main(["export", sys.argv[1]])"""
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "copy"], cwd=ROOT, text=True)
    assert "may lack some progress" in output


def test_neither_command_imports_pygame(tmp_path):
    script = """import sys; from game.cli import main
assert main(["export", sys.argv[1]]) == main(["import", sys.argv[1]]) == 0
assert "pygame" not in sys.modules"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "copy"], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("spoil", [Path.mkdir, lambda path: path.write_bytes(b"rubbish" * 999)])
def test_a_save_in_trouble_is_not_exported_over_a_backup(hanoi, path, tmp_path, spoil):
    backup = tmp_path / "backup"
    backup.write_text("the only good copy")
    path.parent.mkdir()
    spoil(path)
    status, _, errors = hanoi("export", "--force", "backup")
    assert (status, backup.read_text()) == (1, "the only good copy")
    assert "that file was kept" in errors


def test_both_commands_tell_of_a_damaged_save(hanoi, path):
    path.parent.mkdir()
    path.write_bytes(b"rubbish" * 999)
    status, output, _ = hanoi("export", "copy")
    assert status == 0 and "may lack some progress" in output
    path.write_bytes(b"rubbish" * 999)
    status, output, _ = hanoi("import", "copy")
    assert status == 0 and "The save was damaged." in output
