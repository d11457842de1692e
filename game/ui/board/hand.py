"""Picking disks up and putting them down. Drag, click-click and the number keys share one selection."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.puzzle.position import PEGS, Peg, Step
from game.ui.board.geometry import Geometry
from game.ui.board.grips import Grip
from game.ui.board.motion import Motion, Spot, top_disks
from game.ui.drawing import Point

DRAG_THRESHOLD = 10
"""How far the pointer must move from a press before a disk follows it."""
_LONG_WAY = 60
"""Within its own column, a pointer that has gone no farther than this has only drifted."""


@dataclass(eq=False)
class _Gesture:
    """A press on the peg of the held disks, whose release has yet to come."""

    grip: Grip
    pressed_at: Point
    lifted: bool
    """Whether this press lifted the disks. If not, they were held already."""
    ends_double_click: bool
    moved: bool = False
    """Whether the disks have begun to follow the pointer."""
    travelled: bool = False
    """Whether the pointer has left the column or gone a long way, which makes this a drag."""


class Hand:
    """What the player has lifted. It turns gestures into steps, and leaves the judging of them to others."""

    def __init__(
        self,
        motion: Motion,
        legal: Callable[[], list[Step]],
        lifted: Callable[[Peg], None],
        play: Callable[[Step], None],
        left_behind: Callable[[Peg, int], None],
    ) -> None:
        """Start with nothing held.

        `legal` lists the steps that are allowed now. `lifted` is told each peg that the player lifts from,
        even an empty one. `play` is given each step, legal or not. `left_behind` is told the peg and the
        size of a tower that the player drags, but that cannot be carried.
        """
        self.source: Peg | None = None
        """The peg that the held disks came from, or None if the hand is empty."""
        self.count = 1
        """How many disks are held, if any are."""
        self.motion = motion
        self._legal = legal
        self._lifted = lifted
        self._play = play
        self._left_behind = left_behind
        self._gesture: _Gesture | None = None
        self._lifted_by_click = False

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
        """Lift `count` disks from a peg, or drop on it those that are held.

        On their own peg, held disks are put back, unless `count` asks for more and more can come.
        """
        if self.source is None:
            if self.motion.position.top(peg):
                self.source = peg
                self.hold(count)
            self._lifted(peg)
        elif self._would_add(peg, count):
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

    def press(self, grip: Grip, point: Point, is_second_click: bool) -> None:
        """Choose a peg with the pointer, whose button has gone down at `point`."""
        count = grip.disks if grip.whole_tower else 1
        ends_double_click = is_second_click and self._lifted_by_click
        # A press on the peg of the held disks may yet become a drag, so it waits for its release.
        waits = grip.peg == self.source and not self._would_add(grip.peg, count)
        if not waits:
            self.choose(grip.peg, count)
        if self.source:
            self._gesture = _Gesture(grip, point, lifted=not waits, ends_double_click=ends_double_click)

    def drag(self, point: Point, geometry: Geometry) -> None:
        """Make what is held follow the pointer, once that has moved far enough from the press."""
        gesture = self._gesture
        if not gesture:
            return
        distance = math.dist(point, gesture.pressed_at)
        if not gesture.moved and distance <= DRAG_THRESHOLD:
            return
        gesture.moved = True
        is_far = distance > _LONG_WAY or geometry.peg_under(point) != gesture.grip.peg
        if is_far and not gesture.travelled:
            gesture.travelled = True
            self._bring_tower(gesture.grip)
        self.motion.drag(geometry.spot_over(point))

    def release(self, peg: Peg | None) -> None:
        """End a drag or a click over a peg. None means that the pointer is off the board."""
        gesture = self._gesture
        self._gesture = None
        if not gesture:
            return
        if not gesture.travelled:
            self._end_click(gesture)
        elif peg:
            self.choose(peg)
        else:
            self.cancel()

    def cancel(self) -> None:
        """Send whatever is held back to its peg."""
        self._let_go()
        self.motion.put_back()

    def _would_add(self, peg: Peg, count: int) -> bool:
        """Return whether asking a peg for `count` disks would add to those held from it."""
        return peg == self.source and min(count, self.most_from(peg)) > self.count

    def _bring_tower(self, grip: Grip) -> None:
        """Turn a single held disk into the tower that is being dragged, if that can be carried."""
        if self.count > 1:
            return
        if grip.disks <= self.most_from(grip.peg):
            self.hold(grip.disks)
        else:
            self._left_behind(grip.peg, grip.disks)

    def _end_click(self, click: _Gesture) -> None:
        """Keep what a click has lifted. Another click puts it back, or if quick sends it to its only peg."""
        if click.lifted:
            self._lifted_by_click = True
            over_its_peg = Spot(column=PEGS.index(click.grip.peg))
            self.motion.drag(over_its_peg)
        elif click.ends_double_click and len(self.targets) == 1:
            (only_target,) = self.targets
            self.choose(only_target)
        else:
            self.cancel()

    def _let_go(self) -> None:
        self.source = None
        self._gesture = None
        self._lifted_by_click = False
