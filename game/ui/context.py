"""All that a screen is given of the running game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.solver_cache import SolverCache
from game.storage.progress import Progress
from game.text import tr
from game.ui.display import Display
from game.ui.navigation import Navigator
from game.ui.platform.compat import copy_text
from game.ui.platform.sound import Speaker


class Context(NamedTuple):
    progress: Progress
    display: Display
    speaker: Speaker
    go: Navigator[Any]
    solvers: SolverCache
    tell: Callable[[str], None]
    """Shows a notice."""

    def copy(self, text: str) -> None:
        self.tell(tr("Copied.") if copy_text(text) else tr("The clipboard is not available."))
