"""Two small boards: what a mistake built, and what was needed."""

from game.play.review.review import Review
from game.text import tr
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.small_board import CAPTION, draw_small_board
from game.ui.tree import Drawing, Node


def comparison(review: Review) -> Node:
    """Return the boards for the mistake under review. Between mistakes their room stays, empty."""
    boards = Drawing(lambda canvas, box: _draw_boards(canvas, box, review))
    return boards.at_least(210, 96).at_most(320)


def _draw_boards(canvas: Canvas, box: Box, review: Review) -> None:
    mistake = review.mistake
    if not mistake:
        return
    cause = review.cause_of(mistake)
    rules = review.attempt.puzzle.rules
    left, right = box.columns([1, 1], gap=styles.S)
    canvas.panel(left, canvas.theme.panel, radius=10)
    draw_small_board(canvas, left, rules, cause.built, tr("You built"))
    if review.cause_is_hidden:
        _draw_covered_board(canvas, right, tr("Needed"))
    else:
        draw_small_board(canvas, right, rules, cause.needed, tr("Needed"), chosen=True)


def _draw_covered_board(canvas: Canvas, box: Box, caption: str) -> None:
    canvas.panel(box, canvas.theme.well, canvas.theme.border, radius=10)
    label, picture = box.inset(styles.XS).cut_bottom(18)
    canvas.text("?", styles.LOGO.colored(canvas.theme.muted), picture, "center")
    canvas.text(caption, CAPTION, label, "center")
