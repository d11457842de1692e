"""Export and import, from Saved progress."""

from contextlib import closing

import pytest

from game.storage.exporting import export_into
from game.storage.progress import Progress
from game.ui.tree import Speech
from tests.storage.helpers import FOUR, THREE, locked, play_in, win


@pytest.fixture
def file(tmp_path):
    with closing(Progress(tmp_path / "elsewhere" / "progress.sqlite3")) as progress:
        win(progress, THREE)
        play_in(progress, FOUR, "AB AC")
        return export_into(progress, tmp_path)


def test_each_export_is_a_new_file_in_downloads(player, downloads):
    player.click("Menu", "Saved progress", "Export", "Export")
    names = {file.name for file in downloads.iterdir()}
    assert names == {"hanoi-2027-03-01.sqlite3", "hanoi-2027-03-01-2.sqlite3"}
    assert f"Exported to {downloads / 'hanoi-2027-03-01-2.sqlite3'}" in player.screen.view().words(
        Speech.WHEN_NEW
    )


def test_an_export_that_fails_says_so(player, downloads):
    downloads.write_text("in the way")
    player.click("Menu", "Saved progress", "Export")
    assert "There is no such folder." in player.text


def test_a_dropped_file_is_imported_and_the_open_game_follows(player, file):
    player.open("4")
    player.click("Menu", "Saved progress")
    assert "drop it on this window" in player.text
    report = "Imported: 1 finished game, 1 game to go on with, 1 better record."
    assert report in player.import_file(file).text
    assert "nothing new" in player.import_file(file).text
    player.keys("ESCAPE ESCAPE")
    assert player.position == "AACB"


def test_the_window_shows_an_import_under_way_and_back_calls_it_off(player, file):
    player.click("Menu", "Saved progress")
    player.drop(file)
    words = " ".join(player.screen.view().words(*Speech))  # with no frame, which would do the import
    assert "Adding it to your progress." in words and not player.control("reset").enabled
    player.keys("ESCAPE")
    player.wait(1)
    assert (player.at, player.progress.total().wins) == ("Menu", 0)


def test_a_bad_file_or_the_save_itself_brings_nothing(player, path, file):
    player.click("Menu", "Saved progress")
    file.write_text("A -> C")
    assert "That file is not a Hanoi save." in player.import_file(file).text
    assert "nothing new" in player.import_file(path).text


def test_a_drop_on_another_screen_says_where_to_do_it(player, file):
    player.drop(file)
    assert "To import a file, first open Menu, Saved progress." in player.text
    assert player.progress.total().wins == 0


def test_an_export_warns_while_moves_cannot_be_saved(player, path, downloads):
    player.open("3")
    with locked(path):
        player.moves("AC")
        player.click("Menu", "Saved progress", "Export")
        assert "the file may lack some progress" in player.text
