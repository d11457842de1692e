"""The help's screen, and its two pages as a regular window shows them."""

import math
from collections.abc import Sequence

from game.play.ideas import ideas_of
from game.play.naming import task_of
from game.puzzle import Puzzle
from game.text import tr
from game.ui.context import Context
from game.ui.controls import HEIGHT, Command, Control, row_of
from game.ui.controls.choices import Segments
from game.ui.controls.keys import BINDINGS, PAD_BINDINGS, Binding
from game.ui.drawing import Box, Canvas, styles
from game.ui.navigation import Slot
from game.ui.old_screen import OldScreen
from game.ui.screens.help import column, parts

_NOTCHES = {Command.UP: -1, Command.DOWN: 1, Command.PAGE_UP: -4, Command.PAGE_DOWN: 4}
_PAGES_TURNED = {Command.LEFT: -1, Command.RIGHT: 1}
_LOWEST_KEYS_WITH_PAD = 610
_PAD_HEIGHT = 140
_WIDEST_COLUMN = 760


class HelpScreen(OldScreen):
    """Explains the game on two pages, "rules" and "keys". A puzzle with rules of its own comes first."""

    default_control = "back"
    slot = Slot.HELP

    def __init__(self, context: Context, puzzle: Puzzle | None) -> None:
        super().__init__(context)
        self.puzzle = puzzle
        self._page = next(iter(self._pages))

    @property
    def body_height(self) -> float:
        if self.compact:
            return self._above_card + column.height_of(self._blocks()) + 2 * styles.L
        if self._shows_pad:
            return _LOWEST_KEYS_WITH_PAD
        return 0

    def controls(self) -> list[Control]:
        return [self.back_button(), self._tabs()]

    def spoken(self) -> list[str]:
        if self.puzzle and self._page == "puzzle":
            return [tr("How to play"), task_of(self.puzzle), *ideas_of(self.puzzle)]
        if self._page == "rules":
            return [tr("How to play"), *parts.rules_in_words()]
        texts = [tr("How to play"), *parts.keys_in_words(BINDINGS)]
        if self._shows_pad:
            texts += [tr(parts.PAD_HEADING), *parts.keys_in_words(PAD_BINDINGS)]
        return texts

    def handle_command(self, command: Command) -> bool:
        """Scroll by key, since the column holds no control for the focus to travel to."""
        scrolls = self.compact or self.body_height > self.height_in_view
        if not scrolls or command not in _NOTCHES:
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
        self.scrolling.move_to(0)
        return True

    def draw(self, canvas: Canvas) -> None:
        right = self.header.right if self.upright else self._tabs().box.x - styles.S
        self.draw_heading(canvas, tr("How to play"), tr("The rule, the stars and the keys."), right)
        if self.compact:
            card = self.body.without_top(self._above_card)
            canvas.card(card)
            column.draw_blocks(self._blocks(), card.inset(styles.L))
            return
        if self._page == "puzzle":
            blocks = self._blocks()
            card = self.body.at_most(_WIDEST_COLUMN, column.height_of(blocks) + 2 * styles.L)
            canvas.card(card)
            column.draw_blocks(blocks, card.inset(styles.L))
            return
        card = self.body.at_most(900, 620)
        canvas.card(card)
        inside = card.inset(styles.XL, styles.L)
        if self._page == "rules":
            _draw_rules(canvas, inside, self._ways)
        elif self._shows_pad:
            _draw_keys_and_pad(canvas, inside)
        else:
            _draw_keys(canvas, inside, BINDINGS)

    @property
    def _pages(self) -> dict[str, str]:
        pages = {"rules": tr("Rules"), "keys": tr("Keys")}
        if self.puzzle and ideas_of(self.puzzle):
            return {"puzzle": tr("This puzzle"), **pages}
        return pages

    @property
    def _ways(self) -> list[str]:
        return parts.ways_for(self.context.display.device)

    @property
    def _shows_pad(self) -> bool:
        return self._page == "keys" and not self.context.is_in_a_browser

    @property
    def _above_card(self) -> float:
        """The room in the body for the tabs, which an upright header cannot hold."""
        if self.upright:
            return HEIGHT + 2 * styles.M
        return 0

    def _tabs(self) -> Segments:
        tabs = Segments("page", self._pages, self._page, self._turn_to)
        if self.upright:
            tabs.box = self.body.top_part(self._above_card).inset(0, styles.M)
        else:
            row_of([tabs], self.header, "right")
        return tabs

    def _blocks(self) -> list[column.Block]:
        width = self.page_width - 2 * styles.L
        if self.puzzle and self._page == "puzzle":
            return column.puzzle_blocks(self.canvas, min(width, _WIDEST_COLUMN - 2 * styles.L), self.puzzle)
        if self._page == "rules":
            return column.rule_blocks(self.canvas, width, self._ways)
        return column.key_blocks(self.canvas, width, with_pad=self._shows_pad)

    def _turn_to(self, page: str) -> None:
        self._page = page


def _draw_rules(canvas: Canvas, box: Box, names_of_ways: list[str]) -> None:
    rule, rest = box.cut_top(32)
    goal, rest = rest.cut_top(24, gap=styles.S)
    stars, rest = rest.cut_bottom(136, gap=styles.S)
    carrying, rest = rest.cut_bottom(24, gap=styles.S)
    ways, picture = rest.cut_bottom(84, gap=styles.L)

    canvas.text(tr(parts.RULE), styles.TITLE.colored(canvas.theme.accent), rule, "center")
    canvas.text(tr(parts.GOAL), styles.BODY, goal, "center")
    parts.draw_start_and_goal(canvas, picture)
    for name, cell in zip(names_of_ways, ways.columns([1] * len(names_of_ways), gap=styles.M), strict=True):
        parts.draw_way(canvas, name, cell)
    canvas.text(tr(parts.CARRYING), styles.BODY, carrying, "center")
    _draw_star_rules(canvas, stars)


def _draw_star_rules(canvas: Canvas, box: Box) -> None:
    *rows, last_row = box.rows(len(parts.STARS) + 1)
    for count, row in zip(parts.STARS, rows, strict=True):
        parts.draw_star_rule(canvas, count, row)
    canvas.text(tr(parts.WHAT_IS_HELP), styles.NOTE, last_row, "center")


def _draw_keys_and_pad(canvas: Canvas, box: Box) -> None:
    pad, keys = box.cut_bottom(_PAD_HEIGHT)
    heading, buttons = pad.cut_top(parts.WAY_TITLE_HEIGHT + styles.S)
    _draw_keys(canvas, keys, BINDINGS)
    parts.draw_pad_heading(canvas, heading)
    _draw_keys(canvas, buttons, PAD_BINDINGS)


def _draw_keys(canvas: Canvas, box: Box, bindings: Sequence[Binding]) -> None:
    left, right = box.columns([1, 1], gap=styles.L)
    rows_per_column = math.ceil(len(bindings) / 2)
    rows = left.rows(rows_per_column) + right.rows(rows_per_column)
    for binding, row in zip(bindings, rows, strict=False):
        parts.draw_binding(canvas, binding, row)
