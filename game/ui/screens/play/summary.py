"""The card under a finished game: what to remember, and how it went."""

from functools import partial
from typing import NamedTuple

from game.modes.result import Result
from game.ui.drawing import Box, Canvas, natural_width, styles
from game.ui.drawing.line_breaks import wrap
from game.ui.drawing.typography import LINE_HEIGHT
from game.ui.panels.message import SHORT_HEIGHT

_NARROWEST = 520
_COMPACT_TEXT_SIZES = (15, 14, styles.SMALLEST_TEXT)
_USABLE_SHARE = 0.96  # of a line's width, to leave a little to spare


class _Paragraph(NamedTuple):
    text: str
    style: styles.Style

    def height(self, canvas: Canvas, width: float) -> float:
        """Return the height that it needs at this width, with a little space around it."""
        measure = partial(canvas.width_of, style=self.style)
        lines = wrap(self.text, measure, width * _USABLE_SHARE)
        return len(lines) * self.style.size * canvas.text_scale * LINE_HEIGHT + styles.XS


def draw_summary(canvas: Canvas, box: Box, result: Result, figures: str, final_figures: str) -> None:
    """Draw the card. The `final_figures` decide its width, so that it is still while the count rolls up."""
    widest_line = max(
        natural_width(result.takeaway, styles.LABEL),
        natural_width(final_figures, styles.FIGURES),
    )
    card = box.at_most(max(_NARROWEST, widest_line + 3 * styles.XL))
    if widest_line < (card.width - 2 * styles.L) * _USABLE_SHARE:  # it fits on one line
        card = card.at_most(card.width, SHORT_HEIGHT)
    canvas.panel(card, canvas.theme.panel, canvas.theme.border, radius=16)
    inside = card.inset(styles.L, styles.M)
    if not result.takeaway:
        canvas.text(figures, styles.FIGURES.colored(canvas.theme.text), inside, "center")
        return
    lower, upper = inside.cut_bottom(20)
    canvas.text(result.takeaway, styles.LABEL, upper, "center")
    canvas.text(figures, styles.SMALL_FIGURES, lower, "center")


def draw_compact_summary(canvas: Canvas, box: Box, result: Result, figures: str) -> None:
    """Draw the card for a small window. It holds the remark too, and is only as high as its words need."""
    room = box.inset(styles.M, styles.S)
    smallest_size = styles.SMALLEST_TEXT / canvas.text_scale  # larger text gives way before words spill over
    for size in (*_COMPACT_TEXT_SIZES, smallest_size):
        paragraphs = _paragraphs(result, figures, size)
        heights = [paragraph.height(canvas, room.width) for paragraph in paragraphs]
        if sum(heights) <= room.height:
            break
    card = box.bottom_part(min(box.height, sum(heights) + 2 * styles.M))
    canvas.panel(card, canvas.theme.panel, canvas.theme.border, radius=16)
    rest = Box.around(card.center, room.width, sum(heights))
    for paragraph, height in zip(paragraphs, heights, strict=True):
        row, rest = rest.cut_top(height)
        canvas.text(paragraph.text, paragraph.style, row, "center")


def _paragraphs(result: Result, figures: str, size: float) -> list[_Paragraph]:
    paragraphs = [
        _Paragraph(result.remark, styles.BODY.sized(size)),
        _Paragraph(result.takeaway, styles.LABEL.sized(size)),
        _Paragraph(figures, styles.SMALL_FIGURES.sized(size)),
    ]
    return [paragraph for paragraph in paragraphs if paragraph.text]
