"""Sounds. Without an audio device, the game is silent and says nothing."""

import sys
from collections.abc import Iterable

import pygame
from pygame.event import Event

from game.assets_folder import ASSETS
from game.frontends.desktop.stderr import silence_stderr

_CHANNELS = 4
SECONDS_BEFORE_CLOSING = 5.0
SECONDS_BETWEEN_RETRIES = 1.0


class Mixer:
    """The audio device. An open one costs CPU even in silence, so it is closed while the game rests."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] | None = None
        """None while the device is closed, and empty if there is none."""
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
        sounds = self._open()
        if sounds:
            sounds[name].set_volume(volume)
            sounds[name].play()

    def close(self) -> None:
        """Give the device back. The next sound opens it again."""
        if self._sounds:
            self._has_had_a_device = True
            pygame.mixer.quit()
        self._sounds = None

    def _open(self) -> dict[str, pygame.mixer.Sound]:
        self._since_needed = 0
        if self._sounds is None or self._is_time_to_retry:
            self._sounds = _load_sounds()
            self._until_retry = SECONDS_BETWEEN_RETRIES
        return self._sounds

    @property
    def _is_time_to_retry(self) -> bool:
        """Whether to look again for a device that has gone. While the mixer is closed, SDL tells of none."""
        return self._has_had_a_device and not self._sounds and self._until_retry <= 0


def _load_sounds() -> dict[str, pygame.mixer.Sound]:
    try:
        with silence_stderr():
            if sys.platform == "win32" and not _has_output():  # there the mixer takes 8 seconds to give up
                return {}
            pygame.mixer.init(buffer=512)
        pygame.mixer.set_num_channels(_CHANNELS)
        return {path.stem: pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")}
    except (RuntimeError, OSError):
        return {}


def _has_output() -> bool:
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(audio.get_audio_device_names(False))
    finally:
        pygame.mixer.quit()  # the mixer starts only if the subsystem is not yet running
