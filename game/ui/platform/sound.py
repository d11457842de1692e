"""Sounds. Without an audio device, the game is silent and says nothing."""

import sys
from collections.abc import Callable

import pygame

from game.assets_folder import ASSETS
from game.storage.settings import LOUDEST, Settings
from game.ui.platform.stderr import silence_stderr

_CHANNELS = 4
_PITCHES = 10
_SECONDS_BETWEEN_LANDINGS = 0.09
SECONDS_BEFORE_CLOSING = 5.0


class Speaker:
    """An open device costs CPU even in silence, so it is closed while the game is left alone."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] | None = None
        """None while the device is closed, and empty if there is none."""
        self._since_landing = _SECONDS_BETWEEN_LANDINGS
        self._since_needed = 0.0

    def update(self, seconds: float, stirred: bool) -> None:
        """Any input or motion opens the device, so that it is ready before the next sound."""
        self._since_landing += seconds
        self._since_needed += seconds
        if stirred and self._volume:
            self._open()
        elif self._sounds is not None and self._since_needed >= SECONDS_BEFORE_CLOSING:
            self.close()

    def play(self, name: str) -> None:
        if self._volume and (sounds := self._open()):
            sounds[name].set_volume(self._volume)
            sounds[name].play()

    def close(self) -> None:
        if self._sounds:
            pygame.mixer.quit()
        self._sounds = None

    def land(self, landed: range, disks: int) -> None:
        """The larger the disk, the lower the note. A tower lands with a thud."""
        if self._since_landing >= _SECONDS_BETWEEN_LANDINGS:
            self._since_landing = 0
            self.play(
                "thud" if landed[1:] else f"land-{1 + (landed[0] - 1) * _PITCHES // max(disks, _PITCHES)}"
            )

    @property
    def _volume(self) -> float:
        settings = self._settings()
        return settings.volume / LOUDEST if settings.sound else 0

    def _open(self) -> dict[str, pygame.mixer.Sound]:
        self._since_needed = 0
        if self._sounds is None:
            self._sounds = _load_sounds()
        return self._sounds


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
