"""The replay's timeline, with a mark for each move of the largest disks."""

from collections.abc import Callable, Sequence

from game.play.replay import Replay
from game.solver.plan import DiskMove
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.control import Look
from game.ui.controls.scrubber import Slider
from game.ui.theme import Color

MOST_MARKS = 64


class Timeline(Slider):
    def __init__(
        self,
        box: Box,
        replay: Replay,
        marks: Sequence[DiskMove],
        palette: tuple[Color, ...],
        seek: Callable[[int], None],
    ) -> None:
        super().__init__("Timeline", box, replay.moves_made, replay.route.length, seek)
        self._marks = marks
        self._palette = palette

    def draw(self, canvas: Canvas, look: Look) -> None:
        self._draw_marks(canvas, self.rail.y - 10)
        super().draw(canvas, look)

    def _draw_marks(self, canvas: Canvas, floor: float) -> None:
        disks = [mark.disk for mark in self._marks] or [1]
        smallest, levels = min(disks), max(3, max(disks) - min(disks))
        width = max(2, min(6, self.track.width / len(disks) / 2.4))
        half_a_move = self.track.width / max(1, self._length) / 2
        for mark in self._marks:
            height = width + (floor - self.box.y - width) * (mark.disk - smallest) / levels
            color = theme.disk_color(mark.disk, self._palette)
            if mark.number > self._value:
                color = theme.mix(color, theme.DUSK, 0.58)
            x = self.x_of(mark.number) - half_a_move
            canvas.panel(Box(x - width / 2, floor - height, width, height), color, radius=width)
