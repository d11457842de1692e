"""Rectangles in layout units. A layout is made by cutting one into smaller ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]
Align = Literal["left", "center", "right"]
INDENTS = {"left": 0, "center": 0.5, "right": 1}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> Box:
        return cls(center[0] - width / 2, center[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def in_pixels(self, scale: float) -> tuple[int, int, int, int]:
        """The size is rounded apart from the place, so that a moving sprite keeps its size."""
        x, y, width, height = self
        return round(x * scale), round(y * scale), max(1, round(width * scale)), max(1, round(height * scale))

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: Box) -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, sides: float, ends: float | None = None) -> Box:
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, right: float, down: float) -> Box:
        return Box(self.x + right, self.y + down, self.width, self.height)

    def scaled(self, factor: float) -> Box:
        """Return this box in another measure: both its place and its size are multiplied."""
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def at_most(self, width: float, height: float | None = None) -> Box:
        """The middle of this box, no larger than a size."""
        return Box.around(self.center, min(width, self.width), min(height or self.height, self.height))

    def aligned(self, width: float, align: Align) -> Box:
        width = min(width, self.width)
        return Box(self.x + (self.width - width) * INDENTS[align], self.y, width, self.height)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """Each `cut` gives the piece, then the rest.

        >>> Box(0, 0, 10, 10).cut_top(3, gap=1)
        (Box(x=0, y=0, width=10, height=3), Box(x=0, y=4, width=10, height=6))
        """
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def top_part(self, height: float) -> Box:
        piece, _ = self.cut_top(height)
        return piece

    def without_top(self, height: float, gap: float = 0) -> Box:
        _, rest = self.cut_top(height, gap)
        return rest

    def bottom_part(self, height: float) -> Box:
        piece, _ = self.cut_bottom(height)
        return piece

    def without_bottom(self, height: float, gap: float = 0) -> Box:
        _, rest = self.cut_bottom(height, gap)
        return rest

    def left_part(self, width: float) -> Box:
        piece, _ = self.cut_left(width)
        return piece

    def without_left(self, width: float, gap: float = 0) -> Box:
        _, rest = self.cut_left(width, gap)
        return rest

    def right_part(self, width: float) -> Box:
        piece, _ = self.cut_right(width)
        return piece

    def without_right(self, width: float, gap: float = 0) -> Box:
        _, rest = self.cut_right(width, gap)
        return rest

    def cut_side(self, width: float, height: float, gap: float = 16) -> tuple[Box, Box]:
        """Room for a side panel: on the right, or underneath if this box is taller than wide."""
        return self.cut_bottom(height, gap) if self.height > self.width else self.cut_right(width, gap)

    def columns(self, weights: Sequence[float], gap: float = 0) -> list[Box]:
        unit = (self.width - gap * (len(weights) - 1)) / sum(weights)
        boxes, rest = [], self
        for weight in weights:
            box, rest = rest.cut_left(weight * unit, gap)
            boxes.append(box)
        return boxes

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + row * (height + gap), self.width, height) for row in range(count)]

    def grid(self, count: int, gap: float, tallest: float) -> list[Box]:
        """Two rows, or more in a tall box. `tallest` limits a cell's height, as a share of its width."""
        down = 2 if self.width > 1.5 * self.height else 3 if self.width > self.height else 4
        across = -(-count // down)
        down = -(-count // across)
        area = self.top_part(min(self.height, down * tallest * self.width / across))
        return [cell for row in area.rows(down, gap) for cell in row.columns([1] * across, gap)][:count]
