"""The replay's timeline, with a mark for each move of the largest disks."""

from collections.abc import Callable, Sequence

from game.play.replay import Replay
from game.solver.plan import DiskMove
from game.ui.controls import Look, Slider
from game.ui.controls.scrubber import TRACK_MARGIN
from game.ui.drawing import Box, Canvas, Color, disk_color, mix

MOST_MARKS = 64


class Timeline(Slider):
    def __init__(
        self,
        replay: Replay,
        marks: Sequence[DiskMove],
        palette: tuple[Color, ...],
        seek: Callable[[int], None],
    ) -> None:
        super().__init__("timeline", replay.moves_made, replay.route.length, seek)
        self._marks = tuple(marks)
        self._palette = palette

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self._marks:
            strip = self.box._replace(height=self.rail.y - 10 - self.box.y)
            passed = sum(mark.number <= self._value for mark in self._marks)
            canvas.kept(strip, _draw_marks, self._marks, passed, self._length, self._palette)
        super().draw(canvas, look)


def _draw_marks(
    canvas: Canvas, marks: tuple[DiskMove, ...], passed: int, length: int, palette: tuple[Color, ...]
) -> None:
    """The larger the disk, the taller its mark. Those still to come are faint."""
    track = canvas.box.inset(TRACK_MARGIN, 0)
    disks = [mark.disk for mark in marks]
    smallest, levels = min(disks), max(3, max(disks) - min(disks))
    width = max(2, min(6, track.width / len(marks) / 2.4))
    for index, mark in enumerate(marks):
        height = width + (track.height - width) * (mark.disk - smallest) / levels
        color = mix(disk_color(mark.disk, palette), canvas.theme.ground, 0 if index < passed else 0.58)
        x = track.x + track.width * (mark.number - 0.5) / length
        canvas.panel(Box(x - width / 2, track.bottom - height, width, height), color, radius=width)
