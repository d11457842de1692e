"""The editor's board, on which any disk may be put on any peg."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.puzzle.position import Position
from game.ui.board.geometry import Geometry
from game.ui.board.hand import DRAG_THRESHOLD
from game.ui.board.marks import draw_outline
from game.ui.board.pieces import Stand, draw_piece, draw_stand, resting_box
from game.ui.controls import PEG_COMMANDS, TOWER_COMMANDS, Command, Control, Look
from game.ui.drawing import Canvas, Point


@dataclass
class Grip:
    """What one board's user has hold of. It outlives the control."""

    disk: int | None = None
    pressed_at: Point | None = None
    carried_to: Point | None = None
    key_disk: int = 1

    def let_go(self) -> None:
        self.disk = self.pressed_at = self.carried_to = None


class Arranger(Control):
    """Drag a disk, or click it and then a peg. Up and Down choose a disk; Left, Right and numbers move it."""

    holds_disk = True

    def __init__(
        self,
        control_id: str,
        geometry: Geometry,
        stand: Stand,
        position: Position,
        grip: Grip,
        arrange: Callable[[Position], None],
    ) -> None:
        super().__init__(control_id, geometry.box)
        self._geometry = geometry
        self._stand = stand
        self._position = position
        self._grip = grip
        self._arrange = arrange
        self._key_disk = min(grip.key_disk, position.disks)

    def part_at(self, point: Point) -> Hashable:
        return self._geometry.peg_at(point[0]) if self._grip.disk else self._disk_at(point)

    def press(self, point: Point) -> None:
        grip, peg = self._grip, self._geometry.peg_at(point[0])
        if grip.disk and peg != self._position.peg_of(grip.disk):
            self._put(grip.disk, peg)
        else:
            grip.disk, grip.pressed_at = self._disk_at(point), point

    def drag(self, point: Point) -> None:
        grip = self._grip
        if (
            grip.disk
            and grip.pressed_at
            and (grip.carried_to or math.dist(point, grip.pressed_at) > DRAG_THRESHOLD)
        ):
            grip.carried_to = point

    def release(self, point: Point) -> None:
        self.drag(point)
        grip = self._grip
        if grip.disk and grip.carried_to:
            over_board = self.box.contains(point)
            self._put(
                grip.disk, self._geometry.peg_at(point[0]) if over_board else self._position.peg_of(grip.disk)
            )

    def handle_command(self, command: Command) -> bool:
        disk, pegs = self._key_disk, self._stand.pegs
        here = pegs.index(self._position.peg_of(disk))
        columns = {Command.LEFT: here - 1, Command.RIGHT: here + 1} | {
            key: n for keys in (PEG_COMMANDS, TOWER_COMMANDS) for n, key in enumerate(keys)
        }
        disks = {Command.UP: disk - 1, Command.DOWN: disk + 1}
        if command in columns:
            if 0 <= columns[command] < len(pegs):
                self._put(disk, pegs[columns[command]])
        elif 1 <= disks.get(command, 0) <= self._position.disks:
            self._grip.key_disk = disks[command]
        else:
            return False
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        grip, geometry = self._grip, self._geometry
        draw_stand(
            canvas, geometry, self._stand, None, [look.hovered] if isinstance(look.hovered, str) else []
        )
        boxes = {
            disk: resting_box(geometry, self._position, disk) for disk in range(self._position.disks, 0, -1)
        }
        if grip.disk and grip.carried_to:
            del boxes[grip.disk]
            boxes[grip.disk] = geometry.disk_box(grip.disk, grip.carried_to)
        for disk, box in boxes.items():
            draw_piece(canvas, box, disk, self._stand.look_of(self._position, disk))
        if ringed := grip.disk or (self._key_disk if look.focused else look.hovered):
            assert isinstance(ringed, int)
            draw_outline(
                canvas,
                [boxes[ringed]],
                canvas.theme.accent if grip.disk or look.focused else canvas.theme.secondary,
            )

    def _disk_at(self, point: Point) -> int | None:
        stack = self._position.stack(self._geometry.peg_at(point[0]))
        level = int((self._geometry.base.y - point[1]) / self._geometry.pitch)
        return stack[max(0, min(level, len(stack) - 1))] if stack else None

    def _put(self, disk: int, peg: str) -> None:
        self._grip.let_go()
        self._arrange(self._position.with_disk(disk, peg))
