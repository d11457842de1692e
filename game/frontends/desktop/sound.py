"""Sounds. Without an audio device, the game is silent and says nothing."""

import sys
from collections.abc import Iterable
from contextlib import suppress

import pygame
from pygame._sdl2 import audio, sdl2
from pygame.event import Event

from game.assets_folder import ASSETS
from game.frontends.desktop.stderr import silence_stderr

_CHANNELS = 4
SECONDS_BEFORE_CLOSING = 5.0
SECONDS_BETWEEN_RETRIES = 1.0


class Mixer:
    """The audio device. An open one costs CPU even in silence, so it is closed while the game rests."""

    def __init__(self) -> None:
        self._is_open = False
        self._found_no_device = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        """Each is loaded when it is first played, since loading them all takes longer than a frame."""
        self._since_needed = 0.0
        self._until_retry = 0.0
        self._has_had_a_device = False

    def follow_devices(self, events: Iterable[Event]) -> None:
        """Let go of the device if an output has gone. SDL would stay silent even once it is back."""
        for event in events:
            if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self.close()

    def update(self, seconds: float, sound_is_likely: bool) -> None:
        """Open the device ahead of a likely sound, and close it when none has been likely for a while."""
        self._since_needed += seconds
        self._until_retry -= seconds
        if sound_is_likely:
            self._open()
        elif self._since_needed >= SECONDS_BEFORE_CLOSING:
            self.close()

    def play(self, name: str, volume: float) -> None:
        self._open()
        if not self._is_open:
            return
        with suppress(RuntimeError, OSError):  # a sound that cannot be read is left out
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(file=ASSETS / "sounds" / f"{name}.wav")
            self._sounds[name].set_volume(volume)
            self._sounds[name].play()

    def close(self) -> None:
        """Give the device back. The next sound opens it again."""
        if self._is_open:
            self._has_had_a_device = True
            pygame.mixer.quit()
        self._is_open = False
        self._found_no_device = False
        self._sounds = {}

    def _open(self) -> None:
        self._since_needed = 0
        if self._is_open:
            return
        if not self._found_no_device or self._is_time_to_retry:
            self._is_open = _start_mixer()
            self._found_no_device = not self._is_open
            self._until_retry = SECONDS_BETWEEN_RETRIES

    @property
    def _is_time_to_retry(self) -> bool:
        """Whether to look again for a device that has gone. While the mixer is closed, SDL tells of none."""
        return self._has_had_a_device and self._until_retry <= 0


def _start_mixer() -> bool:
    """Open the audio device, and return whether there is one."""
    try:
        with silence_stderr():
            if sys.platform == "win32" and not _has_output():  # there the mixer takes 8 seconds to give up
                return False
            pygame.mixer.init(buffer=512)
    except (RuntimeError, OSError):
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


def _has_output() -> bool:
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(audio.get_audio_device_names(False))
    finally:
        pygame.mixer.quit()  # the mixer starts only if the subsystem is not yet running
