"""The board as the pointer meets it: a peg's whole column is its target."""

from collections.abc import Callable, Hashable

from game.puzzle.position import Peg, Step
from game.text import tr
from game.ui.board.geometry import Geometry
from game.ui.board.hand import Hand
from game.ui.board.marks import (
    boxes_of,
    draw_ghosts,
    draw_outline,
    draw_tag,
    landing_boxes,
    tag_beside,
    tag_box,
)
from game.ui.board.motion import top_disks
from game.ui.controls import Control, Look
from game.ui.drawing import Box, Canvas, Point

_THINNEST_AIMED_AT = 14
"""A tower of thinner disks gets a handle, since the pointer cannot pick out one of them."""
_HANDLE_LIFT = 22


class Columns(Control):
    """The control that passes the pointer on to the hand, and marks what a click would do."""

    focusable = False
    holds_disk = True

    def __init__(self, area: Box, geometry: Geometry, hand: Hand, price: Callable[[list[Step]], str]) -> None:
        """Cover `area`. Given some carries, `price` says how many moves one of them would count."""
        super().__init__("board", area)
        self._geometry = geometry
        self._hand = hand
        self._price = price
        self._position = hand.motion.position
        # Only the smallest disks can be carried, so the tower is always under disk 1.
        self._tower_peg = self._position.peg_of(1)
        self._tower_disks = hand.most_from(self._tower_peg)

    def part_at(self, point: Point) -> Hashable:
        """Return the peg and the number of disks that a click would lift, or only the peg if any are held."""
        peg = self._geometry.peg_under(point)
        if self._hand.source:
            return peg
        if not self._position.top(peg):
            return None
        return peg, self._count_at(peg, point)

    def press(self, point: Point) -> None:
        peg = self._geometry.peg_under(point)
        self._hand.press(peg, self._count_at(peg, point), point)

    def drag(self, point: Point) -> None:
        self._hand.drag(point, self._geometry)

    def release(self, point: Point) -> None:
        self.drag(point)
        # A disk carried high is still over its peg, so a drop counts all the way up to the window's edge.
        drop_area = self.box._replace(y=0, height=self.box.bottom)
        if drop_area.contains(point):
            self._hand.release(self._geometry.peg_under(point))
        else:
            self._hand.release(None)

    def draw(self, canvas: Canvas, look: Look) -> None:
        steps = self._hand.steps(self._hand.source, self._hand.count)
        aimed_steps = [step for step in steps if step.target == look.hovered]
        for step in aimed_steps:
            draw_ghosts(canvas, landing_boxes(self._geometry, self._position, step), canvas.theme.good)

        _, flight = self._hand.motion.picture()
        if flight:
            boxes = list(self._geometry.flying_boxes(flight).values())
            self._draw_price(canvas, boxes, aimed_steps if aimed_steps else steps)
            return
        if isinstance(look.hovered, tuple):
            peg, count = look.hovered
            self._draw_hovered_disks(canvas, peg, count)
        self._draw_handle(canvas, look)

    def _draw_hovered_disks(self, canvas: Canvas, peg: Peg, count: int) -> None:
        """Mark the disks that a click would lift."""
        boxes = boxes_of(self._geometry, self._position, top_disks(self._position, peg, count))
        if self._tower_disks > 1:
            draw_outline(canvas, boxes, canvas.theme.accent)
        self._draw_price(canvas, boxes, self._hand.steps(peg, count))

    def _draw_price(self, canvas: Canvas, boxes: list[Box], steps: list[Step]) -> None:
        """Tag a tower with what carrying it would count. A single disk gets no tag."""
        if not steps or not steps[0].is_carry:
            return
        price = self._price(steps)
        middle_disk = boxes[len(boxes) // 2]
        draw_tag(canvas, tag_beside(self._geometry, middle_disk, price), price, canvas.theme.accent)

    def _draw_handle(self, canvas: Canvas, look: Look) -> None:
        handle = self._handle_box()
        if handle:
            hovered = look.hovered == (self._tower_peg, self._tower_disks)
            draw_tag(canvas, handle, self._handle_label, canvas.theme.accent, filled=hovered)

    @property
    def _handle_label(self) -> str:
        return tr("↑ Carry {n}", n=self._tower_disks)

    def _handle_box(self) -> Box | None:
        """Return the place of the tag that lifts a whole tower, or None if none is needed."""
        if self._tower_disks == 1 or self._geometry.pitch >= _THINNEST_AIMED_AT:
            return None
        (top,) = boxes_of(self._geometry, self._position, [1])
        x, _ = top.center
        return tag_box(self._handle_label, (x, top.y - _HANDLE_LIFT)).inset(-6, -4)

    def _count_at(self, peg: Peg, point: Point) -> int:
        """Return how many disks a click lifts. As in solitaire, a disk of a tower brings all above it."""
        if peg != self._tower_peg:
            return 1
        top_down = boxes_of(self._geometry, self._position, range(1, self._tower_disks + 1))
        handle = self._handle_box()
        if handle:
            top = top_down[0]
            bottom = top_down[-1]
            tower = bottom._replace(y=top.y, height=bottom.bottom - top.y)
            if handle.inset(-8).contains(point) or tower.inset(-8, -2).contains(point):
                return self._tower_disks
            return 1
        for count, box in enumerate(top_down, start=1):
            if box.inset(0, -1).contains(point):
                return count
        return 1
