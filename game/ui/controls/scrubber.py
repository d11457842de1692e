"""Controls that are dragged to choose a number."""

from collections.abc import Callable
from fractions import Fraction

from game.ui.controls.control import Control, Look
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Point

TRACK_MARGIN = 12
"""Room at each end for half of a knob."""


class Scrubber(Control):
    """Exact at both ends however long the route: a float could not count its moves."""

    def __init__(self, control_id: str, length: int, seek: Callable[[int], None]) -> None:
        super().__init__(control_id)
        self._length = length
        self._seek = seek

    @property
    def track(self) -> Box:
        return self.box.inset(TRACK_MARGIN, 0)

    def x_of(self, moves: int) -> float:
        return self.track.x + self.track.width * (moves / self._length if self._length else 0)

    def press(self, point: Point) -> None:
        share = (Fraction(point[0]) - Fraction(self.track.x)) / Fraction(self.track.width)
        self._seek(max(0, min(round(share * self._length), self._length)))

    def drag(self, point: Point) -> None:
        self.press(point)


class Slider(Scrubber):
    """A rail and a knob. The arrows cross it in at most twenty strides."""

    def __init__(self, control_id: str, value: int, length: int, seek: Callable[[int], None]) -> None:
        super().__init__(control_id, length, seek)
        self._value = value

    @property
    def rail(self) -> Box:
        return self.track.bottom_part(38).at_most(self.track.width, 6)

    def handle_command(self, command: Command) -> bool:
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        stride = -(-self._length // 20) * (1 if command is Command.RIGHT else -1)
        self._seek(max(0, min(self._value + stride, self._length)))
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        x = self.x_of(self._value)
        canvas.bar(self.rail, (x - self.rail.x) / self.rail.width, canvas.theme.accent)
        size = 21 if look.hovered is None else 24
        canvas.dot((x, self.rail.center[1]), size, canvas.theme.accent if look.pressed else canvas.theme.text)
