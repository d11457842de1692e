"""The window's picture: its canvas, and whether it has to be drawn again."""

from collections.abc import Callable

from game.ui.drawing import Box, Canvas, Point, Theme
from game.ui.drawing.backdrop import Backdrop
from game.ui.platform.window import Window


class Display:
    def __init__(self, window: Window, theme: Theme) -> None:
        self.canvas = Canvas(window.native.surface(), theme)
        self.backdrop = Backdrop()
        self.stale = True
        self.attended = True
        """Whether the window has the focus and is on screen."""
        self._window = window.native

    def follow(self, theme: Theme, large: bool) -> bool:
        """Returns whether the canvas is a new one. Of a resize's many events, none is trusted."""
        surface = self.canvas.surface = self._window.surface()
        if changed := (surface.get_size(), theme, large) != (
            self.canvas.size,
            self.canvas.theme,
            self.canvas.large,
        ):
            self.canvas, self.stale = Canvas(surface, theme, large=large), True
        return changed

    def locate(self, mouse: Point) -> Point:
        """The mouse is reported in points, which on a HiDPI screen are not pixels."""
        (width, height), box = self._window.size_in_points(), self.canvas.box
        return mouse[0] * box.width / width, mouse[1] * box.height / height

    def redraw(self) -> None:
        self.stale = True

    def patch(self, box: Box, draw: Callable[[Canvas], object]) -> None:
        """Redraw one box that has only the background behind it, unless all is about to be drawn."""
        if not self.stale:
            canvas = self.canvas
            canvas.surface.set_clip(canvas.rect(box))
            self.backdrop.draw(canvas.surface)
            draw(canvas)
            canvas.surface.set_clip(None)
            self._window.show(canvas.rect(box))
