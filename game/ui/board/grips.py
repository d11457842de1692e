"""Where the pointer can take hold of a stack: by a disk, by a tower's handle, or anywhere in its column."""

from typing import NamedTuple

from game.puzzle.position import Peg, Position
from game.text import tr
from game.ui.board.geometry import Geometry
from game.ui.board.marks import TAG_HEIGHT, boxes_of, tag_box
from game.ui.drawing import Box, Point

_THINNEST_AIMED_AT = 16
_MOST_DISKS_AIMED_AT = 16
"""More disks count as thin in any window, so that a tall puzzle is handled alike at every size."""
_TOUCH_SIZE = 44
_HANDLE_GAP = 8
_HANDLE_LIFT = 30
"""How far over its tower the handle hangs if it has room, so that a press just above a disk misses it."""
_HANDLE_OVER_PEG = 4
"""How far the handle may rise over its peg's tip. The room above belongs to hints and lessons."""
_REACH_BESIDE_DISK = 8


class Grip(NamedTuple):
    """What a press takes hold of."""

    peg: Peg
    disks: int = 1
    """How many disks a drag asks for, from the top down. They may be more than can be carried."""
    whole_tower: bool = False
    """Whether even a click lifts them all, as it does on the handle or with Shift."""


class Grips:
    """The places to take hold of in one position."""

    def __init__(self, geometry: Geometry, position: Position, tower_disks: int, by_finger: bool) -> None:
        """`tower_disks` is the size of the largest tower that can be carried, or 1 if none can."""
        self._geometry = geometry
        self._position = position
        self._by_finger = by_finger
        # Only the smallest disks can be carried, so the tower is always under disk 1.
        self.tower = Grip(position.peg_of(1), tower_disks, whole_tower=True)

    @property
    def has_tower(self) -> bool:
        """Whether a tower can be carried."""
        return self.tower.disks > 1

    @property
    def handle_label(self) -> str:
        """The words on the handle."""
        return tr("↑ Carry {n}", n=self.tower.disks)

    def at(self, point: Point, shift: bool = False) -> Grip:
        """Return what a press takes hold of. As in solitaire, a dragged disk brings all above it."""
        peg = self._geometry.peg_under(point)
        if self.has_tower and peg == self.tower.peg:
            if shift or self.handle_target().contains(point):
                return self.tower
            if self._disks_are_thin and self._tower_box().contains(point):
                return Grip(peg, self.tower.disks)
        return Grip(peg, self._depth_at(peg, point))

    def handle(self) -> Box:
        """Return where the handle is drawn: over the tower, or by its top if the peg is nearly full."""
        geometry = self._geometry
        (top_disk,) = boxes_of(geometry, self._position, [1])
        handle = tag_box(self.handle_label, top_disk.center)
        highest = geometry.peg_top - _HANDLE_OVER_PEG
        y = max(highest, top_disk.y - _HANDLE_LIFT - TAG_HEIGHT)
        if y + TAG_HEIGHT + _HANDLE_GAP <= top_disk.y:
            return handle._replace(y=y)
        column_left = geometry.peg_x(self.tower.peg) - geometry.column / 2
        x = max(column_left, top_disk.x - _HANDLE_GAP - handle.width)
        return handle._replace(x=x, y=highest)

    def handle_target(self) -> Box:
        """Return where a press takes the handle. For a finger it grows upward, away from the disks."""
        handle = self.handle().inset(-2)
        if not self._by_finger:
            return handle
        return handle._replace(y=handle.bottom - _TOUCH_SIZE, height=_TOUCH_SIZE)

    @property
    def _disks_are_thin(self) -> bool:
        geometry = self._geometry
        return geometry.disks > _MOST_DISKS_AIMED_AT or geometry.pitch < _THINNEST_AIMED_AT

    def _tower_box(self) -> Box:
        top, bottom = boxes_of(self._geometry, self._position, [1, self.tower.disks])
        tower = bottom._replace(y=top.y, height=bottom.bottom - top.y)
        return tower.inset(-_REACH_BESIDE_DISK, -2)

    def _depth_at(self, peg: Peg, point: Point) -> int:
        """Return which disk of a stack is at a point, counting from 1 at the top. Beside them, it is 1."""
        _, y = point
        stack = self._position.stack(peg)
        level = int((self._geometry.floor(peg) - y) // self._geometry.pitch)
        if not 0 <= level < len(stack):
            return 1
        (disk,) = boxes_of(self._geometry, self._position, [stack[level]])
        if not disk.inset(-_REACH_BESIDE_DISK).contains(point):
            return 1
        return len(stack) - level
