"""Stars and best times by chapter, Endless and Rush over time, and the dailies."""

from datetime import date, timedelta

from game.modes import daily
from game.modes.endless import ENDLESS, present_step
from game.modes.rush import RUSH
from game.play.levels import chapters
from game.play.naming import month_of
from game.text import tr, trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, SMALLEST_TARGET, Button, Control, Label, row_of
from game.ui.controls.choices import Segments
from game.ui.drawing import Box, Canvas, styles
from game.ui.old_screen import OldScreen
from game.ui.screens.records.calendar import Calendar, days_of, draw_mark
from game.ui.screens.records.chart import Chart, draw_chart
from game.ui.screens.records.layout import Layout, low_layout, regular_layout, upright_layout
from game.ui.screens.records.times import ChapterRecords, draw_key, draw_times, records_of, stars_in_words

_SCORES_SHOWN = 40
_LINE_HEIGHT = 24
_NARROWEST_KEY_IN_ONE_LINE = 240
_FIRST_DAILY = date(2026, 12, 1)


class RecordsScreen(OldScreen):
    """Shows the table of times, a chart each for Endless and Rush, and the calendar of dailies."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day = context.progress.today()
        """The day chosen in the calendar."""
        self._way = "hand"
        """Which best times the table shows: "hand" or "carry"."""
        # `refresh` reads the rest from the save, each time that the player comes back.
        self._chapters: list[ChapterRecords] = []
        self._charts: list[Chart] = []
        self._streak = 0
        self._won: dict[date, bool] = {}
        """The days of the chosen month that were won, and whether each was on time."""

    def refresh(self) -> None:
        progress = self.progress
        self._chapters = [records_of(chapter, progress) for chapter in chapters().values()]
        endless = Chart(
            title=tr("Endless: step {n}", n=present_step(progress)),
            scores=progress.latest_scores(ENDLESS, _SCORES_SHOWN),
        )
        rush = Chart(
            title=tr("Rush: best {n}", n=progress.best_score(RUSH)),
            scores=progress.latest_scores(RUSH, _SCORES_SHOWN),
        )
        self._charts = [endless, rush]
        self._streak = daily.streak(progress, progress.today())
        self._choose(self._day)

    @property
    def body_height(self) -> float:
        if not self.compact:
            return 0
        return self._layout(Box(0, 0, self.page_width, 0)).times.box.bottom

    def controls(self) -> list[Control]:
        layout = self._layout(self.body)
        ways = Segments(
            "way",
            {"hand": tr("By hand"), "carry": tr("Carrying")},
            self._way,
            self._show_way,
            name=tr("Stars and best times"),
        )
        if self.upright:
            ways.width = None  # it takes the whole row
        times = row_of([ways], layout.times.ways, "right")

        month_height = SMALLEST_TARGET if self.compact else 36
        month_row, rest = layout.dailies.inset(styles.M).cut_top(month_height, gap=styles.XS)
        height_above_key = rest.height - 76
        days = rest.top_part(min(height_above_key, rest.width * 1.05))
        calendar = Calendar(days, self._day, self.progress.today(), self._won, self._choose, self._play)
        dailies = [*row_of(self._month_controls(), month_row), calendar]
        if self.compact:  # Tab goes down the page
            return [self._statistics_button(), *dailies, *times, self.back_button()]
        return [*times, *dailies, self._statistics_button(), self.back_button()]

    def spoken(self) -> list[str]:
        streak = trn("{n}-day streak", "{n}-day streak", self._streak)
        charts = [chart.title for chart in self._charts]
        return [tr("Records"), *charts, streak, month_of(self._day)]

    def read_aloud(self) -> list[str]:
        return [*self.spoken(), *(stars_in_words(chapter) for chapter in self._chapters)]

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout(self.body)
        heading_end = None
        if not self.upright:
            heading_end = self._statistics_button().box.x - styles.M
        self.draw_heading(canvas, tr("Records"), tr("Choose a past day to play its puzzle."), heading_end)
        for card in (layout.times.box, *layout.charts, layout.dailies):
            canvas.card(card)

        times = layout.times
        canvas.text(tr("Stars and best times"), styles.HEADING, times.title.inset(styles.XS, 0))
        draw_times(canvas, times.table, self._chapters, carrying=self._way == "carry")
        draw_key(canvas, times.key.inset(styles.XS, 0))

        for chart, card in zip(self._charts, layout.charts, strict=True):
            draw_chart(canvas, card.inset(styles.L, styles.M), chart)

        streak, above_streak = layout.dailies.inset(styles.L).cut_bottom(_LINE_HEIGHT, gap=styles.S)
        _draw_calendar_key(canvas, above_streak)
        canvas.text(trn("{n}-day streak", "{n}-day streak", self._streak), styles.HEADING, streak)

    def _layout(self, body: Box) -> Layout:
        if self.upright:
            return upright_layout(body.without_top(HEIGHT, gap=styles.S), len(self._chapters))
        if self.low:
            return low_layout(body, len(self._chapters))
        return regular_layout(body, self.wide)

    def _statistics_button(self) -> Button:
        """Return the button at the header's right, or in a row of its own where the header is too narrow."""
        button = Button("statistics", tr("Statistics"), lambda: self.go.open(to.Statistics()))
        if self.upright:
            button.box = self.body.top_part(HEIGHT)
        else:
            row_of([button], self.header, "right")
        return button

    def _month_controls(self) -> list[Control]:
        first = self._day.replace(day=1)
        in_month_before = first - timedelta(days=1)
        in_month_after = first + timedelta(days=31)
        has_earlier = first > _FIRST_DAILY
        has_later = first < self.progress.today().replace(day=1)
        name = Label("month", month_of(self._day))
        name.width = None  # it takes all the room between the arrows
        earlier = Button(
            "earlier",
            "‹",
            lambda: self._choose(in_month_before),
            enabled=has_earlier,
            spoken_as=tr("Earlier month"),
        )
        later = Button(
            "later", "›", lambda: self._choose(in_month_after), enabled=has_later, spoken_as=tr("Later month")
        )
        if not self.wide:
            earlier.width = SMALLEST_TARGET if self.compact else 32
            later.width = earlier.width
        return [earlier, name, later]

    def _show_way(self, way: str) -> None:
        self._way = way

    def _choose(self, day: date) -> None:
        """Choose the nearest day that has a daily, and read which days of its month were won."""
        self._day = min(max(day, _FIRST_DAILY), self.progress.today())
        self._won = {}
        for each in days_of(self._day):
            if self.progress.has_won(daily.owner_of(each)):
                # Only a win that was on time is part of a streak.
                self._won[each] = bool(self.progress.streak_ending(each))

    def _play(self, day: date) -> None:
        still_open = day in daily.open_days(self.progress, self.progress.today())
        won_on_time = self._won.get(day, False)
        late = not still_open and not won_on_time
        self.go.play(daily.DailyMode(self.progress, day, late))


def _draw_calendar_key(canvas: Canvas, area: Box) -> None:
    """Explain the two marks at the bottom of an area, side by side if there is room."""
    if area.width >= _NARROWEST_KEY_IN_ONE_LINE:
        first, second = area.bottom_part(_LINE_HEIGHT).columns([1, 1])
    else:
        first, second = area.bottom_part(2 * _LINE_HEIGHT).rows(2)
    _explain_mark(canvas, first, tr("On the day"), on_time=True)
    _explain_mark(canvas, second, tr("Late"), on_time=False)


def _explain_mark(canvas: Canvas, box: Box, meaning: str, on_time: bool) -> None:
    _, middle = box.center
    draw_mark(canvas, (box.x + 8, middle), 14, on_time)
    canvas.text(meaning, styles.NOTE, box.without_left(22))
