"""The review's graph: moves left after each step, with the slips marked."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

from game.play.analysis import Analysis
from game.play.review import Review
from game.ui.controls import Look, Scrubber
from game.ui.drawing import Box, Canvas, Point, styles

_MOST_POINTS = 500
_SLIP_SPACING = 7
_GUTTER = 34
_LARGEST_LABELLED = 99_999


class Graph(Scrubber):
    def __init__(self, box: Box, review: Review, seek: Callable[[int], None]) -> None:
        super().__init__("graph", review.attempt.cursor, seek)
        self.box, self._review = box, review

    @property
    def track(self) -> Box:
        return _plot_area(self.box).inset(0, -10)

    def press(self, point: Point) -> None:
        """Near a slip's dot, choose that slip: in a long attempt one pixel is many moves."""
        super().press(point)
        review = self._review
        nearby = filter(None, (review.slip, review.last_slip, review.next_slip))
        gaps = {slip.move: abs(self.x_of(slip.move - 1) - point[0]) for slip in nearby}
        if gaps and min(gaps.values()) <= _SLIP_SPACING and self.track.contains(point):
            self._seek(min(gaps, key=gaps.__getitem__) - 1)

    def draw(self, canvas: Canvas, look: Look) -> None:
        review = self._review
        canvas.kept(self.box, _draw_plot, review.analysis, background=canvas.theme.panel)
        x, y = _point(review.analysis, self.box, review.steps_made)
        plot = _plot_area(self.box)
        color = canvas.theme.faint if look.hovered is None else canvas.theme.text
        canvas.panel(Box(x - 0.5, plot.y, 1, plot.height), color, radius=0)
        canvas.dot((x, y), 17, canvas.theme.bad if review.slip else canvas.theme.good, canvas.theme.text)
        lowest, highest = _range_of(review.analysis)
        if highest <= _LARGEST_LABELLED:
            for value, level in ((highest, plot.y), (lowest, plot.bottom)):
                label = Box(self.box.x, level - 8, _GUTTER, 16)
                canvas.text(str(value), styles.SMALL_FIGURES.sized(12), label, "right")


@lru_cache(maxsize=1)
def _range_of(analysis: Analysis) -> tuple[int, int]:
    """Down to where perfect play would be by now, which for a finished attempt is zero."""
    lowest = max(0, analysis.distances[0] - analysis.counts[-1])
    return lowest, max(lowest + 1, *analysis.distances)


def _plot_area(box: Box) -> Box:
    return box.without_left(_GUTTER).inset(styles.M, styles.S)


def _point(analysis: Analysis, box: Box, moves: int, distance: int | None = None) -> Point:
    plot, (lowest, highest) = _plot_area(box), _range_of(analysis)
    left = analysis.distances[moves] if distance is None else distance
    across, up = moves / max(1, len(analysis.distances) - 1), (left - lowest) / (highest - lowest)
    if analysis.counts[-1] >= len(analysis.counts):
        # Each carry is about twice the last, so only a scale that doubles too shows the early ones.
        up = 1 - math.log(1 + highest - left) / math.log(1 + highest - lowest)
    return plot.x + plot.width * across, plot.bottom - plot.height * up


def _draw_plot(canvas: Canvas, analysis: Analysis) -> None:
    """Drawn once, from a bounded number of points, however long the attempt."""
    moves, optimum = len(analysis.distances) - 1, analysis.distances[0]
    point = partial(_point, analysis, canvas.box)
    canvas.panel(_plot_area(canvas.box).bottom_part(1), canvas.theme.border, radius=0)
    sampled = [*range(0, moves, 1 + moves // _MOST_POINTS), moves]
    perfect = [point(step, max(0, optimum - analysis.counts[step])) for step in sampled]
    canvas.line(perfect, canvas.theme.muted, 1.2, dash=(3, 5))
    canvas.line([point(count) for count in sampled], canvas.theme.good, 3)
    last_x = 0.0
    for slip in analysis.slips:
        start = point(slip.move - 1)
        if start[0] - last_x >= _SLIP_SPACING:
            canvas.line([start, point(slip.move)], canvas.theme.bad, 3.6)
            canvas.dot(start, 13 if len(analysis.slips) < 40 else 9, canvas.theme.bad, canvas.theme.panel)
            last_x = start[0]
