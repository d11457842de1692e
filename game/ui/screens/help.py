"""How to play: the rule and the ways to move, and the keys on a page of their own."""

import math

from game.puzzle import Position
from game.text import mark_for_translation, tr
from game.ui.board.pieces import Stand, draw_miniature
from game.ui.context import Context
from game.ui.controls import Control, Segments, row_of
from game.ui.controls.keys import BINDINGS
from game.ui.drawing import Box, Canvas, draw_stars, styles
from game.ui.navigation import Slot
from game.ui.screen import Screen

_RULE = mark_for_translation("Move one disk at a time, and never put a bigger disk on a smaller one.")
_GOAL = mark_for_translation("Bring the disks to the goal in as few moves as you can.")
_WAYS = {
    mark_for_translation("Drag"): mark_for_translation("Pull a disk over to another peg."),
    mark_for_translation("Click"): mark_for_translation("Click one peg, and then another."),
    mark_for_translation("Type"): mark_for_translation("Press the keys shown under the pegs."),
}
_CARRYING = mark_for_translation(
    "With six disks or more, a tower that you have built can be carried by its handle."
)
_STARS = {
    3: mark_for_translation("The fewest moves, with no help."),
    2: mark_for_translation("Up to half as many moves again."),
    1: mark_for_translation("Any other finish."),
}
_WHAT_IS_HELP = mark_for_translation(
    "Hint, Solve, Map and Review are help. Undo, Restart and Nudge are free."
)


class HelpScreen(Screen):
    """Explains the game on two pages, "rules" and "keys"."""

    default_control = "back"
    slot = Slot.HELP

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = "rules"

    def controls(self) -> list[Control]:
        pages = Segments("page", {"rules": tr("Rules"), "keys": tr("Keys")}, self._page, self._turn_to)
        return [self.back_button(), *row_of([pages], self.header, "right")]

    def draw(self, canvas: Canvas) -> None:
        middle, _ = self.header.center
        self.draw_heading(
            canvas, tr("How to play"), tr("The rule, the stars and the keys."), right=middle + 100
        )
        card = self.body.at_most(900, 620)
        canvas.card(card)
        inside = card.inset(styles.XL, styles.L)
        if self._page == "rules":
            _draw_rules(canvas, inside)
        else:
            _draw_keys(canvas, inside)

    def _turn_to(self, page: str) -> None:
        self._page = page


def _draw_rules(canvas: Canvas, box: Box) -> None:
    rule, rest = box.cut_top(32)
    goal, rest = rest.cut_top(24, gap=styles.S)
    stars, rest = rest.cut_bottom(136, gap=styles.S)
    carrying, rest = rest.cut_bottom(24, gap=styles.S)
    ways, picture = rest.cut_bottom(84, gap=styles.L)

    canvas.text(tr(_RULE), styles.TITLE.colored(canvas.theme.accent), rule, "center")
    canvas.text(tr(_GOAL), styles.BODY, goal, "center")
    _draw_start_and_goal(canvas, picture)
    _draw_ways_to_move(canvas, ways)
    canvas.text(tr(_CARRYING), styles.BODY, carrying, "center")
    _draw_star_rules(canvas, stars)


def _draw_start_and_goal(canvas: Canvas, box: Box) -> None:
    stand = Stand("ABC", ())
    start, arrow, goal = box.at_most(680).columns([6, 1, 6])
    draw_miniature(canvas, start, stand, Position("AAAA"))
    canvas.text("→", styles.LOGO, arrow.at_most(arrow.width, 48), "center")
    draw_miniature(canvas, goal, stand, Position("CCCC"))


def _draw_ways_to_move(canvas: Canvas, box: Box) -> None:
    cells = box.columns([1] * len(_WAYS), gap=styles.M)
    for (name, how), cell in zip(_WAYS.items(), cells, strict=True):
        canvas.panel(cell, canvas.theme.well, canvas.theme.border)
        title, words = cell.inset(styles.M, styles.S).cut_top(26)
        canvas.text(tr(name), styles.HEADING, title, "center")
        canvas.text(tr(how), styles.NOTE, words, "center")


def _draw_star_rules(canvas: Canvas, box: Box) -> None:
    *rows, last_row = box.rows(len(_STARS) + 1)
    for (count, text), row in zip(_STARS.items(), rows, strict=True):
        award, words = row.cut_left(66, gap=styles.M)
        draw_stars(canvas, award, count)
        canvas.text(tr(text), styles.BODY, words)
    canvas.text(tr(_WHAT_IS_HELP), styles.NOTE, last_row, "center")


def _draw_keys(canvas: Canvas, box: Box) -> None:
    left, right = box.columns([1, 1], gap=styles.L)
    rows_per_column = math.ceil(len(BINDINGS) / 2)
    rows = left.rows(rows_per_column) + right.rows(rows_per_column)
    for binding, row in zip(BINDINGS, rows, strict=False):
        key, meaning = row.cut_left(104, gap=styles.S)
        canvas.text(tr(binding.label), styles.SMALL_LABEL.colored(canvas.theme.accent), key)
        canvas.text(tr(binding.meaning), styles.NOTE, meaning)
