"""Hundreds of short lines in one go, for the map."""

import math
from functools import lru_cache

from pygame import Surface, Vector2

from game.frontends.desktop import shapes
from game.ui.drawing import Color, Segment

Placed = tuple[Surface, tuple[int, int]]


class Pen(dict[Segment, Placed]):
    """For each segment in layout units, a sprite and its place. Lines of one length and slant share one."""

    def __init__(self, scale: float, color: Color, thickness: float, tapered: bool) -> None:
        self._scale = scale
        self._color = color
        self._width = thickness * scale
        self._tapered = tapered
        self._sprites: dict[tuple[int, shapes.Path], Surface] = {}

    def __missing__(self, segment: Segment) -> Placed:
        start, end = (Vector2(point) * self._scale for point in segment)
        side = math.ceil(start.distance_to(end) + 2 * self._width) + 3
        middle = (start + end) / 2
        left = math.floor(middle.x - side / 2)
        top = math.floor(middle.y - side / 2)
        path = tuple((_to_half_pixel(x - left), _to_half_pixel(y - top)) for x, y in (start, end))
        if (side, path) not in self._sprites:
            self._sprites[side, path] = self._draw(side, path)
        self[segment] = self._sprites[side, path], (left, top)
        return self[segment]

    def _draw(self, side: int, path: shapes.Path) -> Surface:
        if not self._tapered:
            return shapes.line((side, side), path, self._color, self._width, dash=None)
        start, end = map(Vector2, path)
        aside = (end - start).rotate(90) * self._width * 1.5 / max(1, start.distance_to(end))
        corners = tuple((corner.x, corner.y) for corner in (start + aside, start - aside, end))
        return shapes.polygon((side, side), corners, self._color, rounding=0)


@lru_cache(maxsize=4)
def pen_for(canvas_size: shapes.Size, scale: float, color: Color, thickness: float, tapered: bool) -> Pen:
    """Return a pen that remembers its segments. Each size gets its own, so that none grows for ever."""
    return Pen(scale, color, thickness, tapered)


def _to_half_pixel(length: float) -> float:
    return round(2 * length) / 2
