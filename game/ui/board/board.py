"""A puzzle's board, drawn as its motion has it just now."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.play.settings import ANIMATION_SPEEDS
from game.puzzle import Position, Puzzle
from game.puzzle.position import Peg
from game.ui import theme
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_ring
from game.ui.board.motion import Motion
from game.ui.board.pieces import draw_disk, draw_stand, resting_box
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.symbols import draw_tick
from game.ui.theme import Color

if TYPE_CHECKING:
    from game.ui.app import App

_GOAL_PITCH = 17
_GOAL_PADDING = 7


class Board:
    def __init__(
        self, app: App, puzzle: Puzzle, position: Position, palette: tuple[Color, ...] = theme.DISKS
    ) -> None:
        self.motion = Motion(position, lambda disk: app.speaker.land(disk, puzzle.disks))
        self.palette = palette
        self._app = app
        self._puzzle = puzzle

    def update(self, seconds: float) -> None:
        if self.motion.busy:
            settings = self._app.settings
            self.motion.advance(
                1e9 if settings.reduced_motion else seconds * ANIMATION_SPEEDS[settings.animation]
            )
            self._app.redraw()

    def geometry(self, box: Box) -> Geometry:
        room = box.cut_bottom(self._goal_height(box))[1]
        return Geometry(room, self._puzzle.rules.pegs, self._puzzle.disks, self._app.pixel)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        lit: Collection[Peg] = (),
        ringed: int | None = None,
        faint_up_to: int = 0,
    ) -> None:
        """Disks that change pegs many times a second are drawn faint, so that they do not flash."""
        geometry, goal = self.geometry(box), self._puzzle.goal
        draw_stand(canvas, geometry, self._puzzle.rules, goal.tower_peg, lit)
        position, flight = self.motion.picture()
        boxes = {disk: resting_box(geometry, position, disk) for disk in range(position.disks, 0, -1)}
        if flight:
            del boxes[flight.disk]
            boxes[flight.disk] = geometry.flying_box(flight)
        placed = set() if goal.tower_peg else position.in_place(goal)
        for disk, place in boxes.items():
            color = theme.disk_color(disk, self.palette)
            if disk <= faint_up_to:
                draw_disk(canvas, place, theme.mix(color, theme.DUSK, 0.5))
                continue
            draw_disk(canvas, place, color, disk)
            if disk in placed and not (flight and flight.disk == disk):
                _mark_in_place(canvas, place)
        if ringed:
            draw_ring(canvas, boxes[ringed])
        if not goal.tower_peg:
            self._draw_goal(canvas, geometry, self._goal_height(box))

    def _goal_height(self, box: Box) -> float:
        if self._puzzle.goal.tower_peg:
            return 0
        return min(box.height * 0.3, max(2, self._tallest_goal) * _GOAL_PITCH + 2 * _GOAL_PADDING + 8)

    @property
    def _tallest_goal(self) -> int:
        return max(map(self._puzzle.goal.letters.count, self._puzzle.rules.pegs))

    def _draw_goal(self, canvas: Canvas, geometry: Geometry, height: float) -> None:
        """Under each peg, the stack that belongs on it."""
        strip = Box(geometry.base.x, geometry.base.bottom + 8, geometry.base.width, height - 8)
        canvas.panel(strip, theme.WELL, theme.mix(theme.GOLD, theme.WELL, 0.65), radius=11)
        # In narrow columns only the gap between two stacks has room for the word.
        label_x = strip.x + (30 if geometry.column > 220 else geometry.column)
        canvas.text(
            "GOAL", theme.OVERLINE.colored(theme.GOLD), Box.around((label_x, strip.y + 13), 40, 16), "center"
        )
        pitch = min(_GOAL_PITCH, (strip.height - 2 * _GOAL_PADDING) / self._tallest_goal)
        for peg in geometry.pegs:
            for level, disk in enumerate(self._puzzle.goal.stack(peg)):
                center = geometry.peg_x(peg), strip.bottom - _GOAL_PADDING - pitch * (level + 0.5)
                width = geometry.disk_box(disk, center).width * 0.55
                draw_disk(
                    canvas,
                    Box.around(center, width, pitch * 0.94),
                    theme.disk_color(disk, self.palette),
                    disk,
                )


def _mark_in_place(canvas: Canvas, disk: Box) -> None:
    size = max(3, min(12, disk.height * 0.45))
    if disk.width > 5 * size:
        draw_tick(canvas, (disk.right - size * 1.3, disk.center[1] + size * 0.1), size, theme.INK)
    else:
        draw_tick(canvas, (disk.right + size, disk.center[1]), size, theme.GOOD)
