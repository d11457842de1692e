"""The editor's board, on which any disk may be put on any peg."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.puzzle.position import Peg, Position
from game.text import tr
from game.ui.board.base import draw_stand
from game.ui.board.disks import Stand, draw_numbered_disk, resting_boxes
from game.ui.board.hand import DRAG_THRESHOLD
from game.ui.board.look import DiskFace
from game.ui.board.marks import draw_outline
from game.ui.controls import PEG_COMMANDS, TOWER_COMMANDS, Command, Control, Look
from game.ui.drawing import Box, Canvas, Point


@dataclass
class Selection:
    """What the player has hold of on one board. It outlives the control, which is made afresh."""

    disk: int | None = None
    pressed_at: Point | None = None
    carried_to: Point | None = None
    """Where the disk has been dragged, or None if it was only clicked."""
    key_disk: int = 1
    """The disk that the keys move."""

    def let_go(self) -> None:
        """Forget the disk that the pointer chose. The keys keep theirs."""
        self.disk = None
        self.pressed_at = None
        self.carried_to = None


class Arranger(Control):
    """A board for setting up a position, with no rules to obey.

    Drag a disk, or click it and then a peg. Up and Down choose a disk; Left, Right and numbers move it.
    """

    is_dragged = True
    holds_disk = True
    stretches = True

    def __init__(
        self,
        control_id: str,
        name: str,
        stand: Stand,
        position: Position,
        grip: Selection,
        change: Callable[[Position], None],
    ) -> None:
        """Show `position`, and give `change` each new position that the player makes from it.

        The `name` is only spoken.
        """
        super().__init__(control_id)
        self._name = name
        self._stand = stand
        self._position = position
        self._grip = grip
        self._change = change
        self._key_disk = min(grip.key_disk, position.disks)

    def arrange(self, canvas: Canvas) -> None:
        sinking = self._stand.sinking(self._position)
        self._geometry = self._stand.geometry(self.box, self._position.disks, canvas.pixel, sinking)

    def spoken(self) -> list[str]:
        disk = self._key_disk
        return [
            self._name,
            tr("Disk {disk} is on {peg}.", disk=disk, peg=self._position.peg_of(disk)),
            tr("Up and Down choose a disk. Left and Right move it."),
        ]

    def part_at(self, point: Point) -> Hashable:
        """Return the disk that a click would take or, once one is held, the peg that it would go to."""
        if self._grip.disk:
            return self._geometry.peg_under(point)
        return self._disk_at(point)

    def press(self, point: Point) -> None:
        grip = self._grip
        peg = self._geometry.peg_under(point)
        if grip.disk and peg != self._position.peg_of(grip.disk):
            self._put(grip.disk, peg)
        else:
            grip.disk = self._disk_at(point)
            grip.pressed_at = point

    def drag(self, point: Point) -> None:
        grip = self._grip
        if not grip.disk or not grip.pressed_at:
            return
        if grip.carried_to or math.dist(point, grip.pressed_at) > DRAG_THRESHOLD:
            grip.carried_to = point

    def release(self, point: Point) -> None:
        self.drag(point)
        disk = self._grip.disk
        if not disk or not self._grip.carried_to:
            return
        if self.box.contains(point):
            self._put(disk, self._geometry.peg_under(point))
        else:
            self._put(disk, self._position.peg_of(disk))

    def handle_command(self, command: Command) -> bool:
        if command is Command.UP:
            return self._choose_key_disk(self._key_disk - 1)
        if command is Command.DOWN:
            return self._choose_key_disk(self._key_disk + 1)
        column = self._column_for(command)
        if column is None:
            return False
        pegs = self._stand.pegs
        if 0 <= column < len(pegs):
            self._put(self._key_disk, pegs[column])
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        lit_pegs = []
        if isinstance(look.hovered, str):
            lit_pegs.append(look.hovered)
        draw_stand(canvas, self._geometry, self._stand, self._position, goal=None, lit=lit_pegs)

        boxes = self._disk_boxes()
        for disk, box in boxes.items():
            draw_numbered_disk(canvas, box, self._stand, DiskFace(self._position, disk))

        if self._grip.disk:
            draw_outline(canvas, [boxes[self._grip.disk]], canvas.theme.accent)
        elif look.focused:
            draw_outline(canvas, [boxes[self._key_disk]], canvas.theme.accent)
        elif isinstance(look.hovered, int):
            draw_outline(canvas, [boxes[look.hovered]], canvas.theme.secondary)

    def _disk_boxes(self) -> dict[int, Box]:
        """Return each disk's box, in the order of drawing."""
        grip = self._grip
        boxes = resting_boxes(self._geometry, self._position)
        if grip.disk and grip.carried_to:
            # A dragged disk goes last, so that it is drawn over the others.
            del boxes[grip.disk]
            boxes[grip.disk] = self._geometry.disk_box(grip.disk, grip.carried_to)
        return boxes

    def _choose_key_disk(self, disk: int) -> bool:
        """Give the keys a disk, and return whether there is such a disk."""
        if not 1 <= disk <= self._position.disks:
            return False
        self._grip.key_disk = disk
        return True

    def _column_for(self, command: Command) -> int | None:
        """Return the column to which a key sends its disk, if any. It may be off the board."""
        here = self._stand.pegs.index(self._position.peg_of(self._key_disk))
        if command is Command.LEFT:
            return here - 1
        if command is Command.RIGHT:
            return here + 1
        if command in PEG_COMMANDS:
            return PEG_COMMANDS.index(command)
        if command in TOWER_COMMANDS:
            return TOWER_COMMANDS.index(command)
        return None

    def _disk_at(self, point: Point) -> int | None:
        """Return the nearest disk in the column under a point, or None if its peg is empty."""
        peg = self._geometry.peg_under(point)
        stack = self._position.stack(peg)
        if not stack:
            return None
        _, y = point
        level = int((self._geometry.floor(peg) - y) / self._geometry.pitch)
        return stack[max(0, min(level, len(stack) - 1))]

    def _put(self, disk: int, peg: Peg) -> None:
        self._grip.let_go()
        self._change(self._position.with_disk(disk, peg))
