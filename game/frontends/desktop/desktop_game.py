"""The game joined to a desktop window, one frame at a time."""

from collections.abc import Sequence

from pygame import QUIT, WINDOWCLOSE
from pygame.event import Event

from game.frontends.desktop.frontend import DesktopFrontend
from game.frontends.desktop.input import Translator
from game.frontends.desktop.pads import Pads
from game.storage.players import Players
from game.storage.progress import Progress
from game.ui.app import App
from game.ui.frontend import Clipboard


class DesktopGame:
    """Feeds pygame's events to the game, and looks after the window and the audio device."""

    def __init__(
        self, progress: Progress, clipboard: Clipboard | None = None, players: Players | None = None
    ) -> None:
        self.frontend = DesktopFrontend(progress, clipboard)
        self.app = App(self.frontend, progress, players or Players(progress.path))
        self._translator = Translator()
        self._pads = Pads()

    @property
    def resting(self) -> bool:
        """Whether the next frame can wait."""
        return self.app.resting and not self._pads.is_held

    def frame(self, events: Sequence[Event], seconds: float, draw: bool = True) -> None:
        """Take one turn of the loop. A test that does not look at the picture can do without `draw`."""
        self.frontend.placement.update(events, seconds)
        self.frontend.audio.follow_devices(events)
        translated = self._translator.translate(_closing_once(events))
        translated += self._pads.translate(events, seconds, self.app.display.attended)
        if draw:
            self.app.frame(translated, seconds)
        else:
            self.app.update(translated, seconds)
        # These come last, so that no picture waits for a device to open.
        self._pads.start()
        is_stirring = bool(events) or not self.app.resting
        self.frontend.audio.update(seconds, sound_is_likely=is_stirring and self.app.speaker.volume > 0)

    def close(self) -> None:
        """Stop the game, and close its window."""
        self.app.close()
        self._pads.close()
        self.frontend.close()


def _closing_once(events: Sequence[Event]) -> Sequence[Event]:
    """SDL tells twice of one click on the close button, and the second would answer the first's question."""
    if any(event.type == QUIT for event in events):
        return [event for event in events if event.type != WINDOWCLOSE]
    return events
