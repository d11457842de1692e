"""Drawing in layout units. This is where they become pixels."""

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from game.ui.drawing import shapes, typography
from game.ui.drawing.box import INDENTS, Align, Box, Point
from game.ui.drawing.sprites import Sprites
from game.ui.drawing.styles import Style
from game.ui.drawing.theme import Color, Theme, mix

_DESIGN = (1280, 720)
_NARROWEST = (800, 600)
_HORIZON = 0.72
_SHADES = 33
_SMALL_PANEL = 25_000  # pixels; one this small is kept whole


def scale_for(size: tuple[int, int]) -> float:
    """Pixels a unit. Small windows get a tighter layout before they get smaller text.

    >>> scale_for((640, 480)), scale_for((1024, 768)), scale_for((3840, 2160))
    (0.8, 1.0, 3.0)
    """

    def fitting(layout: tuple[int, int]) -> float:
        return min(size[0] / layout[0], size[1] / layout[1])

    return max(fitting(_DESIGN), min(fitting(_NARROWEST), 1.0))


class Canvas:
    """A surface of one size, with the sprites drawn for that size."""

    def __init__(self, surface: Surface, theme: Theme, scale: float | None = None) -> None:
        self.surface = surface
        self.theme = theme
        self.size = width, height = surface.get_size()
        self.scale = scale or scale_for(self.size)
        self.box = Box(0, 0, width / self.scale, height / self.scale)
        self.pixel = 1 / self.scale
        self._sprites = Sprites(most_bytes=max(4_000_000, 8 * width * height))
        self._sky = _sky_bands(theme, width, height)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> Rect:
        return Rect(box.in_pixels(self.scale))

    def background(self) -> None:
        for color, band in self._sky:
            self.surface.fill(color, band)

    def sprite(self, box: Box, draw: Callable[..., Surface], *arguments: Hashable) -> None:
        """Show `draw(size in pixels, *arguments)`, which is called once and kept."""
        rect = self.rect(box)
        self.surface.blit(self._sprites.get(draw, rect.size, *arguments), rect)

    def panel(
        self,
        box: Box,
        fill: Color | None,
        border: Color | None = None,
        radius: float = 14,
        thickness: float = 1,
    ) -> None:
        rect = self.rect(box)
        look = round(radius * self.scale), fill, border, self.pixels(thickness)
        if rect.width * rect.height <= _SMALL_PANEL:
            self.surface.blit(self._sprites.get(shapes.rounded, rect.size, *look), rect)
        else:
            shapes.draw_rounded(self.surface, rect, *look)

    def card(self, box: Box) -> None:
        self.panel(box, self.theme.panel, self.theme.border, radius=18)

    def bar(self, box: Box, share: float, color: Color) -> None:
        self.panel(box, self.theme.border, radius=box.height)
        if share > 0:
            self.panel(
                box._replace(width=max(box.height, box.width * min(1, share))), color, radius=box.height
            )

    def dot(self, center: Point, diameter: float, color: Color, border: Color | None = None) -> None:
        sprite = shapes.circle(self.pixels(diameter), color, border, self.pixels(2) if border else 0)
        half = sprite.get_width() / 2
        self.surface.blit(
            sprite, (round(center[0] * self.scale - half), round(center[1] * self.scale - half))
        )

    def line(
        self, points: Sequence[Point], color: Color, thickness: float, dash: Point | None = None
    ) -> None:
        rect, path = self._path(points, thickness)
        pattern = (dash[0] * self.scale, dash[1] * self.scale) if dash else None
        self.surface.blit(
            self._sprites.get(shapes.line, rect.size, path, color, thickness * self.scale, pattern), rect
        )

    def polygon(self, points: Sequence[Point], color: Color, rounding: float = 0) -> None:
        rect, path = self._path(points, rounding)
        self.surface.blit(
            self._sprites.get(shapes.polygon, rect.size, path, color, rounding * self.scale), rect
        )

    def text(self, text: str, style: Style, box: Box, align: Align = "left") -> Box:
        """Centred vertically, on as many lines as the box has room for. Returns the room taken."""
        lines, size, taken = typography.place(text, style.face, style.size, box, INDENTS[align], self.scale)
        color = style.color or (self.theme.muted if style.muted else self.theme.text)
        for line, corner in lines:
            self.put_text(
                line, color, self._sprites.get(typography.render, line, style.face, size, color), corner
            )
        return taken

    def put_text(self, line: str, color: Color, sprite: Surface, corner: tuple[int, int]) -> None:
        """Every line of text passes here, which lets the tests read the screen."""
        self.surface.blit(sprite, corner)

    def width_of(self, text: str, style: Style) -> float:
        return typography.width_of(text, style.face, self.pixels(style.size)) / self.scale

    def _path(self, points: Sequence[Point], margin: float) -> tuple[Rect, shapes.Path]:
        """The pixels a path covers, and its points within them, to a quarter of a pixel."""
        xs, ys = [x * self.scale for x, _ in points], [y * self.scale for _, y in points]
        reach = math.ceil(margin * self.scale) + 1
        left, top = math.floor(min(xs)) - reach, math.floor(min(ys)) - reach
        rect = Rect(left, top, math.ceil(max(xs)) + reach - left, math.ceil(max(ys)) + reach - top)
        return rect, tuple(
            (round(4 * (x - left)) / 4, round(4 * (y - top)) / 4) for x, y in zip(xs, ys, strict=True)
        )


def _sky_bands(theme: Theme, width: int, height: int) -> list[tuple[Color, Rect]]:
    """The background has few shades, so filling bands is faster and smaller than keeping a picture."""

    horizon = round(height * _HORIZON)
    edges = [horizon * band // _SHADES for band in range(_SHADES)]
    edges += [horizon + (height - horizon) * band // _SHADES for band in range(_SHADES + 1)]
    shares = [band / _SHADES for band in range(_SHADES)]
    shares += [1 - 0.8 * share for share in shares]
    return [
        (mix(theme.sky, theme.horizon, share), Rect(0, top, width, bottom - top))
        for share, (top, bottom) in zip(shares, pairwise(edges), strict=True)
    ]
