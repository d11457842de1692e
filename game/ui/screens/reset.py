"""The question before progress is erased."""

from game.text import tr
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.page import Page
from game.ui.screen import Screen


class ResetScreen(Screen):
    """Asks whether to erase everything. Enter and Escape both keep it."""

    default_control = "keep"

    def view(self) -> Page:
        return dialog(
            tr("Erase all progress?"),
            tr(
                "Every star, record, game, lesson and daily streak will be gone for good. Your settings stay."
            ),
            buttons=[
                Button("erase", tr("Erase everything"), self._erase),
                Button("keep", tr("Keep it"), self.go.back, Command.BACK, primary=True),
            ],
        )

    def _erase(self) -> None:
        erased = self.progress.reset()
        if erased:
            self.context.tell(tr("Progress erased."))
        else:
            self.context.tell(tr("Nothing was erased."))
        self.go.home()
