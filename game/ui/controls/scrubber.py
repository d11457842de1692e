"""Controls that are dragged to choose a number."""

from collections.abc import Callable
from fractions import Fraction

from game.ui import theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.controls.control import Control, Look
from game.ui.keys import Command

TRACK_MARGIN = 12
"""Room at each end for half of a knob."""


class Scrubber(Control):
    """Exact at both ends however long the route: a float could not count its moves."""

    def __init__(self, name: str, box: Box, length: int, seek: Callable[[int], None]) -> None:
        super().__init__(name, box)
        self.track = box.inset(TRACK_MARGIN, 0)
        self._length = length
        self._seek = seek

    def x_of(self, moves: int) -> float:
        return self.track.x + self.track.width * (moves / self._length if self._length else 0)

    def press(self, point: Point) -> None:
        share = (Fraction(point[0]) - Fraction(self.track.x)) / Fraction(self.track.width)
        self._seek(max(0, min(round(share * self._length), self._length)))

    def drag(self, point: Point) -> None:
        self.press(point)


class Slider(Scrubber):
    """A rail and a knob. The arrows cross it in at most twenty strides."""

    def __init__(self, name: str, box: Box, value: int, length: int, seek: Callable[[int], None]) -> None:
        super().__init__(name, box, length, seek)
        self.rail = self.track.cut_bottom(26)[0].at_most(self.track.width, 6)
        self._value = value

    def handle_command(self, command: Command) -> bool:
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        stride = -(-self._length // 20) * (1 if command is Command.RIGHT else -1)
        self._seek(max(0, min(self._value + stride, self._length)))
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        x = self.x_of(self._value)
        canvas.bar(self.rail, (x - self.rail.x) / self.rail.width, theme.GOLD)
        size = 21 if look.hovered is None else 24
        canvas.dot((x, self.rail.center[1]), size, theme.GOLD if look.pressed else theme.TEXT)
