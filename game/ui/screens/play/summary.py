"""The card under a finished game: what to remember, and how it went."""

from game.modes.result import Result
from game.play.game import Game
from game.play.naming import clock_time
from game.text import tr, trn
from game.ui.drawing import Box, Canvas, natural_width, styles
from game.ui.panels.message import SHORT_HEIGHT

_NARROWEST = 520


def draw_summary(canvas: Canvas, box: Box, game: Game, result: Result, moves_shown: int) -> None:
    """Draw the card. `moves_shown` may still be rolling up after a carry."""
    figures = _figures(game, result, moves_shown)
    # The final count decides the width, so that the card stays still while the figures roll.
    widest_line = max(
        natural_width(result.takeaway, styles.LABEL),
        natural_width(_figures(game, result, game.attempt.moves), styles.FIGURES),
    )
    card = box.at_most(max(_NARROWEST, widest_line + 3 * styles.XL))
    if widest_line < (card.width - 2 * styles.L) * 0.96:  # it fits on one line
        card = card.at_most(card.width, SHORT_HEIGHT)
    canvas.panel(card, canvas.theme.panel, canvas.theme.border, radius=16)
    inside = card.inset(styles.L, styles.M)
    if not result.takeaway:
        canvas.text(figures, styles.FIGURES.colored(canvas.theme.text), inside, "center")
        return
    lower, upper = inside.cut_bottom(20)
    canvas.text(result.takeaway, styles.LABEL, upper, "center")
    canvas.text(figures, styles.SMALL_FIGURES, lower, "center")


def _figures(game: Game, result: Result, moves_shown: int) -> str:
    tally = game.attempt.tally
    figures = [trn("{n} move", "{n} moves", moves_shown)]
    if game.terms.earns_stars:
        figures.append(clock_time(tally.seconds))
    if game.terms.earns_stars and tally.helped:
        figures.append(tr("Help: {kinds}", kinds=tally.help_used))
    return " · ".join([*figures, *result.figures])
