"""The question before a save is closed with play that could not be written to it."""

from collections.abc import Callable

from game.text import tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.navigation import ScreenKind
from game.ui.page import Page
from game.ui.screen import Screen


class UnsavedScreen(Screen):
    """Offers an export. Enter and Escape both lose nothing."""

    kind = ScreenKind.UNSAVED
    default_control = "export"

    def __init__(self, context: Context, leave: Callable[[], None]) -> None:
        super().__init__(context)
        self._leave = leave
        self._outcome: str | None = None

    def view(self) -> Page:
        return dialog(
            tr("Your latest play is not saved"),
            tr("If you leave now, it is lost. Export keeps all of it in a file, which you can import later."),
            self._outcome,
            buttons=[
                Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK),
                Button("leave", tr("Leave anyway"), self._leave),
                Button("export", tr("Export"), self._export, primary=True),
            ],
        )

    def _export(self) -> None:
        self._outcome = self.context.export(self.progress)
