"""Controls that pick one of a few things."""

from collections.abc import Callable, Mapping

from game.ui import theme
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.controls.button import lit
from game.ui.controls.control import Control, Look
from game.ui.keys import Command
from game.ui.typography import natural_width


class Segments(Control):
    """Options side by side, each with a label. Left and Right move among them."""

    radius = 11

    def __init__(
        self, name: str, box: Box, labels: Mapping[str, str], chosen: str, choose: Callable[[str], None]
    ) -> None:
        super().__init__(name, box)
        self._labels = labels
        self._chosen = chosen
        self._choose = choose

    def cells(self) -> dict[str, Box]:
        widths = [natural_width(label, theme.SMALL_LABEL) + 26 for label in self._labels.values()]
        return dict(zip(self._labels, self.box.columns(widths), strict=True))

    def part_at(self, point: Point) -> str | None:
        return next((option for option, cell in self.cells().items() if cell.contains(point)), None)

    def release(self, point: Point) -> None:
        if option := self.part_at(point):
            self._choose(option)

    def activate(self) -> None:
        self._step(1)

    def handle_command(self, command: Command) -> bool:
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        self._step(1 if command is Command.RIGHT else -1)
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.box, theme.WELL, radius=self.radius)
        for option, cell in self.cells().items():
            chosen, hovered = option == self._chosen, option == look.hovered
            if chosen or hovered:
                fill = theme.SELECTED if chosen else theme.PANEL
                canvas.panel(cell.inset(3), lit(fill, look) if hovered else fill, radius=9)
            style = theme.SMALL_LABEL.colored(theme.TEXT if chosen or hovered else theme.DIM)
            canvas.text(self._labels[option], style, cell.at_most(cell.width - 10, 20), "center")

    def _step(self, step: int) -> None:
        options = list(self._labels)
        self._choose(options[(options.index(self._chosen) + step) % len(options)])


class Tabs(Segments):
    def draw(self, canvas: Canvas, look: Look) -> None:
        for option, cell in self.cells().items():
            chosen, hovered = option == self._chosen, option == look.hovered
            color = theme.GOLD if hovered and look.pressed else theme.TEXT if chosen or hovered else theme.DIM
            words = canvas.text(
                self._labels[option], theme.HEADING.colored(color), cell.at_most(cell.width, 24), "center"
            )
            if chosen or hovered:
                underline = Box(words.x, cell.bottom - 3, words.width, 3)
                canvas.panel(underline, theme.GOLD if chosen else theme.MAP_DOT, radius=2)


class Switch(Control):
    """A labelled row that is on or off."""

    def __init__(self, label: str, box: Box, on: bool, toggle: Callable[[], None]) -> None:
        super().__init__(label, box)
        self._on = on
        self._toggle = toggle

    def activate(self) -> None:
        self._toggle()

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.box, lit(theme.PANEL, look), radius=self.radius)
        track, words = self.box.inset(12, 0).at_most(self.box.width, 26).cut_right(48, gap=10)
        canvas.text(self.name, theme.LABEL, words)
        canvas.text("On" if self._on else "Off", theme.NOTE, words, "right")
        canvas.panel(track, theme.GOLD if self._on else theme.UNEARNED, radius=13)
        knob = track.right - 13 if self._on else track.x + 13
        canvas.dot((knob, track.center[1]), 18, theme.INK if self._on else theme.SOFT)
