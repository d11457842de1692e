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


class Columns(Control):
    focusable = False
    holds_disk = True

    def __init__(self, area: Box, geometry: Geometry, hand: Hand, price: Callable[[list[Step]], str]) -> None:
        """`price` says what one of some carries would count."""
        super().__init__("board", area)
        self._geometry, self._hand, self._price = geometry, hand, price
        self._position = hand.motion.position
        self._tower_peg = self._position.peg_of(1)
        self._most = hand.most_from(self._tower_peg)

    def part_at(self, point: Point) -> Hashable:
        peg = self._geometry.peg_at(point[0])
        if self._hand.source:
            return peg
        return (peg, self._count_at(peg, point)) if self._position.top(peg) else None

    def press(self, point: Point) -> None:
        peg = self._geometry.peg_at(point[0])
        self._hand.press(peg, self._count_at(peg, point), point)

    def drag(self, point: Point) -> None:
        self._hand.drag(point, self._geometry)

    def release(self, point: Point) -> None:
        self.drag(point)
        # A disk carried high is still over its peg, so a drop counts all the way up to the window's edge.
        over_board = self.box._replace(y=0, height=self.box.bottom).contains(point)
        self._hand.release(self._geometry.peg_at(point[0]) if over_board else None)

    def draw(self, canvas: Canvas, look: Look) -> None:
        hand, geometry, accent = self._hand, self._geometry, canvas.theme.accent
        steps = hand.steps(hand.source, hand.count)
        aimed = [step for step in steps if step.target == look.hovered]
        for step in aimed:
            draw_ghosts(canvas, landing_boxes(geometry, self._position, step), canvas.theme.good)
        flight = hand.motion.picture()[1]
        if flight:
            boxes, steps = list(geometry.flying_boxes(flight).values()), aimed or steps
        elif isinstance(look.hovered, tuple):
            boxes, steps = (
                boxes_of(geometry, self._position, top_disks(self._position, *look.hovered)),
                hand.steps(*look.hovered),
            )
            if self._most > 1:
                draw_outline(canvas, boxes, accent)
        if steps and steps[0].is_carry:
            price = self._price(steps)
            draw_tag(canvas, tag_beside(geometry, boxes[len(boxes) // 2], price), price, accent)
        if not flight and (handle := self._handle()):
            draw_tag(
                canvas, handle, self._handle_label, accent, look.hovered == (self._tower_peg, self._most)
            )

    @property
    def _handle_label(self) -> str:
        return tr("↑ Carry {n}", n=self._most)

    def _handle(self) -> Box | None:
        """Over a tower whose disks are too thin to aim at."""
        geometry = self._geometry
        if self._most == 1 or geometry.pitch >= _THINNEST_AIMED_AT:
            return None
        (top,) = boxes_of(geometry, self._position, [1])
        return tag_box(self._handle_label, (top.center[0], top.y - 22)).inset(-6, -4)

    def _count_at(self, peg: Peg, point: Point) -> int:
        """As in solitaire, a disk of a built tower brings all above it."""
        if peg != self._tower_peg:
            return 1
        tower = boxes_of(self._geometry, self._position, range(1, self._most + 1))
        if handle := self._handle():
            body = tower[-1]._replace(y=tower[0].y, height=tower[-1].bottom - tower[0].y).inset(-8, -2)
            return self._most if handle.inset(-8).contains(point) or body.contains(point) else 1
        return next((count for count, box in enumerate(tower, 1) if box.inset(0, -1).contains(point)), 1)
