"""A bar chart of a mode's latest scores."""

from typing import NamedTuple

from game.text import tr
from game.ui.drawing import Box, Canvas, styles

# So that a few low scores do not fill the whole chart.
_LEAST_COLUMNS = 12
_LEAST_TOP_SCORE = 10


class Chart(NamedTuple):
    """A title, and scores from the oldest to the latest."""

    title: str
    scores: list[int]


def draw_chart(canvas: Canvas, box: Box, chart: Chart) -> None:
    """Draw the title, and under it a bar for each score."""
    heading, plot = box.cut_top(24, gap=styles.S)
    canvas.text(chart.title, styles.HEADING, heading)
    if not chart.scores:
        canvas.text(tr("Not played yet"), styles.NOTE, plot, "center")
        return
    top_score = max(_LEAST_TOP_SCORE, *chart.scores)
    column_count = max(_LEAST_COLUMNS, len(chart.scores))
    columns = plot.columns([1] * column_count, gap=2)
    for score, column in zip(chart.scores, columns, strict=False):
        height = max(2, plot.height * score / top_score)
        canvas.panel(column.bottom_part(height), canvas.theme.star, radius=2)
