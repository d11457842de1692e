"""What the player sees after an error that nothing expected."""

from game.text import mark_for_translation, printable, tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog
from game.ui.navigation import Slot


class FailureScreen(Dialog):
    """Says what went wrong in one sentence, and offers to go on or to quit."""

    heading = mark_for_translation("Something went wrong")
    default_control = "back"
    slot = Slot.FAILURE

    def __init__(self, context: Context, sentence: str) -> None:
        super().__init__(context)
        self._sentence = sentence

    def words(self) -> str:
        return printable(self._sentence)

    def buttons(self) -> list[Button]:
        go_on = Button("back", tr("Go on"), self.go.back, Command.BACK, primary=True)
        if self.context.is_in_a_browser:
            return [go_on]
        return [Button("quit", tr("Quit"), self.go.quit), go_on]
