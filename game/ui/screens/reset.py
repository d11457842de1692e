"""The question before progress is erased."""

from game.ui.controls.button import Button
from game.ui.dialog import Dialog
from game.ui.keys import Command


class ResetScreen(Dialog):
    heading = "Erase all progress?"
    words = "Every star, record, attempt, lesson and daily streak will be gone for good. Your settings stay."
    default_control = "Keep it"

    def buttons(self) -> list[Button]:
        return [
            Button("Erase everything", self._erase),
            Button("Keep it", self.app.go.back, Command.BACK, primary=True),
        ]

    def _erase(self) -> None:
        self.app.progress.reset()
        self.app.notices.tell("Progress erased.")
        self.app.go.levels(chapter="tower")
