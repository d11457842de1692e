"""The help's screen, which turns and scrolls its pages."""

from game.play.words.ideas import ideas_of
from game.puzzle import Puzzle
from game.text import tr
from game.ui.context import Context
from game.ui.controls import Command
from game.ui.controls.choices import Segments
from game.ui.drawing import styles
from game.ui.navigation import ScreenKind
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.screens.help.keys import keys_page
from game.ui.screens.help.rules import puzzle_page, rules_page
from game.ui.tree import Column, Node, Panel

_NOTCHES = {Command.UP: -1, Command.DOWN: 1, Command.PAGE_UP: -4, Command.PAGE_DOWN: 4}
_PAGES_TURNED = {Command.LEFT: -1, Command.RIGHT: 1}
_WIDEST_CARD = 900
_TALLEST_CARD = 620


class HelpScreen(Screen):
    """Explains the game on two pages, "rules" and "keys". A puzzle with rules of its own comes first."""

    default_control = "back"
    kind = ScreenKind.HELP

    def __init__(self, context: Context, puzzle: Puzzle | None) -> None:
        super().__init__(context)
        self.puzzle = puzzle
        self._page = next(iter(self._pages))

    def view(self) -> Page:
        tabs = Segments("page", self._pages, self._page, self._turn_to)
        title = tr("How to play")
        subtitle = tr("The rule, the stars and the keys.")
        if self.upright:
            return Page(self._card(), Column(self.header(title, subtitle), tabs))
        return Page(self._card(), self.header(title, subtitle, tabs))

    def handle_command(self, command: Command) -> bool:
        """Scroll by key, since a page holds no control for the focus to travel to."""
        if not self.scrolling.overflow or command not in _NOTCHES:
            return False
        self.scroll(_NOTCHES[command])
        return True

    def handle_pad_command(self, command: Command) -> bool:
        """Left and Right turn the page, wherever the focus is."""
        if command not in _PAGES_TURNED:
            return super().handle_pad_command(command)
        pages = list(self._pages)
        index = pages.index(self._page) + _PAGES_TURNED[command]
        self._turn_to(pages[max(0, min(index, len(pages) - 1))])
        return True

    @property
    def _pages(self) -> dict[str, str]:
        pages = {"rules": tr("Rules"), "keys": tr("Keys")}
        if self.puzzle and ideas_of(self.puzzle):
            return {"puzzle": tr("This puzzle"), **pages}
        return pages

    def _card(self) -> Node:
        theme = self.canvas.theme
        padding = (styles.L if self.compact else styles.XL, styles.L)
        if self._page == "rules":
            rules = rules_page(self.context.display.device, theme)
            return Panel(rules, padding).at_most(_WIDEST_CARD, _TALLEST_CARD)
        if self.puzzle and self._page == "puzzle":
            page = puzzle_page(self.puzzle, theme)
        else:
            page = keys_page(theme, with_pad=not self.context.is_in_a_browser)
        return Column(Panel(page, padding).at_most(_WIDEST_CARD), justify="middle")

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.scrolling.move_to(0)
