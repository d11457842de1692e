"""What the player sees of a link that leads to no puzzle."""

from game.text import printable, tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.page import Page
from game.ui.screen import Screen


class BadLinkScreen(Screen):
    """Says that the link is wrong, and why."""

    default_control = "back"

    def __init__(self, context: Context, reason: str) -> None:
        super().__init__(context)
        self._reason = reason

    def view(self) -> Page:
        go_on = Button("back", tr("Go on"), self.go.back, Command.BACK, primary=True)
        return dialog(tr("This link opens no puzzle"), printable(self._reason), buttons=[go_on])
