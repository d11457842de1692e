"""Controls that pick one of a few things."""

import math
from collections.abc import Callable, Mapping

from game.text import tr
from game.ui.controls.control import HEIGHT, SMALLEST_TARGET, Control, Look, lit
from game.ui.controls.keys import Command
from game.ui.drawing import Box, Canvas, Point, styles
from game.ui.tree import Widths

_WIDEST_ON_ONE_LINE = 300
_TRACK_WIDTH = 48
_TRACK_RADIUS = 13
_KNOB_SIZE = 18


class Segments(Control):
    """Options side by side, of which one is chosen. Left and Right move among them."""

    radius = 11

    def __init__(
        self,
        control_id: str,
        labels: Mapping[str, str],
        chosen: str,
        choose: Callable[[str], None],
        name: str = "",
    ) -> None:
        """Offer the keys of `labels` as options, and give `choose` the one that the player picks.

        Speech says the `name` first, where the options alone do not tell what is being chosen.
        """
        super().__init__(control_id)
        self._widths: list[float] = []
        self._labels = labels
        self._chosen = chosen
        self._choose = choose
        self._name = name
        self.lines = 1
        """How many lines share the box, with the options divided among them."""

    @property
    def count(self) -> int:
        """How many options there are."""
        return len(self._labels)

    def natural_widths(self, canvas: Canvas) -> Widths:
        """On one line if it can, and else on several."""
        widths = self._least_widths(canvas)
        return Widths(min(sum(widths), _WIDEST_ON_ONE_LINE), sum(widths) + styles.L * self.count)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return SMALLEST_TARGET * self._lines_in(canvas, width)

    def arrange(self, canvas: Canvas) -> None:
        self._widths = self._least_widths(canvas)
        self.lines = self._lines_in(canvas, self.box.width)

    def _least_widths(self, canvas: Canvas) -> list[float]:
        labels = [canvas.width_of(label, styles.SMALL_LABEL) for label in self._labels.values()]
        return [max(SMALLEST_TARGET, label + styles.L) for label in labels]

    def _lines_in(self, canvas: Canvas, width: float) -> int:
        widths = self._least_widths(canvas)
        for in_a_line in range(self.count, 1, -1):
            lines = math.ceil(self.count / in_a_line)
            evenly = math.ceil(self.count / lines)
            if all(
                sum(widths[first : first + evenly]) <= width + 0.5 for first in range(0, self.count, evenly)
            ):
                return lines
        return self.count

    def cells(self) -> dict[str, Box]:
        """Return the box of each option."""
        in_a_line = math.ceil(self.count / self.lines)
        boxes: list[Box] = []
        for line in self.box.rows(self.lines):
            first = len(boxes)
            boxes += line.columns(self._widths[first : first + in_a_line])
        return dict(zip(self._labels, boxes, strict=True))

    def spoken(self) -> list[str]:
        option = self._labels[self._chosen]
        place = list(self._labels).index(self._chosen) + 1
        return [
            self._name,
            tr("{option}, choice {n} of {most}", option=option, n=place, most=len(self._labels)),
        ]

    def part_at(self, point: Point) -> str | None:
        for option, cell in self.cells().items():
            if cell.contains(point):
                return option
        return None

    def release(self, point: Point) -> None:
        option = self.part_at(point)
        if option is not None:
            self._choose(option)

    def activate(self) -> None:
        self._choose_neighbour(1)

    def handle_command(self, command: Command) -> bool:
        if command not in (Command.LEFT, Command.RIGHT):
            return False
        self._choose_neighbour(1 if command is Command.RIGHT else -1)
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.box, canvas.theme.well, radius=self.radius)
        for option, cell in self.cells().items():
            self._draw_option(canvas, look, option, cell)

    def _draw_option(self, canvas: Canvas, look: Look, option: str, cell: Box) -> None:
        theme = canvas.theme
        chosen = option == self._chosen
        hovered = option == look.hovered
        ink = theme.muted
        if chosen or hovered:
            ink = theme.text
            fill = theme.selected if chosen else theme.panel
            if hovered:
                fill = lit(canvas, fill, look)
            canvas.panel(cell.inset(3), fill, radius=9)
        line = cell.at_most(cell.width - 10, 20)
        canvas.text(self._labels[option], styles.SMALL_LABEL.colored(ink), line, "center")

    def _choose_neighbour(self, direction: int) -> None:
        """Choose the next option for 1, or the one before for −1, going round at the ends."""
        options = list(self._labels)
        index = options.index(self._chosen) + direction
        self._choose(options[index % len(options)])


class Switch(Control):
    """A labelled row that is on or off."""

    def __init__(self, control_id: str, label: str, on: bool, toggle: Callable[[], None]) -> None:
        super().__init__(control_id)
        self.label = label
        self._on = on
        self._toggle = toggle

    def activate(self) -> None:
        self._toggle()

    def spoken(self) -> list[str]:
        state = tr("On") if self._on else tr("Off")
        return [tr("{setting}: {value}", setting=self.label, value=state)]

    def natural_widths(self, canvas: Canvas) -> Widths:
        label_box, _, _ = self._parts(canvas, Box(0, 0, 0, HEIGHT))
        wanted = canvas.width_of(self.label, styles.LABEL) + 2 - label_box.width
        return Widths(min(wanted, _WIDEST_ON_ONE_LINE), wanted)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        label_box, _, _ = self._parts(canvas, Box(0, 0, width, HEIGHT))
        return max(HEIGHT, canvas.height_of(self.label, styles.LABEL, label_box.width) + styles.M)

    def _parts(self, canvas: Canvas, box: Box) -> tuple[Box, Box, Box]:
        """Return the room for the label, for the word On or Off, and for the track."""
        track, words = box.inset(styles.M, 0).cut_right(_TRACK_WIDTH, gap=10)
        state_width = max(canvas.width_of(state, styles.NOTE) for state in (tr("On"), tr("Off")))
        state, label = words.cut_right(state_width + 1, gap=styles.S)
        return label, state, track.at_most(track.width, 2 * _TRACK_RADIUS)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        label_box, state_box, track = self._parts(canvas, self.box)
        _, knob_y = track.center
        if self._on:
            state = tr("On")
            track_color = theme.accent
            knob_color = theme.on_accent
            knob_x = track.right - _TRACK_RADIUS
        else:
            state = tr("Off")
            track_color = theme.inactive
            knob_color = theme.text
            knob_x = track.x + _TRACK_RADIUS
        canvas.panel(self.box, lit(canvas, theme.panel, look), radius=self.radius)
        canvas.text(self.label, styles.LABEL, label_box)
        canvas.text(state, styles.NOTE, state_box, "right")
        canvas.panel(track, track_color, radius=_TRACK_RADIUS)
        canvas.dot((knob_x, knob_y), _KNOB_SIZE, knob_color)
