"""What the player sees after an error that nothing expected."""

from game.text import printable, tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.navigation import ScreenKind
from game.ui.page import Page
from game.ui.screen import Screen


class FailureScreen(Screen):
    """Says what went wrong in one sentence, and offers to go on or to quit."""

    default_control = "back"
    kind = ScreenKind.FAILURE

    def __init__(self, context: Context, sentence: str) -> None:
        super().__init__(context)
        self._sentence = sentence

    def view(self) -> Page:
        buttons = [Button("back", tr("Go on"), self.go.back, Command.BACK, primary=True)]
        if not self.context.is_in_a_browser:
            buttons.insert(0, Button("quit", tr("Quit"), self.go.quit))
        return dialog(tr("Something went wrong"), printable(self._sentence), buttons=buttons)
