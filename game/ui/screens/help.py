"""The rules, the scoring and every key."""

from game.play.scoring import HINTS_BEFORE_ASSISTED, UNDOS_FOR_THREE_STARS
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.control import Control
from game.ui.keys import BINDINGS
from game.ui.screen import Screen
from game.ui.symbols import draw_stars

_RULES = (
    "Bring the disks to the goal in as few moves as you can. Move one at a time, from the top of a peg, "
    "and never put a larger disk on a smaller one. Drag a disk, click its peg and then another, "
    "or press the pegs’ numbers."
)
_STARS = {
    3: f"The optimum, with no hint and at most {UNDOS_FOR_THREE_STARS} undos. "
    "With no undo and no map, it is flawless.",
    2: "At most one and a half times the optimum, and not assisted.",
    1: "Any other finish.",
}
_ASSISTED = (
    f"An attempt is assisted after more than {HINTS_BEFORE_ASSISTED} hints, or if you watch the solution "
    "after your first move. Undo takes a move off the counter, but never erases help."
)
_PROSE = theme.BODY.colored(theme.SOFT)


class HelpScreen(Screen):
    default_control = "Back"

    def controls(self) -> list[Control]:
        return [self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, "How to play", "The rules, the stars and the keys.")
        body = self.body.at_most(1100, 1100)
        keys, rules = body.cut_side(max(400, body.width * 0.47), body.height * 0.58)
        _draw_rules(canvas, rules)
        _draw_keys(canvas, keys)


def _draw_rules(canvas: Canvas, card: Box) -> None:
    canvas.card(card)
    heading, rest = card.inset(20, 16).at_most(card.width, 500).cut_top(26)
    canvas.text("Rules", theme.HEADING, heading)
    rules, rest = rest.cut_top(rest.height * 0.29, gap=4)
    canvas.text(_RULES, _PROSE, rules)
    heading, rest = rest.cut_top(26)
    canvas.text("Stars", theme.HEADING, heading)
    assisted, rest = rest.cut_bottom(rest.height * 0.33)
    for (stars, text), row in zip(_STARS.items(), rest.rows(len(_STARS)), strict=True):
        award, words = row.cut_left(66, gap=12)
        draw_stars(canvas, award, stars)
        canvas.text(text, _PROSE, words)
    canvas.text(_ASSISTED, _PROSE, assisted)


def _draw_keys(canvas: Canvas, card: Box) -> None:
    canvas.card(card)
    for binding, row in zip(BINDINGS, card.inset(20, 12).rows(len(BINDINGS)), strict=True):
        key, meaning = row.cut_left(104)
        canvas.text(binding.label, theme.SMALL_LABEL.colored(theme.GOLD), key)
        canvas.text(binding.meaning, theme.NOTE.colored(theme.SOFT), meaning)
