"""What a front end gives the game. In return it calls `App.frame` with events and the time that passed."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from game.play.solver_cache import SolverJob
from game.text import mark_for_translation
from game.ui.drawing import Box, Canvas, Picture, Size, Theme
from game.ui.drawing.fonts import FontMetrics
from game.ui.events import Cursor

SPEECH_NOT_INSTALLED = mark_for_translation("Speech needs one more package: pip install prismatoid")
NO_VOICE = mark_for_translation("No screen reader or voice was found. On Linux, install speech-dispatcher.")


class Wallpaper(Protocol):
    """A picture as large as the window, which is made while the game goes on."""

    @property
    def is_loading(self) -> bool:
        """Whether it is still being made."""

    @property
    def is_ready(self) -> bool:
        """Whether it can be drawn. One that is neither loading nor ready has failed."""

    def draw(self) -> None:
        """Cover the window's canvas with the picture."""


class Window(Protocol):
    """The place where the game is shown."""

    def canvas(self, theme: Theme, large_text: bool) -> Canvas:
        """Return the window's canvas, which is the same one until the size or an argument changes."""

    def size_in_points(self) -> Size:
        """Return the size in the pointer's measure, which on a HiDPI screen is not pixels."""

    def show(self, changed: Box) -> None:
        """Let the player see what was drawn. Nothing outside `changed` is new."""

    def load_wallpaper(self, picture: Picture, size: Size) -> Wallpaper:
        """Begin to make a picture of `size` pixels, and return at once."""

    def remember_frame(self) -> None:
        """Keep what the canvas shows now, for a cross-fade."""

    def draw_remembered_frame(self, opacity: float) -> None:
        """Lay the remembered frame over the canvas."""

    def forget_frame(self) -> None:
        """Free the remembered frame."""

    def set_title(self, title: str) -> None:
        """Name the window in its title bar or tab."""

    def set_cursor(self, cursor: Cursor) -> None:
        """Give the pointer a shape."""

    def take_text(self, field: Box | None) -> None:
        """Send `Text` events for a field at this place, or with None stop sending them."""


class Audio(Protocol):
    """The player's loudspeaker. Where there is none, it does nothing."""

    def play(self, name: str, volume: float) -> None:
        """Start a sound of `assets/sounds`, at a volume from 0 to 1."""


class Voice(Protocol):
    """Whatever reads text aloud to the player."""

    def say(self, text: str, language: str, interrupt: bool) -> None:
        """Begin to say a text, after what is being said or else in place of it, and return at once."""

    def pop_error(self) -> str | None:
        """Return, once, why a text could not be said: `SPEECH_NOT_INSTALLED` or `NO_VOICE`."""


class Clipboard(Protocol):
    """Text shared with other programs. A browser answers later, so each call is given what to do `then`."""

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and tell whether that worked."""

    def share(self, text: str, then: Callable[[bool], None]) -> None:
        """Open the system's share sheet, or where there is none, do as `copy` does."""
        self.copy(text, then)

    def paste(self, then: Callable[[str | None], None]) -> None:
        """Hand over the clipboard's text, or None if the clipboard cannot be read."""


class Files(Protocol):
    """The player's own files. One that they give to the game arrives as a `FileGiven` event."""

    def downloads_folder(self) -> Path:
        """Return the folder in which to write a file for the player."""

    def hand_over(self, path: Path) -> str:
        """Let the player have a file of that folder, and return the name by which they will find it."""

    def pick(self) -> None:
        """Ask the player for a file, if there is a way to."""


class Safekeeping(NamedTuple):
    """How safe a browser's save is, and what can be done about it."""

    is_persisted: bool
    """Whether the browser has promised not to erase the save of its own accord."""
    is_installed: bool
    can_install: bool
    """Whether the game can open the browser's offer to install it. Safari has only a menu for that."""


class Browser(Protocol):
    """What the game has only on a web page."""

    @property
    def address(self) -> str:
        """The web address with which a link to a puzzle begins."""

    def safekeeping(self) -> Safekeeping:
        """Return how safe the save is just now."""

    def request_persistence(self) -> None:
        """Ask the browser not to erase the save. It answers later."""

    def take_offer(self) -> bool:
        """Return True only once, so that the player is not pestered to keep their progress safe."""

    def install(self) -> None:
        """Open the browser's offer to install the game."""

    def share_file(self, path: Path) -> None:
        """Offer a file of the downloads folder to the share sheet, or else download it."""

    def reload(self, code: str) -> None:
        """Start the newest release of the game, at a puzzle."""


class Frontend(Protocol):
    """All that the game needs of the machine that it runs on."""

    @property
    def window(self) -> Window: ...

    @property
    def audio(self) -> Audio: ...

    @property
    def voice(self) -> Voice: ...

    @property
    def clipboard(self) -> Clipboard: ...

    @property
    def files(self) -> Files: ...

    @property
    def font_metrics(self) -> FontMetrics: ...

    @property
    def browser(self) -> Browser | None:
        """The browser that the game is played in, or None on the desktop."""

    @property
    def is_touch_first(self) -> bool:
        """Whether a finger is the usual pointer here, as on a phone."""

    def system_theme(self) -> str | None:
        """Return the name in `THEMES` of the one that suits the system, or None if it does not tell."""

    def system_locales(self) -> list[str]:
        """Return the names of the player's locales, such as "es_MX" or "zh-Hant", the best liked first."""

    def set_full_screen(self, full: bool) -> bool:
        """Fill the screen or stop filling it, and return whether that worked. It is asked every frame."""

    def run_in_background(self, job: SolverJob) -> None:
        """Begin a slow job beside the game, and return at once."""
