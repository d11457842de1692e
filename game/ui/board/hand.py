"""Picking disks up and putting them down. Drag, click-click and the number keys share one selection."""

import math
from collections.abc import Callable

from game.puzzle.position import Peg, Step
from game.ui.board.geometry import Geometry
from game.ui.board.motion import Motion, top_disks
from game.ui.drawing import Point

DRAG_THRESHOLD = 10


class Hand:
    def __init__(
        self,
        motion: Motion,
        legal: Callable[[], list[Step]],
        lifted: Callable[[Peg], None],
        play: Callable[[Step], None],
    ) -> None:
        """`lifted` is told the peg, even an empty one. `play` is given each step, legal or not."""
        self.source: Peg | None = None
        self.count = 1
        self.dragging = False
        self.motion = motion
        self._legal, self._lifted, self._play = legal, lifted, play
        self._pressed_at: Point | None = None
        self._second_click = False

    @property
    def disks(self) -> range:
        return top_disks(self.motion.position, self.source, self.count) if self.source else range(0)

    @property
    def targets(self) -> list[Peg]:
        """The pegs that can take what is held."""
        return [step.target for step in self.steps(self.source, self.count)]

    def steps(self, source: Peg | None, count: int) -> list[Step]:
        return [step for step in self._legal() if (step.source, step.disks) == (source, count)]

    def most_from(self, peg: Peg) -> int:
        return max((step.disks for step in self._legal() if step.source == peg), default=1)

    def choose(self, peg: Peg, count: int = 1) -> None:
        """Lifts `count` disks, or drops those that are held."""
        if self.source is None:
            if self.motion.position.top(peg):
                self.source = peg
                self.hold(count)
            self._lifted(peg)
        elif peg == self.source:
            self.cancel()
        else:
            step = Step(self.source, peg, self.count)
            self._let_go()
            self._play(step)

    def hold(self, count: int) -> None:
        """As many disks as may be held, up to this number."""
        if self.source:
            self.count = max(1, min(count, self.most_from(self.source)))
            self.motion.lift(self.disks)

    def press(self, peg: Peg, count: int, point: Point) -> None:
        # A second press on the same peg may yet become a drag, so it puts the disk back only on release.
        self._second_click = peg == self.source
        if not self._second_click:
            self.choose(peg, count)
        self._pressed_at = point if self.source else None

    def drag(self, point: Point, geometry: Geometry) -> None:
        if self._pressed_at and (self.dragging or math.dist(point, self._pressed_at) > DRAG_THRESHOLD):
            self.dragging = True
            self.motion.drag(geometry.spot_over(point))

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
