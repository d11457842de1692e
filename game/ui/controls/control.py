"""What every control can do. Controls are made afresh from a screen's state, so none can be stale."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import pygame

from game.ui.controls.keys import Command
from game.ui.drawing import BLACK, Align, Box, Canvas, Color, Point, mix, styles

HEIGHT = 46
NOWHERE = Box(0, 0, 0, 0)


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
    width: float | None = None
    """What it asks of a row, or None for whatever is left."""

    def __init__(self, control_id: str, box: Box = NOWHERE) -> None:
        self.id = control_id
        """Unique on its screen, and never shown."""
        self.box = box

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        """Whatever may reach over its neighbours."""
        if look.focused:
            canvas.panel(self.box.inset(-4), None, canvas.theme.text, self.radius + 4, thickness=2)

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


def lit(canvas: Canvas, color: Color, look: Look) -> Color:
    """A control's fill, which answers the pointer and a press."""
    if look.pressed:
        return mix(color, BLACK, 0.16)
    return color if look.hovered is None else mix(color, canvas.theme.text, 0.09)


def row_of(controls: Sequence[Control], box: Box, align: Align = "center") -> list[Control]:
    """Gives each control its own width, or its share of what there is."""
    if not controls:
        return []
    asked = sum(control.width or 0 for control in controls)
    gap = styles.M if asked + styles.M * len(controls) <= box.width else styles.S
    gaps = gap * (len(controls) - 1)
    widths = [control.width or max(HEIGHT, box.width - gaps - asked) for control in controls]
    row = box.aligned(sum(widths) + gaps, align)
    for control, cell in zip(controls, row.columns(widths, gap), strict=True):
        control.box = cell
    return list(controls)
