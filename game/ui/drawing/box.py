"""Rectangles in layout units. A layout is made by cutting one into smaller ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]
Align = Literal["left", "center", "right"]
INDENTS = {"left": 0, "center": 0.5, "right": 1}
"""The share of the spare width that each alignment leaves on the left."""


class Box(NamedTuple):
    """A rectangle, given by its top left corner and its size. `y` grows downward."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> Box:
        """Return a box of a size, with its middle at a point."""
        x, y = center
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.height

    @property
    def center(self) -> Point:
        """The point halfway across and halfway down."""
        return self.x + self.width / 2, self.y + self.height / 2

    def in_pixels(self, scale: float) -> tuple[int, int, int, int]:
        """Return x, y, width and height in whole pixels.

        The size is rounded apart from the place, so that a moving sprite keeps its size.
        """
        x, y, width, height = self
        pixel_width = max(1, round(width * scale))
        pixel_height = max(1, round(height * scale))
        return round(x * scale), round(y * scale), pixel_width, pixel_height

    def contains(self, point: Point) -> bool:
        """Return whether a point is inside. The right and bottom edges are outside."""
        x, y = point
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: Box) -> bool:
        """Return whether two boxes share any area. Those that only touch do not."""
        overlaps_across = self.x < other.right and other.x < self.right
        overlaps_down = self.y < other.bottom and other.y < self.bottom
        return overlaps_across and overlaps_down

    def inset(self, sides: float, ends: float | None = None) -> Box:
        """Return this box less a margin all round, or grown if the margin is negative.

        The top and bottom have the same margin as the sides, unless `ends` gives another.
        """
        if ends is None:
            ends = sides
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, right: float, down: float) -> Box:
        """Return a box of the same size in another place."""
        return Box(self.x + right, self.y + down, self.width, self.height)

    def scaled(self, factor: float) -> Box:
        """Return this box in another measure: both its place and its size are multiplied."""
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def at_most(self, width: float, height: float | None = None) -> Box:
        """Return the middle of this box, no larger than a size. With no height, it keeps its own."""
        if not height:
            height = self.height
        return Box.around(self.center, min(width, self.width), min(height, self.height))

    def aligned(self, width: float, align: Align) -> Box:
        """Return the left, middle or right of this box, no wider than `width`."""
        width = min(width, self.width)
        spare_width = self.width - width
        return Box(self.x + spare_width * INDENTS[align], self.y, width, self.height)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """Cut a strip off the top. Return the strip, and then the rest.

        >>> Box(0, 0, 10, 10).cut_top(3, gap=1)
        (Box(x=0, y=0, width=10, height=3), Box(x=0, y=4, width=10, height=6))
        """
        piece = Box(self.x, self.y, self.width, height)
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return piece, rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """Cut a strip off the bottom. Return the strip, and then the rest."""
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        """Cut a strip off the left. Return the strip, and then the rest."""
        piece = Box(self.x, self.y, width, self.height)
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return piece, rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        """Cut a strip off the right. Return the strip, and then the rest."""
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def top_part(self, height: float) -> Box:
        """Return a strip along the top edge."""
        piece, _ = self.cut_top(height)
        return piece

    def without_top(self, height: float, gap: float = 0) -> Box:
        """Return what remains once a strip and a gap are taken off the top."""
        _, rest = self.cut_top(height, gap)
        return rest

    def bottom_part(self, height: float) -> Box:
        """Return a strip along the bottom edge."""
        piece, _ = self.cut_bottom(height)
        return piece

    def without_bottom(self, height: float, gap: float = 0) -> Box:
        """Return what remains once a strip and a gap are taken off the bottom."""
        _, rest = self.cut_bottom(height, gap)
        return rest

    def left_part(self, width: float) -> Box:
        """Return a strip along the left edge."""
        piece, _ = self.cut_left(width)
        return piece

    def without_left(self, width: float, gap: float = 0) -> Box:
        """Return what remains once a strip and a gap are taken off the left."""
        _, rest = self.cut_left(width, gap)
        return rest

    def right_part(self, width: float) -> Box:
        """Return a strip along the right edge."""
        piece, _ = self.cut_right(width)
        return piece

    def without_right(self, width: float, gap: float = 0) -> Box:
        """Return what remains once a strip and a gap are taken off the right."""
        _, rest = self.cut_right(width, gap)
        return rest

    def columns(self, weights: Sequence[float], gap: float = 0) -> list[Box]:
        """Split this box from left to right, into widths that are in proportion to the weights."""
        all_gaps = gap * (len(weights) - 1)
        width_per_weight = (self.width - all_gaps) / sum(weights)
        columns = []
        rest = self
        for weight in weights:
            column, rest = rest.cut_left(weight * width_per_weight, gap)
            columns.append(column)
        return columns

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        """Split this box from the top down, into rows of equal height."""
        all_gaps = gap * (count - 1)
        height = (self.height - all_gaps) / count
        pitch = height + gap
        return [Box(self.x, self.y + row * pitch, self.width, height) for row in range(count)]
