"""The review's graph: moves left after each move, with the slips marked."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.play.coach import Analysis
from game.play.review import Review
from game.ui import theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.controls.control import Look
from game.ui.controls.scrubber import Scrubber

_MOST_POINTS = 500
_SLIP_SPACING = 7


class _Range(NamedTuple):
    lowest: int
    span: int


class Graph(Scrubber):
    def __init__(self, box: Box, review: Review, seek: Callable[[int], None]) -> None:
        super().__init__("Graph", box, review.attempt.moves, seek)
        self._review = review

    def press(self, point: Point) -> None:
        """Near a slip's dot, choose that slip: in a long attempt one pixel is many moves."""
        super().press(point)
        review = self._review
        nearby = filter(None, (review.slip, review.last_slip, review.next_slip))
        gaps = {slip.move: abs(self.x_of(slip.move) - point[0]) for slip in nearby}
        if gaps and min(gaps.values()) <= _SLIP_SPACING and self.track.contains(point):
            self._seek(min(gaps, key=gaps.__getitem__) - 1)

    def draw(self, canvas: Canvas, look: Look) -> None:
        review = self._review
        canvas.sprite(self.box, _plot, review.analysis, canvas.scale)
        x, y = _point(review.analysis, self.box, review.moves_made)
        color = theme.MAP_DOT if look.hovered is None else theme.TEXT
        canvas.panel(Box(x - 0.5, self.box.y, 1, self.box.height), color, radius=0)
        if review.slip:
            canvas.dot(_point(review.analysis, self.box, review.slip.move), 18, theme.SLIP, theme.TEXT)
        else:
            canvas.dot((x, y), 14, theme.TEXT, theme.PANEL)


@lru_cache(maxsize=1)
def _range_of(analysis: Analysis) -> _Range:
    """Down to zero, unless the goal is so far off that the line would look flat."""
    lowest, highest = min(analysis.distances), max(analysis.distances)
    floor = lowest - 1 if lowest > 3 * (highest - lowest + 1) else 0
    return _Range(floor, max(1, highest - floor))


def _point(analysis: Analysis, box: Box, moves: int, distance: int | None = None) -> Point:
    plot, (lowest, span) = box.inset(12, 9), _range_of(analysis)
    left = analysis.distances[moves] if distance is None else distance
    return plot.x + plot.width * moves / max(1, len(analysis.distances) - 1), plot.bottom - plot.height * (
        left - lowest
    ) / span


def _plot(size: tuple[int, int], analysis: Analysis, scale: float) -> Surface:
    """Drawn once, from a bounded number of points, however long the attempt."""
    surface = Surface(size)
    surface.fill(theme.PANEL)
    canvas = Canvas(surface, scale)
    box, moves, optimum = canvas.box, len(analysis.distances) - 1, analysis.distances[0]
    if not _range_of(analysis).lowest:
        canvas.panel(box.inset(12, 9).cut_bottom(1)[0], theme.LINE, radius=0)
    perfect = min(moves, optimum - _range_of(analysis).lowest)
    canvas.line(
        [_point(analysis, box, 0), _point(analysis, box, perfect, optimum - perfect)],
        theme.DIM,
        1.2,
        dash=(3, 5),
    )
    sampled = [*range(0, moves, 1 + moves // _MOST_POINTS), moves]
    canvas.line([_point(analysis, box, count) for count in sampled], theme.GOOD, 3)
    last_x = -1.0 * _SLIP_SPACING
    for slip in analysis.slips:
        x, y = _point(analysis, box, slip.move)
        if x - last_x >= _SLIP_SPACING:
            canvas.dot((x, y), 14 if len(analysis.slips) < 40 else 9, theme.SLIP, theme.PANEL)
            last_x = x
    return surface
