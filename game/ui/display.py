"""The window's picture: its canvas, and whether it has to be drawn again."""

from collections.abc import Callable

from game.ui.backdrop import Backdrop
from game.ui.drawing import Box, Canvas, Point, Theme
from game.ui.frontend import Window
from game.wording import Device


class Display:
    """What a screen may know of the window, and how it asks to be drawn."""

    def __init__(self, window: Window, theme: Theme, large_text: bool) -> None:
        self.canvas = window.canvas(theme, large_text)
        self.backdrop = Backdrop(window)
        self.stale = True
        """Whether something has changed that the picture does not show."""
        self.attended = True
        """Whether the window has the focus and is on screen."""
        self.shows_peg_keys = False
        """Whether pegs show their keys, as they do once the player has used one."""
        self.device = Device.MOUSE
        """What the player last pressed something with."""
        self._window = window

    def follow(self, theme: Theme, large_text: bool) -> bool:
        """Keep the canvas in step with the window and the settings, and return whether it is a new one."""
        canvas = self._window.canvas(theme, large_text)
        if canvas is self.canvas:
            return False
        self.canvas = canvas
        self.redraw()
        return True

    def locate(self, place: Point) -> Point:
        """Turn the pointer's place, in the window's points, into layout units."""
        x, y = place
        width, height = self._window.size_in_points()
        box = self.canvas.box
        return x * box.width / width, y * box.height / height

    def redraw(self) -> None:
        """Ask for the whole window to be drawn in this frame."""
        self.stale = True

    def patch(self, box: Box, draw: Callable[[Canvas], object]) -> None:
        """Redraw one box that has only the backdrop behind it, unless all is about to be drawn."""
        if self.stale:
            return
        with self.canvas.clipped(box):
            self.backdrop.draw(self.canvas)
            draw(self.canvas)
        self._window.show(box)
