"""The game's drawing calls, as commands for a page's canvas. This is where layout units become pixels."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from game.frontends.web.painter import Painter
from game.ui.drawing import Box, Canvas, Color, Gradient, Picture, Point, Segment, Size, Theme
from game.ui.drawing.fonts import Face, ascent_of

_DOT_BORDER = 2

Draw = Callable[..., object]


@lru_cache(maxsize=1024)
def css(color: Color | None) -> str | None:
    """Return a colour as a page writes it.

    >>> css((255, 128, 0))
    '#ff8000'
    """
    if color is None:
        return None
    return f"#{bytes(color).hex()}"


class WebCanvas(Canvas):
    """The page's canvas, or an image that is being drawn for it."""

    def __init__(
        self, painter: Painter, size: Size, theme: Theme, scale: float, large_text: bool = False
    ) -> None:
        super().__init__(size, theme, scale, large_text)
        self._painter = painter
        self._latest_opaque: dict[Draw, Hashable] = {}

    def panel(
        self,
        box: Box,
        fill: Color | Gradient | None,
        border: Color | None = None,
        radius: float = 14,
        thickness: float = 1,
        opacity: float = 1,
    ) -> None:
        paint: object
        if isinstance(fill, Gradient):
            paint = {"stops": [css(stop) for stop in fill.stops], "across": fill.across}
        else:
            paint = css(fill)
        rect = box.in_pixels(self.scale)
        corner = round(radius * self.scale)
        self._painter.do("panel", rect, paint, css(border), corner, self.pixels(thickness), opacity)

    def dot(self, center: Point, diameter: float, color: Color, border: Color | None = None) -> None:
        box = Box.around(center, diameter, diameter)
        self.panel(box, color, border, radius=diameter, thickness=_DOT_BORDER)

    def glow(self, box: Box, color: Color, opacity: float) -> None:
        self._painter.do("glow", box.in_pixels(self.scale), css(color), opacity)

    def line(
        self, points: Sequence[Point], color: Color, thickness: float, dash: Point | None = None
    ) -> None:
        pattern: Sequence[float] = ()
        if dash:
            pattern = self._place(dash)
        self._painter.do("lines", [self._path(points)], css(color), thickness * self.scale, pattern)

    def polygon(self, points: Sequence[Point], color: Color, rounding: float = 0) -> None:
        self._painter.do("polygons", [self._path(points)], css(color), rounding * self.scale)

    def segments(
        self, segments: Iterable[Segment], color: Color, thickness: float, tapered: bool = False
    ) -> None:
        if tapered:
            wedges = [self._path(_wedge(segment, width=3 * thickness)) for segment in segments]
            self._painter.do("polygons", wedges, css(color), 0)
        else:
            paths = [self._path(segment) for segment in segments]
            self._painter.do("lines", paths, css(color), thickness * self.scale, ())

    def put_text(self, line: str, face: Face, size: int, color: Color, corner: tuple[int, int]) -> None:
        left, top = corner
        self._painter.do("text", line, face, size, css(color), left, top + ascent_of(face, size))

    def picture(self, box: Box, picture: Picture, made_at: Size | None = None) -> None:
        rect = box.in_pixels(self.scale)
        if made_at is None:
            _, _, width, height = rect
            made_at = (width, height)
        number = self._painter.image_of(picture, made_at)
        if number is not None:
            self._painter.do("show", number, rect, 1)

    @contextmanager
    def clipped(self, box: Box, radius: float = 0) -> Iterator[None]:
        self._painter.do("clip", box.in_pixels(self.scale), round(radius * self.scale))
        yield
        self._painter.do("restore")

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[None]:
        self._painter.do("turn", self._place(box.center), degrees)
        yield
        self._painter.do("restore")

    @contextmanager
    def faded(self, box: Box, opacity: float) -> Iterator[None]:
        painter = self._painter
        rect = box.in_pixels(self.scale)
        layer = painter.new_number()
        painter.do("begin", layer, rect)
        yield
        painter.do("end")
        painter.do("show", layer, rect, opacity)
        painter.do("forget", layer)

    def kept(self, box: Box, draw: Draw, *arguments: Hashable, background: Color | None = None) -> None:
        painter = self._painter
        rect = box.in_pixels(self.scale)
        _, _, width, height = rect
        size = (width, height)
        key = (draw, size, background, arguments)
        number = painter.find(key)
        if number is not None:
            painter.do("show", number, rect, 1)
            return
        missed_before = painter.pictures_missed
        number = self._new_image(size, background, draw, arguments)
        painter.do("show", number, rect, 1)
        painter.keep(key, number, size)
        if painter.pictures_missed > missed_before:
            painter.forget(key)  # it lacks a picture, and is drawn again when that arrives
        elif background:
            self._replace_opaque(draw, key)

    def _new_image(
        self, size: Size, background: Color | None, draw: Draw, arguments: tuple[Hashable, ...]
    ) -> int:
        inner = WebCanvas(self._painter, size, self.theme, self.scale)
        inner.text_scale = self.text_scale
        inner._latest_opaque = self._latest_opaque
        number = self._painter.new_number()
        self._painter.do("begin", number, (0, 0, *size))
        if background:
            inner.panel(inner.box, background, radius=0)
        draw(inner, *arguments)
        self._painter.do("end")
        return number

    def _replace_opaque(self, draw: Draw, key: Hashable) -> None:
        earlier = self._latest_opaque.get(draw)
        if earlier != key:
            self._painter.forget(earlier)
        self._latest_opaque[draw] = key

    def _place(self, point: Point) -> Point:
        x, y = point
        return x * self.scale, y * self.scale

    def _path(self, points: Sequence[Point]) -> list[Point]:
        return [self._place(point) for point in points]


def _wedge(segment: Segment, width: float) -> list[Point]:
    """Return the corners of a triangle that is `width` wide at a segment's start, and pointed at its end."""
    start, end = segment
    x, y = start
    end_x, end_y = end
    heading = math.atan2(end_y - y, end_x - x)
    aside_x = -math.sin(heading) * width / 2
    aside_y = math.cos(heading) * width / 2
    return [(x + aside_x, y + aside_y), (x - aside_x, y - aside_y), end]
