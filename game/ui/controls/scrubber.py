"""A control that is dragged to choose a move."""

from collections.abc import Callable
from fractions import Fraction

from game.ui.box import Box, Point
from game.ui.controls.control import Control


class Scrubber(Control):
    """Exact at both ends however long the route: a float could not count its moves."""

    def __init__(self, name: str, box: Box, length: int, seek: Callable[[int], None]) -> None:
        super().__init__(name, box)
        self.track = box.inset(12, 0)
        self._length = length
        self._seek = seek

    def x_of(self, moves: int) -> float:
        return self.track.x + self.track.width * (moves / self._length if self._length else 0)

    def press(self, point: Point) -> None:
        share = (Fraction(point[0]) - Fraction(self.track.x)) / Fraction(self.track.width)
        self._seek(max(0, min(round(share * self._length), self._length)))

    def drag(self, point: Point) -> None:
        self.press(point)
