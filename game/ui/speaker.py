"""Which sound is played, and how loudly."""

from collections.abc import Callable

from game.storage.settings import LOUDEST, Settings
from game.ui.frontend import Audio

_PITCHES = 10
_SECONDS_BETWEEN_LANDINGS = 0.09


class Speaker:
    """Plays the game's sounds at the volume that the player chose."""

    def __init__(self, audio: Audio, settings: Callable[[], Settings]) -> None:
        self._audio = audio
        self._settings = settings
        self._since_landing = _SECONDS_BETWEEN_LANDINGS

    @property
    def volume(self) -> float:
        """The volume from 0 to 1, which is 0 while sound is switched off."""
        settings = self._settings()
        if not settings.sound:
            return 0
        return settings.volume / LOUDEST

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._since_landing += seconds

    def play(self, name: str) -> None:
        """Play a sound of `assets/sounds`, unless the game is muted."""
        if self.volume:
            self._audio.play(name, self.volume)

    def land(self, landed: range, disks: int) -> None:
        """Play the landing of some of a puzzle's disks: a thud for a tower, a lower note for a larger disk.

        A landing that follows hard on another is silent, so that a fast replay makes no din.
        """
        if self._since_landing < _SECONDS_BETWEEN_LANDINGS:
            return
        self._since_landing = 0
        if len(landed) > 1:
            self.play("thud")
        else:
            pitch = 1 + (landed.start - 1) * _PITCHES // max(disks, _PITCHES)
            self.play(f"land-{pitch}")
