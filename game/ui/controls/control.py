"""What every control can do. Controls are made afresh from a screen's state, so none can be stale."""

from collections.abc import Hashable
from typing import NamedTuple

from game.ui.controls.keys import Command
from game.ui.drawing import BLACK, Canvas, Color, Point, mix
from game.ui.events import Cursor
from game.ui.tree.node import Node, Widths

HEIGHT = 46
SMALLEST_TARGET = 44
"""Nothing that a finger has to hit is narrower or lower."""


class Look(NamedTuple):
    """How the pointer and the keyboard stand to a control, which its drawing shows."""

    hovered: Hashable = None
    """The part under the pointer, as `part_at` names it."""
    pressed: bool = False
    focused: bool = False


class Control(Node):
    """A part of a screen that answers the pointer or the keyboard."""

    stretches = False
    scrolls = True
    """Whether it moves with the page, as all but the header's do."""
    enabled = True
    focusable = True
    takes_text = False
    holds_disk = False
    """Using any control that does not sends a held disk home."""
    is_dragged = False
    """A drag that begins on any control that is not scrolls the page."""
    cursor = Cursor.HAND
    shortcut: Command | None = None
    radius: float = 13

    def __init__(self, control_id: str) -> None:
        self.id = control_id
        """Unique on its screen, and never shown."""

    def natural_widths(self, canvas: Canvas) -> Widths:
        return Widths(SMALLEST_TARGET, SMALLEST_TARGET)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return HEIGHT

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Draw the control in its box."""
        raise NotImplementedError

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        """Draw whatever may reach over its neighbours, such as the ring that shows the focus."""
        if look.focused:
            canvas.panel(self.box.inset(-4), None, canvas.theme.text, self.radius + 4, thickness=2)

    def spoken(self) -> list[str]:
        """Return its name and its value. Speech reads both when it gets the focus, and then what changes."""
        raise NotImplementedError

    def part_at(self, point: Point) -> Hashable:
        """Return what would answer a click here, or None. The window is redrawn when this changes."""
        return True

    def activate(self) -> None:
        """Do what the control is for, on a click, Enter, or its shortcut."""

    def press(self, point: Point) -> None:
        """Answer the button going down here. This control then gets the drag and the release."""

    def drag(self, point: Point) -> None:
        """Answer the pointer moving with the button down."""

    def release(self, point: Point) -> None:
        """Answer the button coming up, which inside the control is a click."""
        if self.box.contains(point):
            self.activate()

    def handle_command(self, command: Command) -> bool:
        """Answer a key while focused, and return whether it was used."""
        return False

    def handle_pad_command(self, command: Command) -> bool:
        """Answer a pad's arrow while focused. A control that used all four would trap the focus."""
        return self.handle_command(command)

    def type(self, text: str) -> None:
        """Take text that was typed or pasted while focused."""

    def text_to_copy(self) -> str:
        """Return what Ctrl+C copies from a control that takes text."""
        return ""


def lit(canvas: Canvas, color: Color, look: Look) -> Color:
    """Return a control's fill, lighter under the pointer and darker while pressed."""
    if look.pressed:
        return mix(color, BLACK, 0.16)
    if look.hovered is None:
        return color
    return mix(color, canvas.theme.text, 0.09)
