"""A bar chart of a mode's latest scores."""

from typing import NamedTuple

from game.ui.drawing import Box, Canvas, styles
from game.ui.tree import Column, Drawing, Node, Panel, Text

# So that a few low scores do not fill the whole chart.
_LEAST_COLUMNS = 12
_LEAST_TOP_SCORE = 10


class Chart(NamedTuple):
    """A title, and scores from the oldest to the latest."""

    title: str
    scores: list[int]


def chart_card(chart: Chart) -> Node | None:
    """Return the title over a bar for each score, or nothing for a mode that has not been played."""
    if not chart.scores:
        return None
    bars = Drawing(lambda canvas, box: _draw_bars(canvas, box, chart.scores))
    return Panel(Column(Text(chart.title, styles.HEADING), bars.at_least(height=44).growing()))


def _draw_bars(canvas: Canvas, plot: Box, scores: list[int]) -> None:
    top_score = max(_LEAST_TOP_SCORE, *scores)
    column_count = max(_LEAST_COLUMNS, len(scores))
    columns = plot.columns([1] * column_count, gap=2)
    for score, column in zip(scores, columns, strict=False):
        height = max(2, plot.height * score / top_score)
        canvas.panel(column.bottom_part(height), canvas.theme.star, radius=2)
