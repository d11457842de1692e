"""Drawing in layout units. A front end supplies the abstract calls, and the rest is made of those."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from game.ui.drawing import fonts, typography
from game.ui.drawing.box import INDENTS, Align, Box, Point, Size
from game.ui.drawing.shape import scale_for, scales_for_large_text, shape_of
from game.ui.drawing.styles import Style
from game.ui.drawing.theme import Color, Theme

_MOST_TEXT_ALONE = 1.12

Segment = tuple[Point, Point]


class Gradient(NamedTuple):
    """A fill that runs through evenly spaced colours, from the top down or else from left to right."""

    stops: tuple[Color, ...]
    across: bool = False


class Picture(Hashable, Protocol):
    """A description of an SVG picture. Equal descriptions give the same picture, so it can be kept."""

    def svg(self, size: Size) -> str:
        """Return the SVG for a size in pixels. It may use no text, filter or clip path: SDL has none."""


class Canvas(ABC):
    """Something of one size and theme to draw on. Every opacity runs from 0, clear, to 1, solid."""

    def __init__(
        self, size: Size, theme: Theme, scale: float | None = None, large_text: bool = False
    ) -> None:
        """Large text enlarges the whole layout where there is room, and the text alone where there is not."""
        if scale is None:
            scale = scale_for(size)
        wanted_scale = scale
        if large_text:
            wanted_scale, scale = scales_for_large_text(size, scale)
        width, height = size
        self.theme = theme
        self.large_text = large_text
        self.size = size
        """In pixels."""
        self.box = Box(0, 0, width / scale, height / scale)
        self.shape = shape_of(size, scale)
        self.scale = scale
        """The pixels to a unit."""
        self.pixel = 1 / scale
        """The units to a pixel."""
        self.text_scale = min(_MOST_TEXT_ALONE, wanted_scale / scale)

    @abstractmethod
    def panel(
        self,
        box: Box,
        fill: Color | Gradient | None,
        border: Color | None = None,
        radius: float = 14,
        thickness: float = 1,
        opacity: float = 1,
    ) -> None:
        """Draw a box with rounded corners. Its border, which is `thickness` wide, lies inside it."""

    @abstractmethod
    def dot(self, center: Point, diameter: float, color: Color, border: Color | None = None) -> None:
        """Draw a filled circle. Its border, which is two units wide, lies inside it."""

    @abstractmethod
    def glow(self, box: Box, color: Color, opacity: float) -> None:
        """Draw an ellipse that fades from `opacity` in the middle to nothing at its edge."""

    @abstractmethod
    def line(
        self, points: Sequence[Point], color: Color, thickness: float, dash: Point | None = None
    ) -> None:
        """Stroke a path, with round ends and joins. `dash` is the length drawn and the length skipped."""

    @abstractmethod
    def polygon(self, points: Sequence[Point], color: Color, rounding: float = 0) -> None:
        """Fill a path. `rounding` grows it by that much on every side, which rounds its corners."""

    @abstractmethod
    def segments(
        self, segments: Iterable[Segment], color: Color, thickness: float, tapered: bool = False
    ) -> None:
        """Stroke hundreds of short, separate lines at once. One of no length is a dot.

        A tapered one is a wedge, three times `thickness` at its start and pointed at its end.
        """

    @abstractmethod
    def put_text(self, line: str, face: fonts.Face, size: int, color: Color, corner: tuple[int, int]) -> None:
        """Draw one line of text for `text`, which has worked out its size and top left corner in pixels."""

    @abstractmethod
    def picture(self, box: Box, picture: Picture, made_at: Size | None = None) -> None:
        """Fill a box with an SVG picture. A front end that decodes slowly may show it a frame late.

        With `made_at`, it is made once at that many pixels, and stretched to any box.
        """

    @abstractmethod
    def clipped(self, box: Box, radius: float = 0) -> AbstractContextManager[None]:
        """Within the `with` block, draw nothing outside a box with corners of this radius."""

    @abstractmethod
    def turned(self, box: Box, degrees: float) -> AbstractContextManager[None]:
        """Turn what the `with` block draws anticlockwise about the middle of a box, which must hold it."""

    @abstractmethod
    def faded(self, box: Box, opacity: float) -> AbstractContextManager[None]:
        """Make what the `with` block draws translucent as a whole. The box must hold it."""

    @abstractmethod
    def kept(
        self, box: Box, draw: Callable[..., object], *arguments: Hashable, background: Color | None = None
    ) -> None:
        """Show what `draw(canvas, *arguments)` draws, which the front end may keep and show again.

        `draw` gets a clear canvas of the box's size, with its origin in the box's corner. It must be a
        lasting function, not a lambda, and depend only on that canvas and its arguments.

        Give a large drawing a `background`. It is then opaque, which is quicker to show, and only the
        latest one by this `draw` is kept.
        """

    def card(self, box: Box) -> None:
        """Draw the theme's plain panel, for text and controls to lie on."""
        self.panel(box, self.theme.panel, self.theme.border, radius=18)

    def bar(self, box: Box, share: float, color: Color) -> None:
        """Draw a progress bar that is filled from the left to a share of its width."""
        self.panel(box, self.theme.border, radius=box.height)
        if share > 0:
            width = max(box.height, box.width * min(1, share))
            self.panel(box.left_part(width), color, radius=box.height)

    def text(self, text: str, style: Style, box: Box, align: Align = "left") -> Box:
        """Draw text, centred vertically on as many lines as the box has room for. Return the room taken."""
        face = fonts.face_named(style.face)
        units = style.size * self.text_scale
        lines, size, taken = typography.place(text, face, units, box, INDENTS[align], self.scale)
        color = self._color_of(style)
        for line, corner in lines:
            self.put_text(line, face, size, color, corner)
        return taken

    def width_of(self, text: str, style: Style) -> float:
        """Return the width of one line of text as this canvas would draw it."""
        size = self.pixels(style.size * self.text_scale)
        return fonts.width_of(text, fonts.face_named(style.face), size) / self.scale

    def height_of(self, text: str, style: Style, width: float) -> float:
        """Return the height that a text needs to wrap within a width, without shrinking."""
        units = style.size * self.text_scale
        return typography.wrapped_height(text, fonts.face_named(style.face), units, width, self.scale)

    def pixels(self, length: float) -> int:
        """Return a length in whole pixels, and at least one."""
        return max(1, round(length * self.scale))

    def _color_of(self, style: Style) -> Color:
        if style.color:
            return style.color
        return self.theme.muted if style.muted else self.theme.text
