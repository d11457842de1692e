"""Picking a disk up and putting it down. Drag, click-click and the number keys share one selection."""

import math
from collections.abc import Callable, Hashable

from game.puzzle.position import Move, Peg
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_ghost, landing_box
from game.ui.board.motion import Motion
from game.ui.controls import Control, Look
from game.ui.drawing import Box, Canvas, Point

DRAG_THRESHOLD = 10


class Hand:
    def __init__(
        self,
        motion: Motion,
        legal: Callable[[], list[Move]],
        lifted: Callable[[Peg], None],
        play: Callable[[Move], None],
    ) -> None:
        """`lifted` is told the peg, even an empty one. `play` is given each move, legal or not."""
        self.source: Peg | None = None
        self.dragging = False
        self.motion = motion
        self._legal = legal
        self._lifted = lifted
        self._play = play
        self._pressed_at: Point | None = None
        self._second_click = False

    @property
    def disk(self) -> int | None:
        return self.motion.position.top(self.source) if self.source else None

    @property
    def targets(self) -> list[Peg]:
        """The pegs that can take the held disk."""
        moves = self._legal() if self.source else []
        return [move.target for move in moves if move.source == self.source]

    def choose(self, peg: Peg) -> None:
        if self.source is None:
            disk = self.motion.position.top(peg)
            if disk:
                self.source = peg
                self.motion.lift(disk)
            self._lifted(peg)
        elif peg == self.source:
            self.cancel()
        else:
            move = Move(self.source, peg)
            self._let_go()
            self._play(move)

    def press(self, peg: Peg, point: Point) -> None:
        # A second press on the same peg may yet become a drag, so it puts the disk back only on release.
        self._second_click = peg == self.source
        if not self._second_click:
            self.choose(peg)
        self._pressed_at = point if self.source else None

    def drag(self, point: Point, geometry: Geometry) -> None:
        if self._pressed_at and (self.dragging or math.dist(point, self._pressed_at) > DRAG_THRESHOLD):
            self.dragging = True
            self.motion.carry(geometry.spot_over(point))

    def release(self, peg: Peg | None) -> None:
        if self.dragging and peg:
            self.choose(peg)
        elif self.dragging or (self._pressed_at and self._second_click):
            self.cancel()
        self._pressed_at = None

    def cancel(self) -> None:
        self._let_go()
        self.motion.put_back()

    def _let_go(self) -> None:
        self.source, self.dragging, self._pressed_at = None, False, None


class Columns(Control):
    """The board as the pointer meets it: a peg's whole column is its target."""

    focusable = False
    holds_disk = True

    def __init__(self, area: Box, geometry: Geometry, hand: Hand) -> None:
        super().__init__("board", area)
        self._geometry = geometry
        self._hand = hand

    def part_at(self, point: Point) -> Hashable:
        peg = self._geometry.peg_at(point[0])
        return peg if self._hand.source or self._hand.motion.position.top(peg) else None

    def press(self, point: Point) -> None:
        self._hand.press(self._geometry.peg_at(point[0]), point)

    def drag(self, point: Point) -> None:
        self._hand.drag(point, self._geometry)

    def release(self, point: Point) -> None:
        self.drag(point)
        # A disk carried high is still over its peg, so a drop counts all the way up to the window's edge.
        over_board = self.box._replace(y=0, height=self.box.bottom).contains(point)
        self._hand.release(self._geometry.peg_at(point[0]) if over_board else None)

    def draw(self, canvas: Canvas, look: Look) -> None:
        source = self._hand.source
        for peg in self._hand.targets:
            if source and peg == look.hovered:
                draw_ghost(
                    canvas,
                    landing_box(self._geometry, self._hand.motion.position, Move(source, peg)),
                    canvas.theme.good,
                )
