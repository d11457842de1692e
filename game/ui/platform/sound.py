"""Sounds. Without an audio device, the game is silent and says nothing."""

import pygame

from game.assets_folder import ASSETS
from game.storage.settings import LOUDEST, Settings
from game.ui.platform.stderr import silence_stderr

_CHANNELS = 4
_PITCHES = 10
_SECONDS_BETWEEN_LANDINGS = 0.09


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] | None = None
        self._volume = 0.0
        self._since_landing = _SECONDS_BETWEEN_LANDINGS

    def update(self, seconds: float, settings: Settings) -> None:
        """The first call with the sound on starts the mixer, so make it after the first frame."""
        self._since_landing += seconds
        self.tune(settings)

    def tune(self, settings: Settings) -> None:
        self._volume = settings.volume / LOUDEST if settings.sound else 0
        if self._volume and self._sounds is None:
            self._sounds = _load_sounds()

    def play(self, name: str) -> None:
        if self._volume and self._sounds:
            self._sounds[name].set_volume(self._volume)
            self._sounds[name].play()

    def land(self, landed: range, disks: int) -> None:
        """The larger the disk, the lower the note. A tower lands with a thud."""
        if self._since_landing >= _SECONDS_BETWEEN_LANDINGS:
            self._since_landing = 0
            self.play(
                "thud" if landed[1:] else f"land-{1 + (landed[0] - 1) * _PITCHES // max(disks, _PITCHES)}"
            )


def _load_sounds() -> dict[str, pygame.mixer.Sound]:
    try:
        with silence_stderr():
            pygame.mixer.init(buffer=512)
        pygame.mixer.set_num_channels(_CHANNELS)
        return {path.stem: pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")}
    except (pygame.error, NotImplementedError, OSError):
        return {}
