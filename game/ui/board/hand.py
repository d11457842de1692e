"""Picking disks up and putting them down. Drag, click-click and the number keys share one selection."""

import math
from collections.abc import Callable

from game.puzzle.position import Peg, Step
from game.ui.board.geometry import Geometry
from game.ui.board.motion import Motion, top_disks
from game.ui.drawing import Point

DRAG_THRESHOLD = 10
"""How far the pointer must travel before a press becomes a drag."""


class Hand:
    """What the player has lifted. It turns gestures into steps, and leaves the judging of them to others."""

    def __init__(
        self,
        motion: Motion,
        legal: Callable[[], list[Step]],
        lifted: Callable[[Peg], None],
        play: Callable[[Step], None],
    ) -> None:
        """Start with nothing held.

        `legal` lists the steps that are allowed now. `lifted` is told each peg that the player lifts from,
        even an empty one. `play` is given each step, legal or not.
        """
        self.source: Peg | None = None
        """The peg that the held disks came from, or None if the hand is empty."""
        self.count = 1
        """How many disks are held, if any are."""
        self.dragging = False
        self.motion = motion
        self._legal = legal
        self._lifted = lifted
        self._play = play
        self._pressed_at: Point | None = None
        self._second_click = False

    @property
    def disks(self) -> range:
        """The disks that are held, from the bottom up."""
        if not self.source:
            return range(0)
        return top_disks(self.motion.position, self.source, self.count)

    @property
    def targets(self) -> list[Peg]:
        """The pegs that can take what is held."""
        return [step.target for step in self.steps(self.source, self.count)]

    def steps(self, source: Peg | None, count: int) -> list[Step]:
        """Return the legal steps that take `count` disks from a peg."""
        return [step for step in self._legal() if step.source == source and step.disks == count]

    def most_from(self, peg: Peg) -> int:
        """Return the most disks that may be lifted from a peg at once. It is never less than 1."""
        counts = [step.disks for step in self._legal() if step.source == peg]
        return max(counts, default=1)

    def choose(self, peg: Peg, count: int = 1) -> None:
        """Lift `count` disks from a peg, or drop on it those that are held."""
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
        """Change how many disks are held, to as near `count` as is allowed."""
        if self.source:
            self.count = max(1, min(count, self.most_from(self.source)))
            self.motion.lift(self.disks)

    def press(self, peg: Peg, count: int, point: Point) -> None:
        """Choose a peg with the pointer, whose button has gone down at `point`."""
        # A second press on the same peg may yet become a drag, so it puts the disk back only on release.
        self._second_click = peg == self.source
        if not self._second_click:
            self.choose(peg, count)
        self._pressed_at = point if self.source else None

    def drag(self, point: Point, geometry: Geometry) -> None:
        """Make what is held follow the pointer, once that has moved far enough from the press."""
        if not self._pressed_at:
            return
        if self.dragging or math.dist(point, self._pressed_at) > DRAG_THRESHOLD:
            self.dragging = True
            self.motion.drag(geometry.spot_over(point))

    def release(self, peg: Peg | None) -> None:
        """End a drag or a click over a peg. None means that the pointer is off the board."""
        if self.dragging:
            if peg:
                self.choose(peg)
            else:
                self.cancel()
        elif self._pressed_at and self._second_click:
            self.cancel()
        self._pressed_at = None

    def cancel(self) -> None:
        """Send whatever is held back to its peg."""
        self._let_go()
        self.motion.put_back()

    def _let_go(self) -> None:
        self.source = None
        self.dragging = False
        self._pressed_at = None
