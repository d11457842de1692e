"""The rules, the scoring and every key."""

from game.play.scoring import HINTS_BEFORE_ASSISTED, UNDOS_FOR_THREE_STARS
from game.text import later, tr
from game.ui.controls import Control
from game.ui.controls.keys import BINDINGS
from game.ui.drawing import Box, Canvas, draw_stars, styles
from game.ui.screen import Screen

_RULES = later(
    "Bring the disks to the goal in as few moves as you can. Move one at a time, and never put a bigger "
    "disk on a smaller one. With six disks or more, a tower that you have built can be carried in one piece."
)
_STARS = {
    3: later("The fewest moves, no hint, and at most {n} undos. With no help at all, it is flawless."),
    2: later("Up to half as many moves again."),
    1: later("Any other finish."),
}
_ASSISTED = later(
    "After more than {n} hints, or watching the solution in mid-game, you can win only one star."
)


class HelpScreen(Screen):
    default_control = "back"
    slot = "help"

    def controls(self) -> list[Control]:
        return [self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("How to play"), tr("The rules, the stars and the keys."))
        body = self.body.at_most(1100, 1100)
        keys, rules = body.cut_side(max(400, body.width * 0.47), body.height * 0.58)
        _draw_rules(canvas, rules)
        _draw_keys(canvas, keys)


def _draw_rules(canvas: Canvas, card: Box) -> None:
    canvas.card(card)
    heading, rest = card.inset(styles.L, styles.L).at_most(card.width, 500).cut_top(26)
    canvas.text(tr("Rules"), styles.HEADING, heading)
    rules, rest = rest.cut_top(rest.height * 0.29, gap=styles.XS)
    canvas.text(tr(_RULES), styles.BODY, rules)
    heading, rest = rest.cut_top(26)
    canvas.text(tr("Stars"), styles.HEADING, heading)
    assisted, rest = rest.cut_bottom(rest.height * 0.33)
    for (stars, text), row in zip(_STARS.items(), rest.rows(len(_STARS)), strict=True):
        award, words = row.cut_left(66, gap=styles.M)
        draw_stars(canvas, award, stars)
        canvas.text(tr(text, n=UNDOS_FOR_THREE_STARS), styles.BODY, words)
    canvas.text(tr(_ASSISTED, n=HINTS_BEFORE_ASSISTED), styles.BODY, assisted)


def _draw_keys(canvas: Canvas, card: Box) -> None:
    canvas.card(card)
    for binding, row in zip(BINDINGS, card.inset(styles.L, styles.M).rows(len(BINDINGS)), strict=True):
        key, meaning = row.cut_left(104)
        canvas.text(binding.label, styles.SMALL_LABEL.colored(canvas.theme.accent), key)
        canvas.text(tr(binding.meaning), styles.NOTE.colored(canvas.theme.secondary), meaning)
