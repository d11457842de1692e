"""The lines and dots of the map, in pixels."""

import math
from functools import lru_cache, partial

from pygame import Surface, Vector2

from game.play import state_graph
from game.play.analysis import Stretch
from game.puzzle import Rules
from game.ui.drawing import Box, Color, Theme, mix, shapes

MARGIN = 6


class _Strokes(dict[tuple[str, str], tuple[Surface, tuple[int, int]]]):
    """For each pair of dots, a sprite and its place. Lines run three ways, so a few sprites serve all."""

    def __init__(
        self, disks: int, triangle: Box, scale: float, color: Color, width: float, tapered: bool = False
    ) -> None:
        self._dots = state_graph.dots(disks)
        self._origin, self._side = Vector2(triangle.x, triangle.y) * scale, triangle.width * scale
        self._color, self._width, self._tapered = color, width * scale, tapered
        self._sprites: dict[tuple[int, shapes.Path], Surface] = {}

    def __missing__(self, pair: tuple[str, str]) -> tuple[Surface, tuple[int, int]]:
        start, end = (self._origin + Vector2(self._dots[letters]) * self._side for letters in pair)
        size = math.ceil(start.distance_to(end) + 2 * self._width) + 3
        left, top = (math.floor(middle - size / 2) for middle in (start + end) / 2)
        path = tuple((round(2 * (x - left)) / 2, round(2 * (y - top)) / 2) for x, y in (start, end))
        if (size, path) not in self._sprites:
            self._sprites[size, path] = self._draw(size, path)
        self[pair] = self._sprites[size, path], (left, top)
        return self[pair]

    def _draw(self, size: int, path: shapes.Path) -> Surface:
        if not self._tapered:
            return shapes.line((size, size), path, self._color, self._width, None)
        start, end = map(Vector2, path)
        side = (end - start).rotate(90) * self._width * 1.5 / max(1, start.distance_to(end))
        corners = tuple((corner.x, corner.y) for corner in (start + side, start - side, end))
        return shapes.polygon((size, size), corners, self._color, 0)


@lru_cache(maxsize=1)
def draw_map(
    size: tuple[int, int], scale: float, theme: Theme, rules: Rules, disks: int, trail: frozenset[Stretch]
) -> Surface:
    """Slips are thicker as well as of another colour, and lie on top."""
    web, good, slips = _backdrop(size, scale, theme, rules, disks)
    picture = web.copy()
    for slipped, strokes in ((False, good), (True, slips)):
        picture.blits(
            [strokes[stretch[:2]] for stretch in trail if stretch.slipped == slipped], doreturn=False
        )
    return picture


@lru_cache(maxsize=1)
def _backdrop(
    size: tuple[int, int], scale: float, theme: Theme, rules: Rules, disks: int
) -> tuple[Surface, _Strokes, _Strokes]:
    """Every line and dot, and the strokes with which a trail is drawn over them."""
    triangle = Box(0, 0, size[0] / scale, size[1] / scale).inset(MARGIN)
    spacing, one_way = triangle.width / (2**disks - 1), rules.one_way
    strokes = partial(_Strokes, disks, triangle, scale)
    lines = strokes(mix(theme.border, theme.faint, 0.45), max(1, min(2, spacing * 0.12)), tapered=one_way)
    dots = strokes(theme.faint, max(2.2, min(8, spacing * 0.24)))
    web = Surface(size)
    web.fill(theme.panel)
    web.blits(
        [lines[pair] for pair in sorted(state_graph.lines(rules, disks)) if one_way or pair[0] < pair[1]]
    )
    web.blits([dots[letters, letters] for letters in state_graph.dots(disks)])
    thickness = max(2, min(4, spacing * 0.3))
    return web, strokes(theme.good, thickness), strokes(theme.bad, thickness * 1.6)
