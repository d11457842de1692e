"""The question before progress is erased."""

from game.text import mark_for_translation, tr
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog


class ResetScreen(Dialog):
    heading = mark_for_translation("Erase all progress?")
    default_control = "keep"

    def words(self) -> str:
        return tr(
            "Every star, record, game, lesson and daily streak will be gone for good. Your settings stay."
        )

    def buttons(self) -> list[Button]:
        keep = Button("keep", tr("Keep it"), self.go.back, Command.BACK, primary=True)
        return [Button("erase", tr("Erase everything"), self._erase), keep]

    def _erase(self) -> None:
        erased = self.progress.reset()
        self.context.tell(tr("Progress erased.") if erased else tr("Nothing was erased."))
        self.go.home()
