import struct
import wave
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.assets_folder import ASSETS
from game.frontends.desktop import sound
from tests.processes import eventually
from tests.ui.senses import listen


@pytest.fixture
def audio_device():
    """SDL's dummy device, in place of none."""


@pytest.fixture
def heard(player):
    return listen(player)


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
        "stars-2",
    ]


def samples_of(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def waves_in(name):
    """Count the waves in a stretch that every landing lasts for. A lower note has fewer."""
    stretch = samples_of(name)[1000:3000]
    return sum(before < 0 <= after for before, after in pairwise(stretch))


def test_a_larger_disk_lands_with_a_lower_note(player, heard):
    player.open("4")
    waves = {}
    for move in player.game.solver.route(player.game.position).moves():
        disk = player.game.position.top(move.source)
        heard.clear()
        player.moves(move.source + move.target)
        player.wait(1)
        (landing,) = [name for name in heard if name.startswith("land")]
        waves[disk] = waves_in(landing)
    assert waves[1] > waves[2] > waves[3] > waves[4]


def test_each_of_the_ten_landings_is_lower_than_the_last():
    waves = [waves_in(f"land-{size}") for size in range(1, 11)]
    assert all(higher > lower for higher, lower in pairwise(waves))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_three_stars_ring_longer_than_one(player, heard, reduced_motion):
    player.set(reduced_motion=reduced_motion)
    for detour in ("AB BA " * 6, ""):
        player.open("3").moves(detour)
        player.finish()
        player.wait(3)
    one, three = [name for name in heard if name.startswith("stars")]
    assert (one, three) == ("stars-1", "stars-3")
    assert len(samples_of(three)) > len(samples_of(one))


def test_a_fast_replay_makes_no_din(player, heard):
    player.watch("20").keys("EQUALS " * 6)
    player.wait(2)
    assert heard == []


def test_no_mix_of_sounds_can_clip(player):
    player.point_at("Menu")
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


@pytest.mark.parametrize("outputs", [[], ["Speakers"]])
def test_on_windows_the_mixer_is_started_only_if_there_is_an_output(launch, monkeypatch, outputs):
    """With none, it would take seconds to give up."""
    pygame.mixer.quit()
    monkeypatch.setattr(sound, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda capture: outputs)
    launch().finish()
    assert bool(pygame.mixer.get_init()) == bool(outputs)


def test_the_device_is_closed_while_the_game_is_left_alone_and_is_ready_again_before_a_click(player):
    player.open("3").moves("AC")
    player.settle()
    assert pygame.mixer.get_init()
    player.wait(sound.SECONDS_BEFORE_CLOSING + 0.5)
    assert not pygame.mixer.get_init()
    player.point_at("A")
    assert pygame.mixer.get_init()


@pytest.fixture
def recording(tmp_path, monkeypatch):
    """Lets every sound end, and gives all that SDL has sent to the device since it was last opened."""
    file = tmp_path / "audio.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))

    def samples():
        eventually(lambda: not pygame.mixer.get_busy() and file.stat().st_size)
        pygame.mixer.quit()  # Windows lets nobody read the file before that
        return array("h", file.read_bytes())

    return samples


@pytest.mark.parametrize("rest", [0, 2 * sound.SECONDS_BEFORE_CLOSING])
def test_a_move_is_heard_even_after_a_rest(recording, launch, rest):
    player = launch()
    player.point_at("A")
    player.wait(rest)
    player.moves("AC")
    player.wait(1)
    assert max(recording()) > 500


@pytest.mark.parametrize("name", ["lift", "refusal"])
def test_a_sound_is_its_own_file_whatever_was_played_before(recording, name):
    pygame.mixer.quit()
    mixer = sound.Mixer()
    mixer.play("thud", volume=0)
    mixer.play(name, volume=1)
    assert max(recording()) == pytest.approx(max(samples_of(name)), rel=0.1)


def test_a_sound_that_cannot_be_read_is_left_out(recording):
    pygame.mixer.quit()
    mixer = sound.Mixer()
    mixer.play("no such sound", volume=1)
    mixer.play("thud", volume=1)
    assert max(recording()) > 500


@pytest.mark.parametrize("mute", [{"sound": False}, {"volume": 0}])
def test_mute_is_silent(recording, launch, mute):
    player = launch()
    player.point_at("A")
    player.set(**mute)
    player.finish()
    player.wait(1)
    samples = recording()
    assert samples and not any(samples)


def test_sound_comes_back_with_its_device_while_play_goes_on(player, monkeypatch):
    player.open("3").moves("AC")
    assert pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player.send(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
    player.moves("AB")
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.wait(sound.SECONDS_BETWEEN_RETRIES + 0.1)
    player.moves("CB")
    assert pygame.mixer.get_init()


def test_a_microphone_that_goes_costs_no_sound(player, monkeypatch):
    player.open("3").moves("AC")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player.send(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=1))
    assert pygame.mixer.get_init()
