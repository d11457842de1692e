"""The replay's timeline, with a mark for each move of the largest disks."""

from collections.abc import Callable, Sequence

from game.play.replay import Replay
from game.solver.plan import DiskMove
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.control import Look
from game.ui.controls.scrubber import Scrubber
from game.ui.keys import Command
from game.ui.theme import Color

MOST_MARKS = 64
_STRIDES = 20


class Timeline(Scrubber):
    def __init__(
        self,
        box: Box,
        replay: Replay,
        marks: Sequence[DiskMove],
        palette: tuple[Color, ...],
        seek: Callable[[int], None],
    ) -> None:
        super().__init__("Timeline", box, replay.route.length, seek)
        self._moves_made = replay.moves_made
        self._marks = marks
        self._palette = palette

    def obey(self, command: Command) -> bool:
        """With the focus here, the arrows take strides, so that the keyboard can cross a long route too."""
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        stride = max(1, self._length // _STRIDES)
        self._seek(self._moves_made + (stride if command is Command.RIGHT else -stride))
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        rail = self.track.cut_bottom(26)[0].at_most(self.track.width, 6)
        canvas.bar(rail, (self.x_of(self._moves_made) - rail.x) / rail.width, theme.GOLD)
        self._draw_marks(canvas, rail.y - 10)
        knob = 24 if look.hovered is not None else 21
        canvas.dot(
            (self.x_of(self._moves_made), rail.center[1]), knob, theme.GOLD if look.pressed else theme.TEXT
        )

    def _draw_marks(self, canvas: Canvas, floor: float) -> None:
        disks = [mark.disk for mark in self._marks] or [1]
        smallest, levels = min(disks), max(3, max(disks) - min(disks))
        width = max(2, min(6, self.track.width / len(disks) / 2.4))
        half_a_move = self.track.width / max(1, self._length) / 2
        for mark in self._marks:
            height = width + (floor - self.box.y - width) * (mark.disk - smallest) / levels
            color = theme.disk_color(mark.disk, self._palette)
            if mark.number > self._moves_made:
                color = theme.mix(color, theme.DUSK, 0.58)
            x = self.x_of(mark.number) - half_a_move
            canvas.panel(Box(x - width / 2, floor - height, width, height), color, radius=width)
