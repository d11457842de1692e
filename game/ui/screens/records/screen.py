"""Stars and best times by chapter, Endless and Rush over time, and the dailies."""

from datetime import date, timedelta
from typing import NamedTuple

from game.modes import daily
from game.modes.endless import EndlessMode, present_step
from game.modes.rush import RushMode
from game.play.levels import chapters
from game.play.naming import clock_time, month_of
from game.play.scoring import Record, best_record
from game.text import tr, trn
from game.ui.context import Context
from game.ui.controls import Button, Control, Label, Segments, row_of
from game.ui.drawing import Box, Canvas, draw_star, draw_tick, styles
from game.ui.screen import Screen
from game.ui.screens.records.calendar import Calendar, days_of, draw_mark

_SCORES_SHOWN = 40
_FIRST_DAILY = date(2026, 12, 1)


class Layout(NamedTuple):
    times: Box
    charts: list[Box]
    dailies: Box


class RecordsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day, self._way = context.progress.today(), "hand"

    def shown(self) -> None:
        progress = self.progress
        self._records = {
            chapter.title: [
                best_record(progress.best_finishes(each.puzzle), each.optimum) for each in chapter.levels
            ]
            for chapter in chapters().values()
        }
        self._charts = {
            tr("Endless: step {n}", n=present_step(progress)): progress.latest_scores(
                EndlessMode.name, _SCORES_SHOWN
            ),
            tr("Rush: best {n}", n=progress.best_score(RushMode.name)): progress.latest_scores(
                RushMode.name, _SCORES_SHOWN
            ),
        }
        self._streak = daily.streak(progress, self.progress.today())
        self._choose(self._day)

    def controls(self) -> list[Control]:
        layout, today, first = self._layout(), self.progress.today(), self._day.replace(day=1)
        ways = Segments("way", {"hand": tr("By hand"), "carry": tr("Carrying")}, self._way, self._show_way)
        top, days = layout.dailies.inset(styles.M).cut_top(36, gap=styles.XS)
        name = Label("month", month_of(self._day))
        name.width = None
        months = [
            Button("earlier", "‹", lambda: self._choose(first - timedelta(1)), enabled=first > _FIRST_DAILY),
            name,
            Button(
                "later",
                "›",
                lambda: self._choose(first + timedelta(31)),
                enabled=first < today.replace(day=1),
            ),
        ]
        days = days.top_part(min(days.height - 76, days.width * 1.05))
        calendar = Calendar(days, self._day, today, self._won, self._choose, self._play)
        heading = layout.times.inset(styles.M).top_part(32)
        return [*row_of([ways], heading, "right"), *row_of(months, top), calendar, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        self.draw_heading(canvas, tr("Records"), tr("Click a past day to play its puzzle."))
        for card in (layout.times, *layout.charts, layout.dailies):
            canvas.card(card)
        heading, table = layout.times.inset(styles.M).cut_top(32, gap=styles.XS)
        canvas.text(tr("Stars and best times"), styles.HEADING, heading.inset(styles.XS, 0))
        for (title, records), row in zip(
            self._records.items(), table.rows(len(self._records), 2), strict=True
        ):
            self._draw_chapter(canvas, row, title, records)
        for (title, scores), card in zip(self._charts.items(), layout.charts, strict=True):
            _draw_chart(canvas, card.inset(styles.L, styles.M), title, scores)
        key, streak = layout.dailies.inset(styles.L).bottom_part(56).cut_top(24, gap=styles.S)
        for on_time, cell in zip((True, False), key.columns([1, 1]), strict=True):
            draw_mark(canvas, (cell.x + 8, cell.center[1]), 14, on_time)
            canvas.text(tr("On the day") if on_time else tr("Late"), styles.NOTE, cell.without_left(22))
        canvas.text(trn("{n}-day streak", "{n}-day streak", self._streak), styles.HEADING, streak)

    def _draw_chapter(self, canvas: Canvas, row: Box, title: str, records: list[Record | None]) -> None:
        name, stars, *cells = row.columns([2.4, 1.1, *[1] * len(records)], gap=2)
        canvas.text(tr(title), styles.SMALL_LABEL, name.inset(styles.XS, 0).at_most(name.width, 20))
        draw_star(canvas, (stars.x + 7, stars.center[1]), 13, canvas.theme.star)
        earned = sum(record.stars for record in records if record)
        canvas.text(str(earned), styles.SMALL_FIGURES, stars.without_left(17).at_most(stars.width, 20))
        for number, (record, cell) in enumerate(zip(records, cells, strict=True), 1):
            canvas.panel(cell, canvas.theme.selected if record else canvas.theme.well, radius=5)
            if not record:
                canvas.text(str(number), styles.NOTE.sized(12), cell.at_most(cell.width, 18), "center")
            seconds = record and (record.seconds if self._way == "hand" else record.seconds_carrying)
            if isinstance(seconds, float):
                time = clock_time(seconds) if seconds < 3600 else tr("{n} h", n=int(seconds // 3600))
                canvas.text(time, styles.BODY.sized(13), cell.at_most(cell.width - 2, 18), "center")
            elif record:
                draw_tick(canvas, cell.center, 10, canvas.theme.muted)

    def _show_way(self, way: str) -> None:
        self._way = way

    def _choose(self, day: date) -> None:
        self._day = min(max(day, _FIRST_DAILY), self.progress.today())
        won = (each for each in days_of(self._day) if self.progress.has_won(daily.owner_of(each)))
        self._won = {each: bool(self.progress.streak_ending(each)) for each in won}

    def _play(self, day: date) -> None:
        late = day not in daily.open_days(self.progress, self.progress.today()) and not self._won.get(day)
        self.go.play(daily.DailyMode(self.progress, day, late))

    def _layout(self) -> Layout:
        body = self.body.at_most(1200, 1000)
        dailies, rest = body.cut_side(body.width * 0.33, body.height * 0.42, gap=styles.M)
        charts, times = rest.cut_bottom(rest.height * 0.27, gap=styles.M)
        return Layout(times, charts.columns([1, 1], styles.M), dailies)


def _draw_chart(canvas: Canvas, box: Box, title: str, scores: list[int]) -> None:
    """The latest results, oldest first."""
    heading, plot = box.cut_top(24, gap=styles.S)
    canvas.text(title, styles.HEADING, heading)
    if not scores:
        canvas.text(tr("Not played yet"), styles.NOTE, plot, "center")
    for score, column in zip(scores, plot.columns([1] * max(12, len(scores)), gap=2), strict=False):
        height = max(2, plot.height * score / max(10, *scores))
        canvas.panel(column.bottom_part(height), canvas.theme.star, radius=2)
