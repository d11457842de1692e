"""A month of dailies."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta

from game.play.words.naming import date_of
from game.text import first_weekday, tr
from game.ui.controls import SMALLEST_TARGET, Command, Control, Look
from game.ui.drawing import Box, Canvas, Point, Shape, styles
from game.ui.tree import Widths

_WEEK = 7
_MOST_WEEKS = 6  # that one month can touch
_SMALLEST_DAY_FOR_A_MOUSE = 29
_TALLEST = 350
_DAYS_MOVED = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -_WEEK, Command.DOWN: _WEEK}


def days_of(month: date) -> list[date]:
    """Return every day of the month that this date is in."""
    _, length = calendar.monthrange(month.year, month.month)
    return [month.replace(day=day) for day in range(1, length + 1)]


class Calendar(Control):
    """The month of the chosen day. The arrow keys choose another day, and a click or Enter plays one."""

    def __init__(
        self,
        chosen: date,
        today: date,
        won: Mapping[date, bool],
        choose: Callable[[date], None],
        play: Callable[[date], None],
    ) -> None:
        """`won` holds each day that was won, and whether that was on time."""
        super().__init__("calendar")
        self._chosen = chosen
        self._today = today
        self._won = won
        self._choose = choose
        self._play = play
        self._name_cells: list[Box] = []
        self.cells: dict[date, Box] = {}

    def natural_widths(self, canvas: Canvas) -> Widths:
        day = _SMALLEST_DAY_FOR_A_MOUSE if canvas.shape is Shape.REGULAR else SMALLEST_TARGET
        return Widths(_WEEK * day, _WEEK * SMALLEST_TARGET)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return min(width, _TALLEST)

    def arrange(self, canvas: Canvas) -> None:
        names, *weeks = self.box.rows(1 + _MOST_WEEKS)
        self._name_cells = names.columns([1] * _WEEK)
        self.cells = _cells_of_days(self._chosen, weeks)

    def spoken(self) -> list[str]:
        day = date_of(self._chosen)
        if self._chosen not in self._won:
            words = tr("{day}: not solved", day=day)
        elif self._won[self._chosen]:
            words = tr("{day}: solved on the day", day=day)
        else:
            words = tr("{day}: solved late", day=day)
        return [tr("Calendar of dailies. The arrows choose a day, and Enter plays it."), words]

    def part_at(self, point: Point) -> date | None:
        for day, cell in self.cells.items():
            if cell.contains(point) and day <= self._today:
                return day
        return None

    def release(self, point: Point) -> None:
        day = self.part_at(point)
        if day:
            self._play(day)

    def activate(self) -> None:
        self._play(self._chosen)

    def handle_command(self, command: Command) -> bool:
        if command not in _DAYS_MOVED:
            return False
        self._choose(self._chosen + timedelta(days=_DAYS_MOVED[command]))
        return True

    def handle_pad_command(self, command: Command) -> bool:
        """Stay among the month's days that can be played. Past them, an arrow takes the focus away."""
        day = self._chosen + timedelta(days=_DAYS_MOVED[command])
        if day not in self.cells or day > self._today:
            return False
        self._choose(day)
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        names = tr("Mo Tu We Th Fr Sa Su").split()
        for weekday, name in enumerate(names):
            cell = self._name_cells[_column_of(weekday)]
            canvas.text(name, styles.OVERLINE, cell.at_most(cell.width, 18), "center")
        for day, cell in self.cells.items():
            if day == look.hovered or (look.focused and day == self._chosen):
                canvas.panel(cell, canvas.theme.selected, radius=8)
            self._draw_day(canvas, cell, day)

    def _draw_day(self, canvas: Canvas, cell: Box, day: date) -> None:
        won_on_time = self._won.get(day, False)
        if day in self._won:
            draw_mark(canvas, cell.center, min(cell.width, cell.height) - 6, won_on_time)
        style = styles.SMALL_LABEL
        if day > self._today:
            style = styles.SMALL_NOTE
        if won_on_time:
            style = style.colored(canvas.theme.on_accent)
        elif day == self._today:
            style = style.colored(canvas.theme.accent)
        canvas.text(str(day.day), style, cell.at_most(cell.width, 18), "center")


def _column_of(weekday: int) -> int:
    return (weekday - first_weekday()) % _WEEK


def _cells_of_days(month: date, weeks: list[Box]) -> dict[date, Box]:
    cells: list[Box] = []
    for week in weeks:
        cells += week.columns([1] * _WEEK)
    blanks = _column_of(month.replace(day=1).weekday())
    return dict(zip(days_of(month), cells[blanks:], strict=False))


def draw_mark(canvas: Canvas, center: Point, size: float, on_time: bool) -> None:
    """Mark a day that was won: with a disc, or with a ring if the win was late."""
    fill = canvas.theme.good if on_time else canvas.theme.panel
    canvas.dot(center, size, fill, canvas.theme.good)
