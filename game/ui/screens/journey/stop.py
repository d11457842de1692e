"""One stop on the map of the journey."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.puzzles.levels import Level
from game.text import tr, trn
from game.ui.controls import Control, Look, lit
from game.ui.drawing import Box, Canvas, draw_stars, styles

DIAMETER = 44


class Stop(NamedTuple):
    """A stop, and how the player stands with it."""

    number: int
    level: Level
    stars: int
    is_won: bool
    is_present: bool

    @property
    def control_id(self) -> str:
        return f"stop {self.number}"


class StopButton(Control):
    """A round button with a stop's number. Once that is won it is golden, with its stars underneath."""

    radius = DIAMETER / 2

    def __init__(self, stop: Stop, play: Callable[[Level], None]) -> None:
        super().__init__(stop.control_id)
        self.stop = stop
        self.label = tr(stop.level.name)
        self._play = play

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return DIAMETER

    def activate(self) -> None:
        self._play(self.stop.level)

    def spoken(self) -> list[str]:
        name = tr("Journey, stop {n}: {name}", n=self.stop.number, name=self.label)
        if self.stop.stars:
            return [name, trn("{n} star", "{n} stars", self.stop.stars)]
        return [name]

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        stop = self.stop
        fill = lit(canvas, theme.accent if stop.is_won else theme.panel, look)
        if stop.is_present:
            canvas.glow(self.box.inset(-32), theme.star, opacity=0.55)
            canvas.panel(self.box.inset(-3), fill, theme.text, self.radius + 3, thickness=3)
        else:
            canvas.panel(self.box, fill, None if stop.is_won else theme.faint, self.radius)
        ink = theme.on_accent if stop.is_won else theme.text
        canvas.text(str(stop.number), styles.HEADING.colored(ink), self.box, "center")
        if stop.is_won:
            x, _ = self.box.center
            plate = Box.around((x, self.box.bottom + 2), 50, 16)
            canvas.panel(plate, theme.panel, radius=plate.height / 2)
            draw_stars(canvas, plate.inset(styles.XS, 0), stop.stars)
