import sqlite3
from contextlib import closing

import pygame

from game.play.puzzles.levels import chapters
from game.ui.controls.keys import BINDINGS, PAD_BINDINGS, Command


def test_quitting_at_move_40_comes_back_to_the_same_position_history_and_clock(launch):
    player = launch()
    player.set(carrying=False)
    player.open("6")
    player.keys("h h " * 41 + "u")
    player.wait(3)
    position, second = player.position, int(player.game.attempt.seconds)
    player = launch()
    assert (player.position, player.game.attempt.moves, int(player.game.attempt.seconds)) == (
        position,
        40,
        second,
    )
    player.click("Menu", "Redo")
    assert player.game.attempt.moves == 41


def test_starting_returns_to_the_level_screen_and_its_chapter(launch):
    player = launch()
    player.keys("ESCAPE")
    player.chapter("patterns")
    player = launch()
    assert player.at == "Levels" and chapters()["patterns"].intro in player.text


def test_settings_take_effect_and_are_remembered(launch):
    player = launch()
    player.click("Menu", "Show the clock", "perfect_path", "Reduced motion", "Volume", "Sound")
    player.choose("Animation", "fast")
    player.resize((900, 640))
    player.keys("ESCAPE")
    player = launch().open("4")
    player.moves("AB")
    assert not player.board.motion.busy
    assert "0:00" not in player.text and "to go" in player.text
    settings = player.progress.settings
    assert (settings.volume, settings.sound, settings.animation) == (5, False, "fast")
    assert player.app.display.canvas.size == (900, 640)


def test_with_reduced_motion_nothing_moves_after_a_win(player):
    player.set(reduced_motion=True)
    player.open("3").finish()
    player.settle()
    still = player.picture()
    player.wait(1)
    assert player.picture() == still


def test_reset_needs_a_confirmation(player):
    player.open("3").finish()
    player.click("Menu", "Saved progress", "Reset progress")
    player.keys("RETURN ESCAPE ESCAPE")
    assert "3 of " in player.text
    player.click("Menu", "Saved progress", "Reset progress", "Erase everything")
    assert player.at == "Home" and "Hanoi 0 of " in player.text


def test_the_help_page_lists_every_key(player):
    player.keys("F1")
    player.choose("page", "keys")
    bindings = [*BINDINGS, *PAD_BINDINGS]
    assert {command for binding in bindings for command in binding.keys} == set(Command)
    text = player.text
    assert all(f"{binding.label} {binding.meaning}" in text for binding in bindings)


def test_a_damaged_file_is_mentioned(launch, home):
    home.mkdir()
    (home / "progress.sqlite3").write_bytes(b"not a database" * 100)
    assert "kept as damaged-1.sqlite3" in launch().text


def test_a_newer_file_means_playing_on_under_a_notice(launch, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "progress.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    player = launch()
    player.finish()
    player.keys("ESCAPE")
    assert "Not saved: the save file is from a newer version" in player.text
    assert "Flawless" in player.chapter("tower").text


def test_the_save_folder_is_shown_as_it_really_is_and_can_be_copied(launch, home, clipboard):
    home.mkdir()
    player = launch()
    player.click("Menu", "Saved progress", "Copy path")
    assert clipboard[-1] == str(home.resolve()) and home.name in player.text


class InputMethod:
    """Stands in for the desktop's. Like a real one, it loses a half-typed word when it is started again."""

    def __init__(self):
        self.is_on = True
        self.half_typed = ""

    def start(self):
        self.is_on = True
        self.half_typed = ""

    def stop(self):
        self.is_on = False
        self.half_typed = ""


def test_text_input_is_on_only_while_a_field_has_the_focus(launch, monkeypatch):
    input_method = InputMethod()
    monkeypatch.setattr(pygame.key, "start_text_input", input_method.start)
    monkeypatch.setattr(pygame.key, "stop_text_input", input_method.stop)
    player = launch()
    assert not input_method.is_on
    player.app.go.home()
    player.click("Custom")
    assert not input_method.is_on

    player.click("code")
    input_method.half_typed = "ni"
    player.enter_code("\uff21\uff22\uff23")
    assert input_method.is_on and input_method.half_typed == "ni"
    assert player.screen.puzzle.code == "ABC"
    player.keys("RETURN")
    assert not input_method.is_on


def test_full_screen_that_the_desktop_started_is_not_taken_for_the_windows_size(launch):
    player = launch()
    for size in ((900, 640), pygame.display.get_desktop_sizes()[0]):
        player.resize(size)
        player.wait(1)
    assert launch().app.display.canvas.size == (900, 640)


def test_the_window_opens_with_room_for_its_title_bar_on_a_desktop_of_its_own_size(launch, monkeypatch):
    player = launch()
    player.resize((1000, 700))
    player.wait(1)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1000, 700)])
    width, height = launch().app.display.canvas.size
    assert 900 < width < 1000 and 560 < height <= 700 - 64
