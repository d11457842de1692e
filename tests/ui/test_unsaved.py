"""The question before play that could not be saved is lost."""

from contextlib import ExitStack, closing

import pygame
import pytest
from pygame.event import Event

from game.storage.importing import import_file
from game.storage.progress import Progress
from game.storage.settings import Settings
from tests.storage.helpers import locked
from tests.storage.test_players import wins_in


@pytest.fixture
def lock(player, path):
    """Another program holds the save, until this is closed."""
    with ExitStack() as stack:
        stack.enter_context(locked(path))
        yield stack


@pytest.fixture
def winner(player, lock):
    player.open("3").finish()
    return player


def close_window(player):
    """SDL tells of one click on the close button twice."""
    player.send(Event(pygame.WINDOWCLOSE), Event(pygame.QUIT))


def test_with_everything_saved_the_window_just_closes(player):
    player.open("3").finish()
    close_window(player)
    assert not player.app.go.running


def test_a_failing_save_with_no_new_play_asks_nothing(player, lock):
    player.open("4")
    close_window(player)
    assert not player.app.go.running


def test_closing_asks_and_enter_exports_the_win(winner, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    close_window(winner)
    assert "Your latest play is not saved" in winner.text
    winner.keys("RETURN")
    assert "Exported to" in winner.text and winner.app.go.running
    (file,) = (tmp_path / "Downloads").iterdir()
    with closing(Progress(tmp_path / "elsewhere" / "progress.sqlite3")) as progress:
        import_file(progress, file)
        assert progress.total().wins == 1
    winner.click("leave")
    assert not winner.app.go.running


def test_an_export_that_fails_says_so_and_the_game_stays(winner, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    (tmp_path / "Downloads").write_text("in the way")
    close_window(winner)
    winner.click("export")
    assert "There is no such folder." in winner.text and winner.app.go.running


def test_one_move_is_worth_asking_about_and_escape_goes_back_to_it(player, lock):
    player.open("4").moves("AB")
    close_window(player)
    assert player.at == "Unsaved"
    player.keys("ESCAPE")
    assert player.position == "AAAB" and player.app.go.running


def test_the_menus_quit_asks_too_and_closing_again_is_an_answer(winner):
    winner.click("Menu", "quit")
    assert winner.at == "Unsaved" and winner.app.go.running
    close_window(winner)
    assert not winner.app.go.running


def test_nothing_is_asked_if_a_last_try_saves_it(winner, lock, path):
    lock.close()
    close_window(winner)
    assert not winner.app.go.running and wins_in(path) == 1


def test_choosing_another_player_asks_too(winner, path):
    ben = winner.app.context.players.add("Ben", Settings())
    winner.click("Menu", "players", "player 2")
    assert (winner.at, winner.progress.path) == ("Unsaved", path)
    winner.click("leave")
    assert (winner.progress.path, winner.progress.total().wins) == (ben.save, 0)
    close_window(winner)
    assert not winner.app.go.running
