"""What every control can do. Controls are made afresh from a screen's state, so none can be stale."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.keys import Command


class Look(NamedTuple):
    hovered: Hashable = None
    """The part under the pointer, as `part_at` names it."""
    pressed: bool = False
    focused: bool = False


class Control:
    enabled = True
    focusable = True
    takes_text = False
    holds_disk = False
    """Using any control that does not sends a held disk home."""
    cursor = pygame.SYSTEM_CURSOR_HAND
    shortcut: Command | None = None
    radius: float = 13

    def __init__(self, name: str, box: Box) -> None:
        self.name = name
        self.box = box

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.panel(self.box.inset(-4), None, theme.TEXT, self.radius + 4, thickness=2)

    def part_at(self, point: Point) -> Hashable:
        """What would answer a click here, or None. The window is redrawn when this changes."""
        return True

    def activate(self) -> None:
        """A click, Enter, or the shortcut."""

    def press(self, point: Point) -> None:
        """The button went down on this control, which now gets the drag and the release."""

    def drag(self, point: Point) -> None:
        """The pointer moved with the button down."""

    def release(self, point: Point) -> None:
        if self.box.contains(point):
            self.activate()

    def handle_command(self, command: Command) -> bool:
        """Offered each key while focused. Returns whether it was used."""
        return False

    def type(self, text: str) -> None:
        """Text entered while focused."""
