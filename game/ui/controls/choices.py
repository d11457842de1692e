"""Controls that pick one of a few things."""

from collections.abc import Callable, Mapping

from game.text import tr
from game.ui.controls.control import NOWHERE, Control, Look, lit
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Point, natural_width, styles


class Segments(Control):
    """Options side by side, each with a label. Left and Right move among them."""

    radius = 11

    def __init__(
        self,
        control_id: str,
        labels: Mapping[str, str],
        chosen: str,
        choose: Callable[[str], None],
        box: Box = NOWHERE,
    ) -> None:
        super().__init__(control_id, box)
        self._widths = [natural_width(label, styles.SMALL_LABEL) + 2 * styles.L for label in labels.values()]
        self.width = sum(self._widths)
        self._labels = labels
        self._chosen = chosen
        self._choose = choose

    def cells(self) -> dict[str, Box]:
        return dict(zip(self._labels, self.box.columns(self._widths), strict=True))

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
        canvas.panel(self.box, canvas.theme.well, radius=self.radius)
        for option, cell in self.cells().items():
            chosen, hovered = option == self._chosen, option == look.hovered
            if chosen or hovered:
                fill = canvas.theme.selected if chosen else canvas.theme.panel
                canvas.panel(cell.inset(3), lit(canvas, fill, look) if hovered else fill, radius=9)
            style = styles.SMALL_LABEL.colored(canvas.theme.text if chosen or hovered else canvas.theme.muted)
            canvas.text(self._labels[option], style, cell.at_most(cell.width - 10, 20), "center")

    def _step(self, step: int) -> None:
        options = list(self._labels)
        self._choose(options[(options.index(self._chosen) + step) % len(options)])


class Switch(Control):
    """A labelled row that is on or off."""

    def __init__(self, control_id: str, label: str, on: bool, toggle: Callable[[], None]) -> None:
        super().__init__(control_id)
        self.label = label
        self._on = on
        self._toggle = toggle

    def activate(self) -> None:
        self._toggle()

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.box, lit(canvas, canvas.theme.panel, look), radius=self.radius)
        track, words = self.box.inset(12, 0).at_most(self.box.width, 26).cut_right(48, gap=10)
        canvas.text(self.label, styles.LABEL, words)
        canvas.text(tr("On") if self._on else tr("Off"), styles.NOTE, words, "right")
        canvas.panel(track, canvas.theme.accent if self._on else canvas.theme.inactive, radius=13)
        knob = track.right - 13 if self._on else track.x + 13
        canvas.dot((knob, track.center[1]), 18, canvas.theme.on_accent if self._on else canvas.theme.text)
