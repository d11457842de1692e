"""A month of dailies."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta

from game.text import tr
from game.ui.controls import Command, Control, Look
from game.ui.drawing import Box, Canvas, Point, styles

_STRIDES = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -7, Command.DOWN: 7}


def days_of(month: date) -> list[date]:
    return [month.replace(day=day + 1) for day in range(calendar.monthrange(month.year, month.month)[1])]


class Calendar(Control):
    def __init__(
        self,
        box: Box,
        chosen: date,
        today: date,
        won: Mapping[date, bool],
        choose: Callable[[date], None],
        play: Callable[[date], None],
    ) -> None:
        """`won` says of each day that was won whether that was on time."""
        super().__init__("calendar", box)
        self._chosen, self._today, self._won, self._choose, self._play = chosen, today, won, choose, play
        self._names, *weeks = (row.columns([1] * 7) for row in box.rows(7))
        first = chosen.replace(day=1).weekday()
        self.cells = {day: weeks[(first + n) // 7][(first + n) % 7] for n, day in enumerate(days_of(chosen))}

    def part_at(self, point: Point) -> date | None:
        return next(
            (day for day, cell in self.cells.items() if cell.contains(point) and day <= self._today), None
        )

    def release(self, point: Point) -> None:
        if day := self.part_at(point):
            self._play(day)

    def activate(self) -> None:
        self._play(self._chosen)

    def handle_command(self, command: Command) -> bool:
        if command in _STRIDES:
            self._choose(self._chosen + timedelta(_STRIDES[command]))
        return command in _STRIDES

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for name, cell in zip(tr("Mo Tu We Th Fr Sa Su").split(), self._names, strict=True):
            canvas.text(name, styles.OVERLINE, cell.at_most(cell.width, 18), "center")
        for day, cell in self.cells.items():
            if day == look.hovered or (look.focused and day == self._chosen):
                canvas.panel(cell, theme.selected, radius=8)
            if day in self._won:
                draw_mark(canvas, cell.center, min(cell.width, cell.height) - 6, self._won[day])
            style = styles.SMALL_LABEL if day <= self._today else styles.NOTE.sized(12)
            ink = theme.on_accent if self._won.get(day) else theme.accent if day == self._today else None
            canvas.text(
                str(day.day), style.colored(ink) if ink else style, cell.at_most(cell.width, 18), "center"
            )


def draw_mark(canvas: Canvas, center: Point, size: float, on_time: bool) -> None:
    """A disc, or for a late win a ring."""
    canvas.dot(center, size, canvas.theme.good if on_time else canvas.theme.panel, canvas.theme.good)
