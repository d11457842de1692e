"""A puzzle's board, drawn as its motion has it just now."""

import math
from collections.abc import Callable, Collection

from game.puzzle.position import Peg, Position
from game.text import tr
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_dust, draw_outline
from game.ui.board.motion import Motion
from game.ui.board.pieces import Stand, draw_disk, draw_stand, resting_box
from game.ui.drawing import DISK_INK, DISKS, Box, Canvas, Color, disk_color, draw_tick, mix, styles

_GOAL_PITCH = 17
_GOAL_PADDING = 7


class Board:
    def __init__(
        self, stand: Stand, goal: Position, position: Position, landed: Callable[[range], None]
    ) -> None:
        self.motion = Motion(position, landed)
        self.palette: tuple[Color, ...] = DISKS
        self.idle_disks: Callable[[Position], Collection[int]] = lambda position: ()
        """Those that need not move again, which a pattern marks with a tick."""
        self._stand = stand
        self._goal = goal

    def geometry(self, box: Box, pixel: float) -> Geometry:
        return Geometry(box.cut_bottom(self._goal_height(box))[1], self._stand.pegs, self._goal.disks, pixel)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        lit: Collection[Peg] = (),
        ringed: Collection[int] = (),
        faint_up_to: int = 0,
    ) -> None:
        """Disks that change pegs many times a second are drawn faint, so that they do not flash."""
        thud = self.motion.thud
        box = box.moved(0, 7 * thud * math.sin(2.5 * math.pi * (1 - thud)))
        geometry, goal = self.geometry(box, canvas.pixel), self._goal
        draw_stand(canvas, geometry, self._stand, goal.tower_peg, lit)
        position, flight = self.motion.picture()
        boxes = {disk: resting_box(geometry, position, disk) for disk in range(position.disks, 0, -1)}
        if flight:
            boxes = {disk: box for disk, box in boxes.items() if disk not in flight.disks}
            boxes |= geometry.flying_boxes(flight)
        placed = () if goal.tower_peg else self.idle_disks(position)
        for disk, place in boxes.items():
            color = disk_color(disk, self.palette)
            if disk <= faint_up_to:
                draw_disk(canvas, place, mix(color, canvas.theme.horizon, 0.5))
                continue
            draw_disk(canvas, place, color, disk)
            if disk in placed and not (flight and disk in flight.disks):
                _mark_in_place(canvas, place)
        if ringed:
            draw_outline(canvas, [boxes[disk] for disk in ringed], canvas.theme.accent)
        if thud:
            draw_dust(canvas, boxes[position.stack(position.peg_of(1))[-position.small_tower]], thud)
        if not goal.tower_peg:
            self._draw_goal(canvas, geometry, self._goal_height(box))

    def _goal_height(self, box: Box) -> float:
        if self._goal.tower_peg:
            return 0
        return min(box.height * 0.3, max(2, self._tallest_goal) * _GOAL_PITCH + 2 * _GOAL_PADDING + 8)

    @property
    def _tallest_goal(self) -> int:
        return max(map(self._goal.letters.count, self._stand.pegs))

    def _draw_goal(self, canvas: Canvas, geometry: Geometry, height: float) -> None:
        """Under each peg, the stack that belongs on it."""
        strip = Box(geometry.base.x, geometry.base.bottom + 8, geometry.base.width, height - 8)
        canvas.panel(strip, canvas.theme.well, mix(canvas.theme.accent, canvas.theme.well, 0.65), radius=11)
        # In narrow columns only the gap between two stacks has room for the word.
        label_x = strip.x + (30 if geometry.column > 220 else geometry.column)
        canvas.text(
            tr("GOAL"),
            styles.OVERLINE.colored(canvas.theme.accent),
            Box.around((label_x, strip.y + 13), 40, 16),
            "center",
        )
        pitch = min(_GOAL_PITCH, (strip.height - 2 * _GOAL_PADDING) / self._tallest_goal)
        for peg in geometry.pegs:
            for level, disk in enumerate(self._goal.stack(peg)):
                center = geometry.peg_x(peg), strip.bottom - _GOAL_PADDING - pitch * (level + 0.5)
                width = geometry.disk_box(disk, center).width * 0.55
                draw_disk(canvas, Box.around(center, width, pitch * 0.94), disk_color(disk), disk)


def _mark_in_place(canvas: Canvas, disk: Box) -> None:
    size = max(3, min(12, disk.height * 0.45))
    if disk.width > 5 * size:
        draw_tick(canvas, (disk.right - size * 1.3, disk.center[1] + size * 0.1), size, DISK_INK)
    else:
        draw_tick(canvas, (disk.right + size, disk.center[1]), size, canvas.theme.good)
