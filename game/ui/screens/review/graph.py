"""The review's graph: moves left after each step, with the mistakes marked."""

import math
from collections.abc import Callable
from functools import lru_cache

from game.play.review.analysis import Analysis
from game.play.review.review import Review
from game.play.words.naming import moves_counted
from game.text import tr
from game.ui.controls import Look
from game.ui.controls.scrubber import Scrubber
from game.ui.drawing import Box, Canvas, Point, styles
from game.ui.tree import Column, Node, Row, Speech, Text

_MOST_POINTS = 500
_DOT_SPACING = 7
_MANY_MISTAKES = 40
_GUTTER = 42
_LARGEST_LABELLED = 9_999


def graph_with_key(review: Review, seek: Callable[[int], None]) -> Node:
    """Return the graph, over a line that says what it shows."""
    key = Row(
        Text(tr("MOVES LEFT"), styles.OVERLINE).growing(),
        Text(tr("dashed: perfect play"), styles.SMALL_NOTE, "right"),
    )
    return Column(Graph(review, seek).at_least(240, 74), key.said(Speech.NEVER), gap=2)


class Graph(Scrubber):
    """A plot of the distance from the goal, which can be pressed or dragged to choose a step."""

    def __init__(self, review: Review, seek: Callable[[int], None]) -> None:
        super().__init__("graph", review.attempt.cursor, seek)
        self._review = review

    @property
    def track(self) -> Box:
        return _plot_area(self.box).inset(sides=0, ends=-10)

    def spoken(self) -> list[str]:
        moves_left = self._review.analysis.distances[self._review.steps_made]
        return [tr("The goal is {moves} from here.", moves=moves_counted(moves_left))]

    def press(self, point: Point) -> None:
        """Near a mistake's dot, choose that mistake: in a long attempt one pixel is many moves."""
        super().press(point)
        review = self._review
        nearby = (review.mistake, review.earlier_mistake, review.next_mistake)
        dotted_steps = [mistake.steps_before for mistake in nearby if mistake]
        if not dotted_steps or not self.track.contains(point):
            return
        x, _ = point

        def gap_to(step: int) -> float:
            return abs(self.x_of(step) - x)

        nearest = min(dotted_steps, key=gap_to)
        if gap_to(nearest) <= _DOT_SPACING:
            self._seek(nearest)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.kept(self.box, _draw_plot, self._review, background=canvas.theme.panel)
        self._draw_cursor(canvas, look)
        self._draw_scale(canvas)

    def _draw_cursor(self, canvas: Canvas, look: Look) -> None:
        review = self._review
        theme = canvas.theme
        plot = _plot_area(self.box)
        x, y = _played_point(review.analysis, plot, review.steps_made)
        line_color = theme.faint if look.hovered is None else theme.text
        canvas.panel(Box(x - 0.5, plot.y, 1, plot.height), line_color, radius=0)
        dot_color = theme.bad if review.mistake else theme.good
        canvas.dot((x, y), diameter=17, color=dot_color, border=theme.text)

    def _draw_scale(self, canvas: Canvas) -> None:
        """Write the highest and lowest distances in the gutter, if they fit."""
        lowest, highest = _range_of(self._review.analysis)
        if highest > _LARGEST_LABELLED:
            return
        plot = _plot_area(self.box)
        for distance, y in ((highest, plot.y), (lowest, plot.bottom)):
            label = Box(self.box.x, y - 8, _GUTTER, 16)
            canvas.text(str(distance), styles.SMALL_FIGURES.sized(styles.SMALLEST_TEXT), label, "right")


@lru_cache(maxsize=1)
def _range_of(analysis: Analysis) -> tuple[int, int]:
    """Return the lowest and highest distances on the graph.

    It goes down to where perfect play would be by now, which for a finished attempt is zero.
    """
    lowest = _perfect_distance(analysis, _last_step(analysis))
    highest = max(analysis.distances)
    return lowest, max(highest, lowest + 1)


def _last_step(analysis: Analysis) -> int:
    return len(analysis.distances) - 1


def _perfect_distance(analysis: Analysis, step: int) -> int:
    """Return the distance that would be left after a step, had no move been wasted."""
    optimum = analysis.distances[0]
    return max(0, optimum - analysis.counts[step])


def _plot_area(box: Box) -> Box:
    return box.without_left(_GUTTER).inset(styles.M, styles.S)


def _played_point(analysis: Analysis, plot: Box, step: int) -> Point:
    return _point(analysis, plot, step, analysis.distances[step])


def _point(analysis: Analysis, plot: Box, step: int, distance: int) -> Point:
    lowest, highest = _range_of(analysis)
    last_step = _last_step(analysis)
    across = step / max(1, last_step)
    has_carries = analysis.counts[last_step] > last_step
    if has_carries:
        # Each carry is about twice the last, so only a scale that doubles too shows the early ones.
        up = 1 - math.log(1 + highest - distance) / math.log(1 + highest - lowest)
    else:
        up = (distance - lowest) / (highest - lowest)
    return plot.x + plot.width * across, plot.bottom - plot.height * up


def _draw_plot(canvas: Canvas, review: Review) -> None:
    """Draw the attempt against perfect play, from a bounded number of points however long it is."""
    analysis = review.analysis
    plot = _plot_area(canvas.box)
    canvas.panel(plot.bottom_part(1), canvas.theme.border, radius=0)
    last_step = _last_step(analysis)
    stride = 1 + last_step // _MOST_POINTS
    steps = [*range(0, last_step, stride), last_step]
    perfect = [_point(analysis, plot, step, _perfect_distance(analysis, step)) for step in steps]
    canvas.line(perfect, canvas.theme.muted, thickness=1.2, dash=(3, 5))
    played = [_played_point(analysis, plot, step) for step in steps]
    canvas.line(played, canvas.theme.good, thickness=3)
    _draw_mistakes(canvas, review, plot, stride)


def _draw_mistakes(canvas: Canvas, review: Review, plot: Box, stride: int) -> None:
    """Colour each mistake and put a dot at its start, apart from any that would crowd the one before it."""
    analysis = review.analysis
    diameter = 13 if len(review.mistakes) < _MANY_MISTAKES else 9
    steps_between_dots = _DOT_SPACING * _last_step(analysis) / plot.width
    next_free_step = 0.0
    for mistake in review.mistakes:
        is_crowded = mistake.steps_before < next_free_step
        is_long = mistake.last - mistake.steps_before > _DOT_SPACING * stride
        if is_crowded and not is_long:
            continue
        start = _played_point(analysis, plot, mistake.steps_before)
        steps = [*range(mistake.steps_before, mistake.last, stride), mistake.last]
        points = [_played_point(analysis, plot, step) for step in steps]
        canvas.line(points, canvas.theme.bad, thickness=3.6)
        canvas.dot(start, diameter, canvas.theme.bad, border=canvas.theme.panel)
        next_free_step = mistake.steps_before + steps_between_dots
