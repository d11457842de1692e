"""All that a screen is given of the running game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.solver_cache import SolverCache
from game.storage.progress import Progress
from game.text import tr
from game.ui.display import Display
from game.ui.frontend import Clipboard
from game.ui.navigation import Navigator
from game.ui.speaker import Speaker


class Context(NamedTuple):
    """The parts of the running game that a screen may use."""

    progress: Progress
    display: Display
    speaker: Speaker
    go: Navigator[Any]
    solvers: SolverCache
    tell: Callable[[str], None]
    """Shows a notice."""
    clipboard: Clipboard

    def copy(self, text: str) -> None:
        """Put text on the clipboard, and tell the player whether that worked."""
        if self.clipboard.copy(text):
            self.tell(tr("Copied."))
        else:
            self.tell(tr("The clipboard is not available."))

    def paste(self) -> str:
        """Return the clipboard's text, without the spaces and line ends around it."""
        return self.clipboard.paste().strip()
