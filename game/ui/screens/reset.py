"""The question before progress is erased."""

from game.text import mark_for_translation, tr
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog


class ResetScreen(Dialog):
    """Asks whether to erase everything. Enter and Escape both keep it."""

    heading = mark_for_translation("Erase all progress?")
    default_control = "keep"

    def words(self) -> str:
        return tr(
            "Every star, record, game, lesson and daily streak will be gone for good. Your settings stay."
        )

    def buttons(self) -> list[Button]:
        return [
            Button("erase", tr("Erase everything"), self._erase),
            Button("keep", tr("Keep it"), self.go.back, Command.BACK, primary=True),
        ]

    def _erase(self) -> None:
        erased = self.progress.reset()
        if erased:
            self.context.tell(tr("Progress erased."))
        else:
            self.context.tell(tr("Nothing was erased."))
        self.go.home()
