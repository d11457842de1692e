"""Controls that are dragged to choose a number."""

import math
from collections.abc import Callable
from fractions import Fraction

from game.text import tr
from game.ui.controls.control import Control, Look
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Point
from game.ui.tree import Widths

TRACK_MARGIN = 12
"""Room at each end for half of a knob."""
_MOST_STRIDES = 20
_WIDTHS = Widths(least=120, wanted=240)


class Scrubber(Control):
    """A track along which the pointer chooses a number from 0 to `length`. A subclass draws it.

    It counts in fractions, to be exact at both ends of a route whose moves a float could not count.
    """

    is_dragged = True

    def __init__(self, control_id: str, length: int, seek: Callable[[int], None]) -> None:
        super().__init__(control_id)
        self._length = length
        self._seek = seek

    def natural_widths(self, canvas: Canvas) -> Widths:
        return _WIDTHS

    @property
    def track(self) -> Box:
        """The part of the box that the numbers are spread across."""
        return self.box.inset(TRACK_MARGIN, 0)

    def x_of(self, moves: int) -> float:
        """Return where a number lies along the track."""
        if not self._length:
            return self.track.x
        share = moves / self._length
        return self.track.x + self.track.width * share

    def press(self, point: Point) -> None:
        x, _ = point
        share = (Fraction(x) - Fraction(self.track.x)) / Fraction(self.track.width)
        self._seek_within_track(round(share * self._length))

    def drag(self, point: Point) -> None:
        self.press(point)

    def _seek_within_track(self, number: int) -> None:
        self._seek(max(0, min(number, self._length)))


class Slider(Scrubber):
    """A scrubber that is drawn as a rail and a knob. The arrow keys cross it in at most twenty strides."""

    def __init__(
        self, control_id: str, name: str, value: int, length: int, seek: Callable[[int], None]
    ) -> None:
        """The `name` is only spoken."""
        super().__init__(control_id, length, seek)
        self._name = name
        self._value = value

    @property
    def rail(self) -> Box:
        """The thin bar that the knob slides along."""
        return self.track.at_most(self.track.width, 6)

    def spoken(self) -> list[str]:
        return [self._name, tr("{n} of {most}", n=self._value, most=self._length)]

    def handle_command(self, command: Command) -> bool:
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        direction = 1 if command is Command.RIGHT else -1
        stride = math.ceil(Fraction(self._length, _MOST_STRIDES))
        self._seek_within_track(self._value + direction * stride)
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        rail = self.rail
        x = self.x_of(self._value)
        _, y = rail.center
        filled_share = (x - rail.x) / rail.width
        canvas.bar(rail, filled_share, canvas.theme.accent)
        knob_size = 21 if look.hovered is None else 24
        knob_color = canvas.theme.accent if look.pressed else canvas.theme.text
        canvas.dot((x, y), knob_size, knob_color)
