"""What every screen does, and the header that most of them share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.puzzle import Puzzle
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button
from game.ui.controls.control import Control
from game.ui.interaction import Interaction
from game.ui.keys import Command

if TYPE_CHECKING:
    from game.ui.app import App

_WIDE = 1100


class Screen:
    default_control: str | None = None
    """The one that Enter presses while none has the focus."""
    fades_in = True
    puzzle: Puzzle | None = None
    """The one whose code Ctrl+C copies."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.interaction = Interaction(self)

    @property
    def title(self) -> str:
        """For the window's title bar."""
        return "Hanoi"

    @property
    def restless(self) -> bool:
        """Whether it needs every frame's time even while its picture stands still."""
        return False

    def controls(self) -> list[Control]:
        """Everything that can be used just now, in the order of the Tab key."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Whatever lies between the background and the controls."""

    def update(self, seconds: float) -> None:
        """Let time pass, and call `app.redraw` if that shows."""

    def shown(self) -> None:
        """The screen has come to the top, or its window to the front: another may have saved something."""

    def handle_command(self, command: Command) -> bool:
        """Handle a key that is no control's shortcut. Returns whether it was used."""
        return False

    def put_disk_back(self) -> None:
        """The player has turned to something else."""

    @property
    def wide(self) -> bool:
        return self.app.box.width >= _WIDE

    @property
    def page(self) -> Box:
        return self.app.box.inset(28 if self.wide else 16, 24)

    @property
    def header(self) -> Box:
        return self.page.cut_top(HEIGHT)[0]

    @property
    def body(self) -> Box:
        return self.page.cut_top(HEIGHT, gap=18)[1]

    def back_button(self) -> Button:
        label = "‹  Levels" if self.app.go.back_leads_to_levels else "‹  Back"
        return Button(label, self.app.go.back, Command.BACK, self._header_parts[0], name="Back")

    def draw_heading(self, canvas: Canvas, title: str, subtitle: str, right: float | None = None) -> None:
        room = self._header_parts[1]
        upper, lower = room._replace(width=(right or room.right) - room.x).cut_top(26)
        canvas.text(title, theme.TITLE, upper)
        canvas.text(subtitle, theme.NOTE, lower)

    @property
    def _header_parts(self) -> tuple[Box, Box]:
        return self.header.cut_left(112, gap=20) if self.wide else self.header.cut_left(92, gap=12)
