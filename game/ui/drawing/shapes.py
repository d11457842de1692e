"""Smooth shapes, in pixels. pygame's own edges are jagged, so each is drawn large and scaled down."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.drawing.box import Point
from game.ui.drawing.theme import WHITE, Color

Size = tuple[int, int]
Path = tuple[Point, ...]

_LARGE_AREA = 150_000


def blank(size: Size, color: Color) -> Surface:
    """Clear, but of the shape's colour, so that scaling down leaves no dark fringe."""
    surface = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill((*color, 0))
    return surface


def _enlarged(size: Size, color: Color) -> tuple[Surface, int]:
    zoom = 2 if size[0] * size[1] > _LARGE_AREA else 4
    return blank((size[0] * zoom, size[1] * zoom), color), zoom


@lru_cache(maxsize=128)
def circle(diameter: int, fill: Color | None, border: Color | None = None, thickness: int = 0) -> Surface:
    large, zoom = _enlarged((diameter, diameter), border or fill or WHITE)
    whole = large.get_rect()
    if border:
        pygame.draw.ellipse(large, border, whole)
        whole = whole.inflate(-2 * thickness * zoom, -2 * thickness * zoom)
    pygame.draw.ellipse(large, fill or (*(border or WHITE), 0), whole)
    return pygame.transform.smoothscale(large, (diameter, diameter))


def draw_rounded(
    target: Surface,
    rect: Rect,
    radius: int,
    fill: Color | None,
    border: Color | None = None,
    thickness: int = 0,
) -> None:
    """Four quarters of a circle and some plain fills, so a panel of any size costs almost no memory."""
    x, y, width, height = rect
    r = max(0, min(radius, width // 2, height // 2))
    edge = thickness if border else 0
    strips = []
    if fill:
        strips += [(fill, x, y + r, width, height - 2 * r)]
        strips += [(fill, x + r, top, width - 2 * r, r) for top in (y, y + height - r)]
    if border:
        strips += [(border, x + r, top, width - 2 * r, edge) for top in (y, y + height - edge)]
        strips += [(border, left, y + r, edge, height - 2 * r) for left in (x, x + width - edge)]
    visible = target.get_clip()
    for color, left, top, across, down in strips:
        target.fill(color, visible.clip(left, top, max(0, across), max(0, down)))
    if r:
        corners = circle(2 * r, fill, border, edge)
        for column, row in ((0, 0), (1, 0), (0, 1), (1, 1)):
            target.blit(
                corners, (x + column * (width - r), y + row * (height - r)), (column * r, row * r, r, r)
            )


def rounded(
    size: Size, radius: int, fill: Color | None, border: Color | None = None, thickness: int = 0
) -> Surface:
    sprite = blank(size, border or fill or WHITE)
    draw_rounded(sprite, sprite.get_rect(), radius, fill, border, thickness)
    return sprite


def shaded(size: Size, radius: int, stops: tuple[Color, ...], across: bool = False) -> Surface:
    """A rounded rectangle whose colour runs through the stops, downward or across."""
    swatch = Surface((len(stops), 1) if across else (1, len(stops)), pygame.SRCALPHA)
    for index, color in enumerate(stops):
        swatch.set_at((index, 0) if across else (0, index), color)
    strip = pygame.transform.smoothscale(swatch, (size[0], 1) if across else (1, size[1]))
    sprite = pygame.transform.scale(strip, size)
    sprite.blit(rounded(size, radius, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return sprite


def wash(size: Size, radius: int, color: Color, alpha: int) -> Surface:
    """A translucent rounded rectangle."""
    sprite = rounded(size, radius, color)
    sprite.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def glow(size: Size, color: Color, alpha: int) -> Surface:
    """An ellipse that fades to nothing at its edge."""
    reach = 80
    small = blank((2 * reach, 2 * reach), color)
    for radius in range(reach - 1, 0, -1):
        strength = (1 + math.cos(math.pi * radius / reach)) / 2
        pygame.draw.circle(small, (*color, round(alpha * strength)), (reach, reach), radius)
    return pygame.transform.smoothscale(small, size)


def polygon(size: Size, points: Path, color: Color, rounding: float) -> Surface:
    large, zoom = _enlarged(size, color)
    corners = [Vector2(point) * zoom for point in points]
    pygame.draw.polygon(large, color, corners)
    if rounding:
        _stroke(large, [*corners, corners[0]], color, rounding * zoom)
    return pygame.transform.smoothscale(large, size)


def line(
    size: Size, points: Path, color: Color, thickness: float, dash: tuple[float, float] | None
) -> Surface:
    large, zoom = _enlarged(size, color)
    path = [Vector2(point) * zoom for point in points]
    for piece in _dashes(path, dash[0] * zoom, dash[1] * zoom) if dash else [path]:
        _stroke(large, piece, color, thickness * zoom / 2)
    return pygame.transform.smoothscale(large, size)


def _stroke(target: Surface, path: Sequence[Vector2], color: Color, radius: float) -> None:
    for point in path:
        pygame.draw.circle(target, color, point, radius)
    for start, end in pairwise(path):
        if start.distance_to(end) > 0.01:
            side = (end - start).normalize().rotate(90) * max(0.5, radius - 0.5)
            pygame.draw.polygon(target, color, (start + side, end + side, end - side, start - side))


def _dashes(path: Sequence[Vector2], drawn: float, skipped: float) -> Iterator[list[Vector2]]:
    travelled = 0.0
    for start, end in pairwise(path):
        length = start.distance_to(end)
        begin = -(travelled % (drawn + skipped))
        while begin < length:
            if begin + drawn > 0 and length:
                yield [
                    start.lerp(end, max(0, begin) / length),
                    start.lerp(end, min(1, (begin + drawn) / length)),
                ]
            begin += drawn + skipped
        travelled += length
