"""The replay's timeline, with a mark for each move of the largest disks."""

from collections.abc import Callable, Sequence

from game.play.replay.replay import Replay
from game.solver.plan import DiskMove
from game.text import tr
from game.ui.controls import Look
from game.ui.controls.scrubber import TRACK_MARGIN, Slider
from game.ui.drawing import Box, Canvas, Color, Shape, disk_color, mix

MOST_MARKS = 64
_HEIGHT = 62  # the rail is in the middle, level with the buttons beside it
_COMPACT_HEIGHT = 52
_GAP_ABOVE_RAIL = 9
_FEWEST_LEVELS = 3


class Timeline(Slider):
    """A slider through the moves of a replay, with coloured marks above its rail."""

    def __init__(
        self,
        replay: Replay,
        marks: Sequence[DiskMove],
        palette: tuple[Color, ...],
        seek: Callable[[int], None],
    ) -> None:
        super().__init__("timeline", tr("Timeline"), replay.moves_made, replay.route.length, seek)
        self._marks = tuple(marks)
        self._palette = palette

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _HEIGHT if canvas.shape is Shape.REGULAR else _COMPACT_HEIGHT

    def spoken(self) -> list[str]:
        """Leave out the number, which the screen says when there is time for it."""
        return [self._name]

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self._marks:
            strip = self.box.top_part(self.rail.y - _GAP_ABOVE_RAIL - self.box.y)
            passed = sum(1 for mark in self._marks if mark.number <= self._value)
            canvas.kept(strip, _draw_marks, self._marks, passed, self._length, self._palette)
        super().draw(canvas, look)


def _draw_marks(
    canvas: Canvas, marks: tuple[DiskMove, ...], passed: int, length: int, palette: tuple[Color, ...]
) -> None:
    """Draw the marks, taller for a larger disk. All but the first `passed` are faint."""
    track = canvas.box.inset(sides=TRACK_MARGIN, ends=0)
    disks = [mark.disk for mark in marks]
    smallest = min(disks)
    levels = max(_FEWEST_LEVELS, max(disks) - smallest)
    width = max(2, min(6, track.width / len(marks) / 2.4))
    for index, mark in enumerate(marks):
        height = width + (track.height - width) * (mark.disk - smallest) / levels
        color = disk_color(mark.disk, palette)
        if index >= passed:
            color = mix(color, canvas.theme.ground, 0.58)
        x = track.x + track.width * (mark.number - 0.5) / length
        canvas.panel(Box(x - width / 2, track.bottom - height, width, height), color, radius=width)
