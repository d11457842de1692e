"""A puzzle's board, drawn as its motion has it just now."""

import math
from collections.abc import Callable, Collection

from game.puzzle.position import Peg, Position
from game.ui.board.geometry import Geometry
from game.ui.board.goal import draw_goal, goal_height
from game.ui.board.marks import draw_dust, draw_outline
from game.ui.board.motion import Flight, Motion
from game.ui.board.pieces import Stand, draw_disk, draw_piece, draw_stand, is_turned, resting_box
from game.ui.drawing import (
    BLACK,
    DISK_INK,
    DISKS,
    GILT,
    Box,
    Canvas,
    Color,
    disk_color,
    draw_tick,
    mix,
)

_TALLEST_TILTED = 8


class Board:
    def __init__(
        self, stand: Stand, goal: Position, position: Position, landed: Callable[[range, bool], None]
    ) -> None:
        """`landed` is told the disks, and whether the largest of all has just come home."""
        self.motion = Motion(position, self._land)
        self.palette: tuple[Color, ...] = DISKS
        self.idle_disks: Callable[[Position], Collection[int]] = lambda position: ()
        """Those that need not move again, which a pattern marks with a tick."""
        self._stand, self._goal, self._landed = stand, goal, landed

    def geometry(self, box: Box, pixel: float) -> Geometry:
        return Geometry(
            box.without_bottom(goal_height(self._goal, box)), self._stand.pegs, self._goal.disks, pixel
        )

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        lit: Collection[Peg] = (),
        ringed: Collection[int] = (),
        faint_up_to: int = 0,
    ) -> None:
        """Disks that change pegs many times a second are drawn faint, so that they do not flash."""
        thud, goal, (position, flight) = self.motion.thud, self._goal, self.motion.picture()
        box = box.moved(0, 7 * thud * math.sin(2.5 * math.pi * (1 - thud)))
        geometry, flying = self.geometry(box, canvas.pixel), flight.disks if flight else ()
        boxes = {disk: resting_box(geometry, position, disk) for disk in range(position.disks, 0, -1)}
        if self.motion.gleam:
            _draw_gleam(canvas, boxes[goal.disks], self.motion.gleam)
        draw_stand(canvas, geometry, self._stand, goal.tower_peg, lit)
        if not goal.tower_peg:
            draw_goal(canvas, geometry, goal, goal_height(goal, box))
        ticked = () if goal.tower_peg else self.idle_disks(position)
        for disk, place in boxes.items():
            if disk <= faint_up_to:
                draw_disk(canvas, place, mix(disk_color(disk, self.palette), canvas.theme.ground, 0.5))
            elif disk not in flying:
                draw_piece(canvas, place, disk, is_turned(self._stand, position, disk), self.palette)
                if disk in ticked:
                    _draw_tick(canvas, place)
        if thud:
            draw_dust(canvas, boxes[position.small_tower], thud)
        if flight:
            boxes |= self._draw_flight(canvas, geometry, flight)
        if ringed:
            draw_outline(canvas, [boxes[disk] for disk in ringed], canvas.theme.accent)

    def _draw_flight(self, canvas: Canvas, geometry: Geometry, flight: Flight) -> dict[int, Box]:
        boxes = geometry.flying_boxes(flight)
        bottom, top = boxes[flight.disks[0]], boxes[flight.disks[-1]]
        below = [disk for disk in flight.scene.stack(geometry.peg_at(bottom.center[0])) if disk not in boxes]
        floor = geometry.base.y - geometry.pitch * len(below)
        if bottom.bottom < floor - 2:
            shadow = Box.around((bottom.center[0], floor + 2), bottom.width * 1.2, 14)
            canvas.glow(shadow, BLACK, opacity=0.47)

        turned, edge_on = is_turned(self._stand, flight.scene, flight.disks[0]), 1.0
        if turned is not None:
            # It turns over in the first half of its flight. The scene already has it the new way up.
            angle = math.pi * min(1, flight.progress * 1.6) if flight.arrives else math.pi
            turned, edge_on = turned ^ flight.turned ^ (angle < math.pi / 2), abs(math.cos(angle))

        def draw_disks() -> None:
            for disk, box in boxes.items():
                box = box.at_most(box.width, max(2, box.height * edge_on))
                draw_piece(canvas, box, disk, turned, self.palette)

        if self.motion.tilt and len(boxes) <= _TALLEST_TILTED:
            whole = bottom._replace(y=top.y, height=bottom.bottom - top.y).inset(-2)
            with canvas.turned(whole, self.motion.tilt / len(boxes) ** 0.4):
                draw_disks()
        else:
            draw_disks()
        return boxes

    def _land(self, flight: Flight) -> bool:
        largest = self._goal.disks
        home = flight.disks[0] == largest > 1 and flight.scene.peg_of(largest) == self._goal.peg_of(largest)
        home = home and flight.arrives
        self._landed(flight.disks, home)
        return home


def _draw_gleam(canvas: Canvas, disk: Box, strength: float) -> None:
    glow = Box.around(disk.center, disk.width * 1.7, disk.width * 0.9)
    # It fades in six steps, so that the front end has only six glows to keep.
    canvas.glow(glow, GILT, opacity=0.157 * math.ceil(6 * strength))


def _draw_tick(canvas: Canvas, disk: Box) -> None:
    size = max(3, min(12, disk.height * 0.45))
    if disk.width > 5 * size:
        draw_tick(canvas, (disk.right - size * 1.3, disk.center[1] + size * 0.1), size, DISK_INK)
    else:
        draw_tick(canvas, (disk.right + size, disk.center[1]), size, canvas.theme.good)
