"""Smooth shapes, in pixels. pygame's own edges are jagged, so each is drawn large and scaled down."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.drawing import WHITE, Color, Gradient, Point

Size = tuple[int, int]
Path = tuple[Point, ...]

_LARGE_AREA = 150_000
_STRIP_HEIGHT = 32
_GLOW_RADIUS = 80


def alpha_of(opacity: float) -> int:
    """Turn an opacity from 0 to 1 into SDL's, from 0 to 255."""
    return round(255 * opacity)


def blank(size: Size, color: Color) -> Surface:
    """Return a clear surface. Give it the shape's colour, so that scaling down leaves no dark fringe."""
    width, height = size
    surface = Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    surface.fill((*color, 0))
    return surface


def fill(target: Surface, rect: Rect, color: Color, opacity: float) -> None:
    """Cover a rectangle with a colour. A translucent one is laid in strips, which take little memory."""
    rect = rect.clip(target.get_clip())
    if opacity == 1:
        target.fill(color, rect)
        return
    strip = Surface((rect.width, _STRIP_HEIGHT), pygame.SRCALPHA)
    strip.fill((*color, alpha_of(opacity)))
    for top in range(rect.top, rect.bottom, _STRIP_HEIGHT):
        target.blit(strip, (rect.left, top), area=(0, 0, rect.width, rect.bottom - top))


@lru_cache(maxsize=128)
def circle(diameter: int, fill: Color | None, border: Color | None = None, thickness: int = 0) -> Surface:
    """Return a circle, which with no fill is a ring."""
    outermost = _outermost_color(fill, border)
    large, zoom = _enlarged((diameter, diameter), outermost)
    inside = large.get_rect()
    if border:
        pygame.draw.ellipse(large, border, inside)
        inside = inside.inflate(-2 * thickness * zoom, -2 * thickness * zoom)
    if fill:
        pygame.draw.ellipse(large, fill, inside)
    else:
        pygame.draw.ellipse(large, (*outermost, 0), inside)
    return pygame.transform.smoothscale(large, (diameter, diameter))


def draw_rounded(
    target: Surface,
    rect: Rect,
    radius: int,
    fill: Color | None,
    border: Color | None = None,
    thickness: int = 0,
) -> None:
    """Draw a rounded rectangle as four quarter circles and some plain fills, which take almost no memory."""
    x, y, width, height = rect
    radius = max(0, min(radius, width // 2, height // 2))
    straight_width = width - 2 * radius
    straight_height = height - 2 * radius
    visible = target.get_clip()
    if fill:
        target.fill(fill, visible.clip(x, y + radius, width, straight_height))
        for top in (y, rect.bottom - radius):
            target.fill(fill, visible.clip(x + radius, top, straight_width, radius))
    if border:
        for top in (y, rect.bottom - thickness):
            target.fill(border, visible.clip(x + radius, top, straight_width, thickness))
        for left in (x, rect.right - thickness):
            target.fill(border, visible.clip(left, y + radius, thickness, straight_height))
    if radius:
        corners = circle(2 * radius, fill, border, thickness)
        for column, row in ((0, 0), (1, 0), (0, 1), (1, 1)):
            place = (x + column * (width - radius), y + row * (height - radius))
            target.blit(corners, place, area=(column * radius, row * radius, radius, radius))


def rounded(
    size: Size, radius: int, fill: Color | None, border: Color | None = None, thickness: int = 0
) -> Surface:
    """Return a rounded rectangle of plain colours."""
    sprite = blank(size, _outermost_color(fill, border))
    draw_rounded(sprite, sprite.get_rect(), radius, fill, border, thickness)
    return sprite


def panel(
    size: Size,
    radius: int,
    fill: Color | Gradient | None,
    border: Color | None,
    thickness: int,
    opacity: float,
) -> Surface:
    """Return a rounded rectangle with any fill and opacity."""
    if isinstance(fill, Gradient):
        sprite = _gradient(size, fill)
        sprite.blit(rounded(size, radius, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        if border:
            sprite.blit(rounded(size, radius, None, border, thickness), (0, 0))
    else:
        sprite = rounded(size, radius, fill, border, thickness)
    if opacity < 1:
        sprite.fill((*WHITE, alpha_of(opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def glow(size: Size, color: Color, opacity: float) -> Surface:
    """Return an ellipse that fades to nothing at its edge."""
    small = blank((2 * _GLOW_RADIUS, 2 * _GLOW_RADIUS), color)
    center = (_GLOW_RADIUS, _GLOW_RADIUS)
    for radius in range(_GLOW_RADIUS - 1, 0, -1):
        strength = (1 + math.cos(math.pi * radius / _GLOW_RADIUS)) / 2
        pygame.draw.circle(small, (*color, alpha_of(opacity * strength)), center, radius)
    return pygame.transform.smoothscale(small, size)


def polygon(size: Size, points: Path, color: Color, rounding: float) -> Surface:
    """Return a filled path, grown by `rounding` on every side."""
    large, zoom = _enlarged(size, color)
    corners = [Vector2(point) * zoom for point in points]
    pygame.draw.polygon(large, color, corners)
    if rounding:
        _stroke(large, [*corners, corners[0]], color, rounding * zoom)
    return pygame.transform.smoothscale(large, size)


def line(size: Size, points: Path, color: Color, thickness: float, dash: Point | None) -> Surface:
    """Return a stroked path, with round ends and joins."""
    large, zoom = _enlarged(size, color)
    path = [Vector2(point) * zoom for point in points]
    pieces = [path]
    if dash:
        drawn, skipped = dash
        pieces = list(_dashes(path, drawn * zoom, skipped * zoom))
    for piece in pieces:
        _stroke(large, piece, color, thickness * zoom / 2)
    return pygame.transform.smoothscale(large, size)


def _outermost_color(fill: Color | None, border: Color | None) -> Color:
    if border:
        return border
    if fill:
        return fill
    return WHITE


def _enlarged(size: Size, color: Color) -> tuple[Surface, int]:
    width, height = size
    zoom = 2 if width * height > _LARGE_AREA else 4
    return blank((width * zoom, height * zoom), color), zoom


def _gradient(size: Size, gradient: Gradient) -> Surface:
    """One pixel for each stop is smoothed into a line, and the line is repeated."""
    width, height = size
    swatch = Surface((len(gradient.stops), 1), pygame.SRCALPHA)
    for index, color in enumerate(gradient.stops):
        swatch.set_at((index, 0), color)
    if gradient.across:
        strip = pygame.transform.smoothscale(swatch, (width, 1))
    else:
        upright = pygame.transform.rotate(swatch, -90)
        strip = pygame.transform.smoothscale(upright, (1, height))
    return pygame.transform.scale(strip, size)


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
                dash_start = start.lerp(end, max(0, begin) / length)
                dash_end = start.lerp(end, min(1, (begin + drawn) / length))
                yield [dash_start, dash_end]
            begin += drawn + skipped
        travelled += length
