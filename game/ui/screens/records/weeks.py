"""A bar graph of the puzzles solved in each of the last weeks."""

from datetime import date, timedelta
from typing import NamedTuple

from game.play.words.naming import day_and_month
from game.storage.progress import Progress
from game.text import first_weekday, number
from game.ui.drawing import Box, Canvas, styles

_WEEKS_SHOWN = 12
_DAYS_IN_WEEK = 7
_LEAST_TOP = 4  # so that a single win does not fill the graph
_LINE_HEIGHT = 18
_TICK_HEIGHT = 4
_WIDEST_BAR = 44
_NARROWEST_COLUMN_WITH_DATE = 76
_WEEKS_TO_A_SHARED_DATE = 3


class Week(NamedTuple):
    """One bar of the graph."""

    first_day: date
    wins: int


def last_weeks(progress: Progress) -> list[Week]:
    """Return the weeks to show, oldest first. The last is the present one."""
    today = progress.today()
    days_into_week = (today.weekday() - first_weekday()) % _DAYS_IN_WEEK
    start_of_this_week = today - timedelta(days=days_into_week)
    weeks = []
    for weeks_ago in reversed(range(_WEEKS_SHOWN)):
        first_day = start_of_this_week - timedelta(weeks=weeks_ago)
        days = [first_day + timedelta(days=offset) for offset in range(_DAYS_IN_WEEK)]
        weeks.append(Week(first_day, wins=sum(progress.wins_on(day) for day in days)))
    return weeks


def draw_weeks(canvas: Canvas, box: Box, weeks: list[Week]) -> None:
    """Draw a bar for each week, with a scale at the left and dates underneath."""
    top = _top_of_scale(max(week.wins for week in weeks))
    scale_width = canvas.width_of(number(top), styles.SMALL_NOTE) + styles.XS
    below_top_label = box.without_top(_LINE_HEIGHT / 2)
    dates, graph = below_top_label.cut_bottom(_LINE_HEIGHT, gap=styles.S)
    scale, plot = graph.cut_left(scale_width, gap=styles.S)
    for wins in (0, top // 2, top):
        y = plot.bottom - plot.height * wins / top
        canvas.panel(Box(plot.x, y, plot.width, 1), canvas.theme.selected, radius=0)
        label = Box(scale.x, y - _LINE_HEIGHT / 2, scale.width, _LINE_HEIGHT)
        canvas.text(number(wins), styles.SMALL_NOTE, label, "right")
    columns = plot.columns([1] * len(weeks))
    for week, column in zip(weeks, columns, strict=True):
        if week.wins:
            bar = column.inset(2, 0).at_most(_WIDEST_BAR)
            height = max(2, plot.height * week.wins / top)
            canvas.panel(bar.bottom_part(height), canvas.theme.star, radius=2)
    _draw_dates(canvas, dates, weeks, columns)


def _top_of_scale(most_wins: int) -> int:
    """Return a round number that no bar passes, and whose half is whole."""
    digits = len(str(most_wins))
    step: int = 2 * 10 ** max(0, digits - 2)
    steps = (most_wins + step - 1) // step
    return max(_LEAST_TOP, steps * step)


def _draw_dates(canvas: Canvas, row: Box, weeks: list[Week], columns: list[Box]) -> None:
    """Date each week if there is room, and otherwise the middle one of every few."""
    span = 1
    if columns[0].width < _NARROWEST_COLUMN_WITH_DATE:
        span = _WEEKS_TO_A_SHARED_DATE
    _, label_y = row.center
    for index in range(span // 2, len(weeks), span):
        column = columns[index]
        x, _ = column.center
        canvas.panel(Box(x, column.bottom, 1, _TICK_HEIGHT), canvas.theme.muted, radius=0)
        label = Box.around((x, label_y), span * column.width, row.height)
        canvas.text(day_and_month(weeks[index].first_day), styles.SMALL_NOTE, label, "center")
