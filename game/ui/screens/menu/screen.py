"""The menu's screen."""

from collections.abc import Callable
from functools import partial

from game.play.sharing import Link
from game.puzzle import Puzzle
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button
from game.ui.drawing import styles
from game.ui.navigation import ScreenKind
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.screens.menu.settings import SettingsCards
from game.ui.tree import Column, Node, Said, Wrap

_WIDEST = 1160
_WIDEST_BUTTON = 200


class MenuScreen(Screen):
    """Offers a game's tools and the help, then the settings, and last the way out."""

    kind = ScreenKind.MENU

    def __init__(
        self, context: Context, puzzle: Puzzle | None = None, tools: Callable[[], list[Button]] = to.no_tools
    ) -> None:
        """Offer to copy the code of `puzzle`, and to press the `tools` of the screen beneath."""
        super().__init__(context)
        self.puzzle = puzzle
        self._tools = tools

    def view(self) -> Page:
        help_button = Button("help", tr("Help"), lambda: self.go.open(to.Help(self.puzzle)))
        body = Column(
            _button_grid([*self._tool_buttons(), help_button]),
            SettingsCards(self.context).view(),
            _button_grid(self._bottom_buttons()),
            Said(lambda: [tr("Tab goes through the choices.")]),
            gap=styles.M,
            justify="middle",
        )
        return Page(body.at_most(_WIDEST), self.header(tr("Menu"), tr("Changes are saved as you make them.")))

    def _bottom_buttons(self) -> list[Button]:
        buttons = []
        if self.puzzle:
            label = tr("Copy link") if self.context.is_in_a_browser else tr("Copy code")
            link = Link(self.puzzle).at(self.context.address)
            buttons.append(Button("copy", label, partial(self.context.copy, link)))
        buttons.append(Button("players", tr("Players"), lambda: self.go.open(to.Players())))
        buttons.append(Button("progress", tr("Saved progress"), lambda: self.go.open(to.SavedProgress())))
        if not self.context.is_in_a_browser:
            buttons.append(Button("quit", tr("Quit"), self.go.quit))
        return buttons

    def _tool_buttons(self) -> list[Button]:
        usable = [tool for tool in self._tools() if tool.enabled]
        return [
            Button(tool.id, tool.label, partial(self._use, tool), costs_a_star=tool.costs_a_star)
            for tool in usable
        ]

    def _use(self, tool: Button) -> None:
        self.go.back()
        tool.activate()


def _button_grid(buttons: list[Button]) -> Node:
    return Wrap(*buttons, fills_last_row=True).at_most(_WIDEST_BUTTON * len(buttons))
