import sqlite3
import struct
import wave
from contextlib import closing

import pygame
import pytest

from game.assets_folder import ASSETS
from game.ui.controls.keys import BINDINGS, Command


def test_quitting_at_move_40_comes_back_to_the_same_position_history_and_clock(launch):
    player = launch()
    player.progress.change(carrying=False)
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
    assert player.control("Redo").enabled


def test_starting_returns_to_the_level_screen_and_its_chapter(launch):
    player = launch()
    player.keys("ESCAPE")
    player.chapter("patterns")
    assert "Scenic route" in launch().text


def test_settings_take_effect_and_are_remembered(launch):
    player = launch()
    player.click("Menu", "Show the clock", "perfect_path", "Reduced motion", "Volume", "Sound")
    player.choose("Animation", "fast")
    player.resize((900, 700))
    player.keys("ESCAPE")
    player = launch()
    player.moves("AB")
    assert not player.screen.board.motion.busy
    assert "0:00" not in player.text and "to go" in player.text
    settings = player.progress.settings
    assert (settings.volume, settings.sound, settings.animation) == (5, False, "fast")
    assert player.app.display.canvas.size == (900, 700)


def test_with_reduced_motion_nothing_moves_after_a_win(player):
    player.progress.change(reduced_motion=True)
    player.open("3").finish()
    player.settle()
    still = player.picture()
    player.wait(1)
    assert player.picture() == still


def test_reset_needs_a_confirmation(player):
    player.open("3").finish()
    player.click("Menu", "Reset progress")
    player.keys("RETURN ESCAPE ESCAPE")
    assert "3 of " in player.text
    player.click("Menu", "Reset progress", "Erase everything")
    assert player.at == "Home" and "Hanoi 0 of " in player.text


def test_the_help_page_lists_every_key(player):
    player.keys("F1")
    player.choose("page", "keys")
    assert {command for binding in BINDINGS for command in binding.keys} == set(Command)
    text = player.text
    assert all(f"{binding.label} {binding.meaning}" in text for binding in BINDINGS)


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
    assert "Not saved: the save file is from a newer version" in player.text and "Flawless" in player.text


@pytest.fixture
def heard(player, monkeypatch):
    names = []
    monkeypatch.setattr(player.app.speaker, "play", names.append)
    return names


def test_each_action_has_its_sound_and_a_larger_disk_its_own_note(player, heard):
    player.open("2")
    for keys in ("1 2", "1 2", "h", "h", "2 3"):
        player.keys(keys)
        player.wait(1)
    assert heard == [
        "lift",
        "land-1",
        "lift",
        "refusal",
        "land-2",
        "hint",
        "land-2",
        "home",
        "lift",
        "land-1",
        "win",
    ]


def test_a_fast_replay_makes_no_din(player, heard):
    player.watch("20").keys("EQUALS " * 6)
    player.wait(2)
    assert heard == []


def test_no_mix_of_sounds_can_clip(player):
    for path in (ASSETS / "sounds").iterdir():
        with wave.open(str(path)) as sound:
            samples = struct.unpack(f"<{sound.getnframes()}h", sound.readframes(sound.getnframes()))
        assert 1000 < max(map(abs, samples)) < 32_767 / pygame.mixer.get_num_channels()


def test_without_an_audio_device_the_game_is_silent_and_says_nothing(launch, monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = launch()
    player.finish()
    player.wait(1)
    assert not pygame.mixer.get_init() and player.at == "Win" and capfd.readouterr() == ("", "")
