"""The game's drawing calls, on a pygame surface. This is where layout units become pixels."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

import pygame
from pygame import Rect, Surface

from game.frontends.desktop import fonts, pictures, shapes
from game.frontends.desktop.segments import pen_for
from game.frontends.desktop.sprites import Sprites
from game.ui.drawing import BLACK, WHITE, Box, Canvas, Color, Gradient, Picture, Point, Segment, Size, Theme
from game.ui.drawing.fonts import Face

_SMALL_PANEL = 60_000  # pixels; one this small is kept whole
_DOT_BORDER = 2
_LEAST_SPRITE_BYTES = 4_000_000
_SPRITE_BYTES_A_PIXEL = 8

Draw = Callable[..., object]


class DesktopCanvas(Canvas):
    """A surface of one size. Each shape is drawn once as a sprite, and kept in a cache of bounded size."""

    def __init__(
        self, surface: Surface, theme: Theme, scale: float | None = None, large_text: bool = False
    ) -> None:
        super().__init__(surface.get_size(), theme, scale, large_text)
        self.surface = surface
        self._origin = (0, 0)
        """The pixel of the canvas at the surface's corner, which is another while a layer is drawn."""
        area = surface.get_width() * surface.get_height()
        self._sprites = Sprites(most_bytes=max(_LEAST_SPRITE_BYTES, _SPRITE_BYTES_A_PIXEL * area))
        self._opaque_drawings: dict[Draw, tuple[Hashable, Surface]] = {}

    def rect(self, box: Box) -> Rect:
        """Return the pixels that a box covers."""
        return Rect(box.in_pixels(self.scale))

    def panel(
        self,
        box: Box,
        fill: Color | Gradient | None,
        border: Color | None = None,
        radius: float = 14,
        thickness: float = 1,
        opacity: float = 1,
    ) -> None:
        rect = self.rect(box)
        corner = round(radius * self.scale)
        edge = self.pixels(thickness)
        is_large = rect.width * rect.height > _SMALL_PANEL
        is_square_and_bare = not corner and not border
        if isinstance(fill, Gradient):
            self._put_panel_sprite(rect, corner, fill, border, edge, opacity)
        elif fill and is_square_and_bare:
            shapes.fill(self.surface, self._on_surface(rect), fill, opacity)
        elif is_large and opacity == 1:
            shapes.draw_rounded(self.surface, self._on_surface(rect), corner, fill, border, edge)
        else:
            self._put_panel_sprite(rect, corner, fill, border, edge, opacity)

    def dot(self, center: Point, diameter: float, color: Color, border: Color | None = None) -> None:
        x, y = center
        across = self.pixels(diameter)
        sprite = shapes.circle(across, color, border, self.pixels(_DOT_BORDER))
        self._put(sprite, (round(x * self.scale - across / 2), round(y * self.scale - across / 2)))

    def glow(self, box: Box, color: Color, opacity: float) -> None:
        rect = self.rect(box)
        self._put(self._sprites.get(shapes.glow, rect.size, color, opacity), rect.topleft)

    def line(
        self, points: Sequence[Point], color: Color, thickness: float, dash: Point | None = None
    ) -> None:
        rect, path = self._path(points, margin=thickness)
        if dash:
            drawn, skipped = dash
            dash = (drawn * self.scale, skipped * self.scale)
        sprite = self._sprites.get(shapes.line, rect.size, path, color, thickness * self.scale, dash)
        self._put(sprite, rect.topleft)

    def polygon(self, points: Sequence[Point], color: Color, rounding: float = 0) -> None:
        rect, path = self._path(points, margin=rounding)
        sprite = self._sprites.get(shapes.polygon, rect.size, path, color, rounding * self.scale)
        self._put(sprite, rect.topleft)

    def segments(
        self, segments: Iterable[Segment], color: Color, thickness: float, tapered: bool = False
    ) -> None:
        pen = pen_for(self.size, self.scale, color, thickness, tapered)
        placed = [pen[segment] for segment in segments]
        if self._origin == (0, 0):
            self.surface.blits(placed, doreturn=False)
        else:
            for sprite, corner in placed:
                self._put(sprite, corner)

    def put_text(self, line: str, face: Face, size: int, color: Color, corner: tuple[int, int]) -> None:
        self._put(self.text_sprite(line, face, size, color), corner)

    def text_sprite(self, line: str, face: Face, size: int, color: Color) -> Surface:
        """Return the pixels of one line of text."""
        return self._sprites.get(fonts.render, line, face, size, color, is_text=True)

    def picture(self, box: Box, picture: Picture, made_at: Size | None = None) -> None:
        rect = self.rect(box)
        if made_at:
            sprite = self._sprites.get(pictures.stretched, picture, made_at, rect.size)
        else:
            sprite = self._sprites.get(pictures.render, picture, rect.size)
        self._put(sprite, rect.topleft)

    def clipped(self, box: Box, radius: float = 0) -> AbstractContextManager[None]:
        if radius:
            return self._clipped_round(self.rect(box), self.pixels(radius))
        return self._clipped_square(self.rect(box))

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[None]:
        rect = self.rect(box)
        layer = shapes.blank(rect.size, BLACK)
        with self._drawing_on(layer, rect):
            yield
        turned = pygame.transform.rotozoom(layer, degrees, 1)
        self._put(turned, turned.get_rect(center=rect.center).topleft)

    @contextmanager
    def faded(self, box: Box, opacity: float) -> Iterator[None]:
        rect = self.rect(box)
        layer = self._copy_of(rect)
        with self._drawing_on(layer, rect):
            yield
        layer.set_alpha(shapes.alpha_of(opacity))
        self._put(layer, rect.topleft)

    def kept(self, box: Box, draw: Draw, *arguments: Hashable, background: Color | None = None) -> None:
        rect = self.rect(box)
        if background:
            sprite = self._opaque_drawing(rect.size, background, draw, arguments)
        else:
            sprite = self._clear_drawing(rect.size, draw, arguments)
        self._put(sprite, rect.topleft)

    def _clear_drawing(self, size: Size, draw: Draw, arguments: tuple[Hashable, ...]) -> Surface:
        key = (draw, size, arguments)
        surface = self._sprites.find(key)
        if surface is None:
            surface = shapes.blank(size, BLACK)
            draw(self._inner_canvas(surface), *arguments)
            self._sprites.keep(key, surface)
        return surface

    def _opaque_drawing(
        self, size: Size, background: Color, draw: Draw, arguments: tuple[Hashable, ...]
    ) -> Surface:
        """Only the latest by each function is kept, or a few would push every sprite out of the cache."""
        wanted = (size, background, arguments)
        if draw in self._opaque_drawings:
            drawn, surface = self._opaque_drawings[draw]
            if drawn == wanted:
                return surface
        surface = Surface(size)
        surface.fill(background)
        draw(self._inner_canvas(surface), *arguments)
        self._opaque_drawings[draw] = (wanted, surface)
        return surface

    def _inner_canvas(self, surface: Surface) -> "DesktopCanvas":
        """The drawing is kept as a whole, so its parts are not."""
        canvas = DesktopCanvas(surface, self.theme, self.scale)
        canvas.text_scale = self.text_scale
        canvas._sprites = Sprites(most_bytes=0)
        canvas._opaque_drawings = self._opaque_drawings
        return canvas

    def _put_panel_sprite(
        self,
        rect: Rect,
        corner: int,
        fill: Color | Gradient | None,
        border: Color | None,
        edge: int,
        opacity: float,
    ) -> None:
        sprite = self._sprites.get(shapes.panel, rect.size, corner, fill, border, edge, opacity)
        self._put(sprite, rect.topleft)

    def _put(self, sprite: Surface, corner: tuple[int, int]) -> None:
        x, y = corner
        left, top = self._origin
        self.surface.blit(sprite, (x - left, y - top))

    def _on_surface(self, rect: Rect) -> Rect:
        left, top = self._origin
        return rect.move(-left, -top)

    def _copy_of(self, rect: Rect) -> Surface:
        """A layer that starts as what lies beneath it gives smooth edges the right colour to blend with."""
        layer = shapes.blank(rect.size, BLACK)
        beneath = self._on_surface(rect)
        layer.blit(self.surface, (-beneath.x, -beneath.y))
        return layer

    @contextmanager
    def _drawing_on(self, layer: Surface, rect: Rect) -> Iterator[None]:
        """Send all drawing to a layer, which stands for one rectangle of the canvas."""
        surface = self.surface
        origin = self._origin
        self.surface = layer
        self._origin = rect.topleft
        try:
            yield
        finally:
            self.surface = surface
            self._origin = origin

    @contextmanager
    def _clipped_square(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self._on_surface(rect)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def _clipped_round(self, rect: Rect, radius: int) -> Iterator[None]:
        layer = self._copy_of(rect)
        with self._drawing_on(layer, rect):
            yield
        layer.blit(shapes.rounded(rect.size, radius, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        self._put(layer, rect.topleft)

    def _path(self, points: Sequence[Point], margin: float) -> tuple[Rect, shapes.Path]:
        """Return the pixels that a path covers, and its points within them, to a quarter of a pixel."""
        xs = [x * self.scale for x, _ in points]
        ys = [y * self.scale for _, y in points]
        reach = math.ceil(margin * self.scale) + 1
        left = math.floor(min(xs)) - reach
        top = math.floor(min(ys)) - reach
        right = math.ceil(max(xs)) + reach
        bottom = math.ceil(max(ys)) + reach
        path = [(round(4 * (x - left)) / 4, round(4 * (y - top)) / 4) for x, y in zip(xs, ys, strict=True)]
        return Rect(left, top, right - left, bottom - top), tuple(path)
