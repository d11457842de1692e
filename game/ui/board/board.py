"""A puzzle's board, drawn as its motion has it just now."""

import math
from collections.abc import Callable, Collection, Mapping

from game.puzzle.position import Peg, Position
from game.ui.board.base import draw_stand
from game.ui.board.disks import Stand, draw_disk, draw_numbered_disk, resting_boxes
from game.ui.board.geometry import Geometry
from game.ui.board.goal import draw_goal, without_goal
from game.ui.board.look import DiskFace
from game.ui.board.marks import draw_dust, draw_outline
from game.ui.board.motion import Flight, Motion
from game.ui.drawing import (
    BLACK,
    DISKS,
    GILT,
    Box,
    Canvas,
    Color,
    disk_color,
    mix,
)

_TALLEST_TILTED = 8
_DEEPEST_SHAKE = 7
_FLIP_SPEED = 1.6  # so that a disk has finished turning over well before it lands
_GLEAM_STEPS = 6
_GLEAM_STEP_OPACITY = 0.157


class Board:
    """The stand, the goal and the disks of one puzzle, whether they rest or fly."""

    def __init__(
        self, stand: Stand, goal: Position, position: Position, landed: Callable[[range, bool], None]
    ) -> None:
        """`landed` is told the disks, and whether the largest of all has just come home."""
        self.motion = Motion(position, self._land, stand.sinking)
        self.palette: tuple[Color, ...] = DISKS
        self.shows_keys: Callable[[], bool] = lambda: False
        """Says whether each peg shows the key that chooses it."""
        self.stand = stand
        self._goal = goal
        self._landed = landed

    def geometry(self, box: Box, pixel: float) -> Geometry:
        """Return where the pegs and disks lie in a box, leaving room for the goal."""
        return self.stand.geometry(
            without_goal(self._goal, box), self._goal.disks, pixel, self.motion.swing.sinking
        )

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        lit: Collection[Peg] = (),
        ringed: Collection[int] = (),
        faint_up_to: int = 0,
        goal_cards: bool = True,
        labels: Mapping[int, str] | None = None,
        keyed: bool = True,
    ) -> None:
        """Draw the board, with the `lit` pegs glowing and an outline round the `ringed` disks.

        Disks that change pegs many times a second would flash, so those up to `faint_up_to` are faint.
        Without `goal_cards`, their room stays empty, so that the board does not move.
        A disk that has one of the `labels` shows that in place of its number, if it has the room.
        Unless it is `keyed`, the base shows no keys.
        """
        goal = self._goal
        thud = self.motion.thud
        position, flight = self.motion.picture()
        box = box.moved(right=0, down=_shake(thud))
        geometry = self.geometry(box, canvas.pixel)
        boxes = resting_boxes(geometry, position)

        if self.motion.gleam:
            _draw_gleam(canvas, boxes[goal.disks], self.motion.gleam)
        flying = flight.disks if flight else ()
        draw_stand(
            canvas,
            geometry,
            self.stand,
            self.motion.settled,
            goal.tower_peg,
            lit,
            self.motion.lifted_from,
            keyed and self.shows_keys(),
        )
        if goal_cards and not goal.tower_peg:
            draw_goal(canvas, box, geometry, goal, self.palette)
        self._draw_resting(canvas, position, boxes, flying, faint_up_to, labels or {})
        if thud:
            draw_dust(canvas, boxes[position.small_tower], thud)
        if flight:
            flying_boxes = geometry.flying_boxes(flight)
            _draw_shadow(canvas, geometry, flight, flying_boxes[flight.disks[0]])
            self._draw_flight(canvas, flight, flying_boxes)
            boxes.update(flying_boxes)
        if ringed:
            draw_outline(canvas, [boxes[disk] for disk in ringed], canvas.theme.accent)

    def _draw_resting(
        self,
        canvas: Canvas,
        position: Position,
        boxes: dict[int, Box],
        flying: Collection[int],
        faint_up_to: int,
        labels: Mapping[int, str],
    ) -> None:
        ticked: Collection[int] = ()
        if not self._goal.tower_peg:
            ticked = position.in_place(self._goal)
        for disk, box in boxes.items():
            if disk <= faint_up_to:
                faint_color = mix(disk_color(disk, self.palette), canvas.theme.ground, 0.5)
                draw_disk(canvas, box, faint_color)
            elif disk not in flying:
                face = DiskFace(position, disk, ticked=disk in ticked)
                draw_numbered_disk(canvas, box, self.stand, face, self.palette, labels.get(disk, ""))

    def _draw_flight(self, canvas: Canvas, flight: Flight, boxes: dict[int, Box]) -> None:
        """Draw the disks that are in the air, tilted as one. The taller they are, the less they tilt."""
        if not self.motion.tilt or len(boxes) > _TALLEST_TILTED:
            self._draw_flying_disks(canvas, flight, boxes)
            return
        bottom = boxes[flight.disks[0]]
        top = boxes[flight.disks[-1]]
        tower = Box(bottom.x, top.y, bottom.width, bottom.bottom - top.y)
        degrees = self.motion.tilt / len(boxes) ** 0.4
        with canvas.turned(tower.inset(-2), degrees):
            self._draw_flying_disks(canvas, flight, boxes)

    def _draw_flying_disks(self, canvas: Canvas, flight: Flight, boxes: dict[int, Box]) -> None:
        turned, height_share = _turning_over(flight) if self.stand.disk_painter else (False, 1.0)
        for disk, box in boxes.items():
            seen = box.at_most(box.width, max(2, box.height * height_share))
            draw_numbered_disk(canvas, seen, self.stand, DiskFace(flight.scene, disk, turned), self.palette)

    def _land(self, flight: Flight) -> bool:
        came_home = self._brings_largest_home(flight)
        self._landed(flight.disks, came_home)
        return came_home

    def _brings_largest_home(self, flight: Flight) -> bool:
        """Return whether a flight takes the largest disk to its goal. A puzzle's only disk does not count."""
        largest = self._goal.disks
        if largest == 1 or flight.disks[0] != largest or not flight.arrives:
            return False
        return flight.scene.peg_of(largest) == self._goal.peg_of(largest)


def _shake(thud: float) -> float:
    """Return how far the board is pushed down, in a wave that dies away as `thud` falls from 1 to 0."""
    return _DEEPEST_SHAKE * thud * math.sin(2.5 * math.pi * (1 - thud))


def _turning_over(flight: Flight) -> tuple[bool, float]:
    """Return whether a flying disk is the other way up than in its scene, and how much of it is seen."""
    if flight.starts_turned == flight.ends_turned:
        return flight.ends_turned, 1.0
    angle = math.pi * min(1, flight.progress * _FLIP_SPEED)
    turned = flight.starts_turned if angle < math.pi / 2 else flight.ends_turned
    return turned, abs(math.cos(angle))


def _draw_shadow(canvas: Canvas, geometry: Geometry, flight: Flight, lowest_disk: Box) -> None:
    """Shade the top of the stack that a flight is passing over."""
    x, _ = lowest_disk.center
    stack = flight.scene.stack(geometry.peg_at(x))
    below = [disk for disk in stack if disk not in flight.disks]
    floor = geometry.floor(geometry.peg_at(x)) - geometry.pitch * len(below)
    if lowest_disk.bottom < floor - 2:
        shadow = Box.around((x, floor + 2), width=lowest_disk.width * 1.2, height=14)
        canvas.glow(shadow, BLACK, opacity=0.47)


def _draw_gleam(canvas: Canvas, disk: Box, strength: float) -> None:
    glow = Box.around(disk.center, width=disk.width * 1.7, height=disk.width * 0.9)
    # It fades in steps, so that the front end has only a few glows to keep.
    step = math.ceil(_GLEAM_STEPS * strength)
    canvas.glow(glow, GILT, opacity=_GLEAM_STEP_OPACITY * step)
