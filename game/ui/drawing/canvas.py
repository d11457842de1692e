"""Drawing in layout units. This is where they become pixels."""

import math
from collections.abc import Callable, Hashable, Sequence

from pygame import Rect, Surface
from pygame.transform import rotozoom

from game.ui.drawing import fonts, shapes, typography
from game.ui.drawing.box import INDENTS, Align, Box, Point
from game.ui.drawing.sprites import Sprites
from game.ui.drawing.styles import Style
from game.ui.drawing.theme import BLACK, Color, Theme

_DESIGN = (1280, 720)
_NARROWEST = (800, 600)
_LARGE_TEXT = 1.25
_MOST_TEXT_ALONE = 1.12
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

    def __init__(
        self, surface: Surface, theme: Theme, scale: float | None = None, large: bool = False
    ) -> None:
        """Large text enlarges the whole layout where there is room, and the text alone where there is not."""
        self.surface = surface
        self.theme = theme
        self.size = width, height = surface.get_size()
        self.large = large
        self.scale = scale or scale_for(self.size)
        wanted = self.scale * (_LARGE_TEXT if large else 1)
        if large:
            self.scale = min(wanted, width / _NARROWEST[0], height / _NARROWEST[1])
        self.text_scale = min(_MOST_TEXT_ALONE, wanted / self.scale)
        self.box = Box(0, 0, width / self.scale, height / self.scale)
        self.pixel = 1 / self.scale
        self._sprites = Sprites(most_bytes=max(4_000_000, 8 * width * height))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> Rect:
        return Rect(box.in_pixels(self.scale))

    def sprite(self, box: Box, draw: Callable[..., Surface], *arguments: Hashable) -> None:
        """Show `draw(size in pixels, *arguments)`, which is called once and kept."""
        rect = self.rect(box)
        self.surface.blit(self._sprites.get(draw, rect.size, *arguments), rect)

    def tilted(self, box: Box, degrees: float, draw: Callable[["Canvas"], object]) -> None:
        """`draw` is given a blank surface of the box's size, which is then turned and shown in the box."""
        rect, surface = self.rect(box), self.surface
        self.surface = shapes.blank(rect.size, BLACK)
        draw(self)
        turned, self.surface = rotozoom(self.surface, degrees, 1), surface
        surface.blit(turned, turned.get_rect(center=rect.center))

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
        face = fonts.face_named(style.face)
        lines, size, taken = typography.place(
            text, face, style.size * self.text_scale, box, INDENTS[align], self.scale
        )
        color = style.color or (self.theme.muted if style.muted else self.theme.text)
        for line, corner in lines:
            self.put_text(line, color, self._sprites.get(fonts.render, line, face, size, color), corner)
        return taken

    def put_text(self, line: str, color: Color, sprite: Surface, corner: tuple[int, int]) -> None:
        """Every line of text passes here, which lets the tests read the screen."""
        self.surface.blit(sprite, corner)

    def width_of(self, text: str, style: Style) -> float:
        size = self.pixels(style.size * self.text_scale)
        return fonts.width_of(text, fonts.face_named(style.face), size) / self.scale

    def _path(self, points: Sequence[Point], margin: float) -> tuple[Rect, shapes.Path]:
        """The pixels a path covers, and its points within them, to a quarter of a pixel."""
        xs, ys = [x * self.scale for x, _ in points], [y * self.scale for _, y in points]
        reach = math.ceil(margin * self.scale) + 1
        left, top = math.floor(min(xs)) - reach, math.floor(min(ys)) - reach
        rect = Rect(left, top, math.ceil(max(xs)) + reach - left, math.ceil(max(ys)) + reach - top)
        return rect, tuple(
            (round(4 * (x - left)) / 4, round(4 * (y - top)) / 4) for x, y in zip(xs, ys, strict=True)
        )
