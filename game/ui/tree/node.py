"""One part of a screen. Its parent asks what room it needs, and then gives it a box."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from game.ui.drawing import Box, Canvas

NOWHERE = Box(0, 0, 0, 0)
NodeT = TypeVar("NodeT", bound="Node")


class Speech(Enum):
    """When a part's words are spoken."""

    WHEN_NEW = auto()
    """When they first appear."""
    ON_ARRIVAL = auto()
    """Only as the screen opens, since they may change without being news."""
    ON_REQUEST = auto()
    """Only when the player asks to hear everything."""
    NEVER = auto()


class Widths(NamedTuple):
    """The width below which a part would be cut, and the width at which it looks best."""

    least: float
    wanted: float


class Node:
    """A subclass answers whichever of the first five methods it needs. A node serves for one layout."""

    children: Sequence[Node] = ()
    box = NOWHERE
    takes_room = True
    stretches = True
    """Whether it fills a box that is higher than it needs. If not, it stands in the middle."""
    grow: float = 0
    narrowest: float = 0
    widest: float = math.inf
    lowest: float = 0
    tallest: float = math.inf
    speech: Speech | None = None
    """None follows its parent."""
    _measured_widths: Widths | None = None
    _measured_height: tuple[float, float] | None = None
    """A width, and the natural height at it. Each container above a node asks for it again."""

    def natural_widths(self, canvas: Canvas) -> Widths:
        """Return the widths that its content asks for."""
        return Widths(0, 0)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        """Return the height that its content needs at a width."""
        return 0

    def arrange(self, canvas: Canvas) -> None:
        """Place its children, now that it has its box."""

    def paint(self, canvas: Canvas) -> None:
        """Draw itself in its box. Its children are drawn afterwards."""

    def spoken(self) -> list[str]:
        """Return its own words, for speech."""
        return []

    # What a screen may ask of any node. Each returns the node, so that it can be written within a tree.

    def growing(self: NodeT, weight: float = 1) -> NodeT:
        """Have it take a share of the room that its row or column has to spare."""
        self.grow = weight
        return self

    def at_least(self: NodeT, width: float = 0, height: float = 0) -> NodeT:
        """Keep room for it, even if its content needs less."""
        self.narrowest = max(self.narrowest, width)
        self.lowest = max(self.lowest, height)
        return self

    def at_most(self: NodeT, width: float = math.inf, height: float = math.inf) -> NodeT:
        """Have it stand in the middle of any box that is larger. Content that needs more height gets it."""
        self.widest = width
        self.tallest = height
        return self

    def said(self: NodeT, when: Speech) -> NodeT:
        """Choose when its words, and its children's, are spoken."""
        self.speech = when
        return self

    # What a parent calls

    def widths(self, canvas: Canvas) -> Widths:
        """Return its natural widths, within its bounds."""
        if self._measured_widths is None:
            least, wanted = self.natural_widths(canvas)
            least = min(max(least, self.narrowest), self.widest)
            self._measured_widths = Widths(least, min(max(wanted, least), self.widest))
        return self._measured_widths

    def height(self, canvas: Canvas, width: float) -> float:
        """Return its natural height, within its bounds."""
        width = min(width, self.widest)
        if self._measured_height is None or self._measured_height[0] != width:
            self._measured_height = (width, self.natural_height(canvas, width))
        return max(self.lowest, self._measured_height[1])

    def place(self, canvas: Canvas, box: Box) -> None:
        """Give it a box, of which it takes as much as its bounds allow."""
        tallest = self.tallest if self.stretches else 0
        if tallest < box.height:
            tallest = max(tallest, self.height(canvas, box.width))
        self.box = box.at_most(self.widest, tallest)
        self.arrange(canvas)

    def walk(self) -> Iterator[Node]:
        """Yield it and all that is in it, in the order of drawing, of speech and of the Tab key."""
        yield self
        for child in self.children:
            yield from child.walk()
