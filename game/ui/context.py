"""All that a screen is given of the running game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.solver_cache import SolverCache
from game.storage.exporting import export_into, report_export
from game.storage.players import Players
from game.storage.progress import Progress
from game.storage.transfer_errors import TransferError
from game.text import tr
from game.ui.display import Display
from game.ui.frontend import Frontend
from game.ui.narrator import Narrator
from game.ui.navigation import Navigator
from game.ui.speaker import Speaker


class Context(NamedTuple):
    """The parts of the running game that a screen may use."""

    progress: Progress
    players: Players
    display: Display
    speaker: Speaker
    narrator: Narrator
    go: Navigator[Any]
    solvers: SolverCache
    tell: Callable[[str], None]
    """Shows a notice."""
    frontend: Frontend

    @property
    def is_in_a_browser(self) -> bool:
        """Whether the game is a web page, which has no folder and is not quit."""
        return self.frontend.browser is not None

    @property
    def address(self) -> str | None:
        """The web address with which a link to a puzzle begins. The desktop has none."""
        browser = self.frontend.browser
        return browser.address if browser else None

    def export(self, progress: Progress) -> str:
        """Hand the player a file with all of a save, and return what to say about it."""
        files = self.frontend.files
        try:
            path = export_into(progress, files.downloads_folder())
        except TransferError as error:
            return str(error)
        return report_export(progress, files.hand_over(path))

    def copy(self, text: str) -> None:
        """Put text on the clipboard, and tell the player whether that worked."""
        self.frontend.clipboard.copy(text, then=self._tell_if_copied)

    def share(self, text: str) -> None:
        """Offer text to the phone's share sheet, or else copy it."""
        self.frontend.clipboard.share(text, then=self._tell_if_copied)

    def paste(self, into: Callable[[str], None]) -> None:
        """Hand on the clipboard's text, without the spaces and line ends around it."""

        def hand_on(text: str | None) -> None:
            if text is None:
                self.tell(tr("The clipboard is not available."))
            else:
                into(text.strip())
            self.display.redraw()

        self.frontend.clipboard.paste(then=hand_on)

    def _tell_if_copied(self, copied: bool) -> None:
        if copied:
            self.tell(tr("Copied."))
        else:
            self.tell(tr("The clipboard is not available."))
