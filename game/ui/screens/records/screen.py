"""Stars and best times by chapter, Endless and Rush over time, and the dailies."""

from datetime import date, timedelta

from game.modes import daily
from game.modes.endless import ENDLESS, present_step
from game.modes.rush import RUSH
from game.play.puzzles.daily import FIRST_DAILY
from game.play.puzzles.levels import chapters
from game.play.words.naming import month_of
from game.text import tr, trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import SMALLEST_TARGET, Button, Command
from game.ui.controls.choices import Segments
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.screens.records.calendar import Calendar, days_of, draw_mark
from game.ui.screens.records.chart import Chart, chart_card
from game.ui.screens.records.times import ChapterRecords, records_of, times_key, times_table
from game.ui.tree import Column, Drawing, Node, Panel, Row, Spacer, Speech, Text, Wrap

_SCORES_SHOWN = 40
_NOTCHES_SCROLLED = {Command.PAGE_UP: -4, Command.PAGE_DOWN: 4}
_PADDING = (styles.M, styles.M)


class RecordsScreen(Screen):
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

    def view(self) -> Page:
        stars = Column(self._times_card().growing(), self._chart_cards(), gap=styles.M)
        body = Row(stars.growing(0.7), self._dailies_card().growing(0.3), gap=styles.M)
        statistics = Button("statistics", tr("Statistics"), lambda: self.go.open(to.Statistics()))
        return Page(body.at_most(1200, 1000), self.header(tr("Records"), "", statistics))

    def handle_command(self, command: Command) -> bool:
        """Scroll by the page keys, since the table has no control for the focus to bring into view."""
        if command not in _NOTCHES_SCROLLED:
            return False
        self.scroll(_NOTCHES_SCROLLED[command])
        return True

    def _times_card(self) -> Node:
        title = tr("Stars and best times")
        labels = {"hand": tr("By hand"), "carry": tr("Carrying")}
        ways = Segments("way", labels, self._way, self._show_way, name=title)
        heading = Row(Text(title, styles.HEADING).at_least(180).growing().said(Speech.NEVER), ways)
        table = times_table(self.canvas, self._chapters, carrying=self._way == "carry")
        return Panel(Column(heading, table.growing(), times_key(), gap=styles.XS), _PADDING)

    def _chart_cards(self) -> Node | None:
        cards = [card for card in map(chart_card, self._charts) if card]
        return Wrap(*cards, narrowest=220, gap=styles.M) if cards else None

    def _dailies_card(self) -> Node:
        key = Column(_mark(tr("On the day"), on_time=True), _mark(tr("Late"), on_time=False), gap=styles.XS)
        content = Column(
            self._month_row(),
            Calendar(self._day, self.progress.today(), self._won, self._choose, self._play),
            Text(tr("Choose a past day to play its puzzle."), styles.NOTE).said(Speech.NEVER),
            Spacer(),
            key.said(Speech.NEVER),
            Text(trn("{n}-day streak", "{n}-day streak", self._streak), styles.HEADING),
        )
        return Panel(content, _PADDING)

    def _month_row(self) -> Node:
        first = self._day.replace(day=1)
        earlier = Button(
            "earlier",
            "‹",
            lambda: self._choose(first - timedelta(days=1)),
            enabled=first > FIRST_DAILY,
            spoken_as=tr("Earlier month"),
        )
        later = Button(
            "later",
            "›",
            lambda: self._choose(first + timedelta(days=31)),
            enabled=first < self.progress.today().replace(day=1),
            spoken_as=tr("Later month"),
        )
        name = Text(month_of(self._day), styles.LABEL, "center")
        return Row(earlier.at_most(SMALLEST_TARGET), name.growing(), later.at_most(SMALLEST_TARGET), gap=0)

    def _show_way(self, way: str) -> None:
        self._way = way

    def _choose(self, day: date) -> None:
        """Choose the nearest day that has a daily, and read which days of its month were won."""
        self._day = min(max(day, FIRST_DAILY), self.progress.today())
        self._won = {}
        for each in days_of(self._day):
            if self.progress.has_finished(daily.owner_of(each)):
                # Only a win that was on time is part of a streak.
                self._won[each] = bool(self.progress.streak_ending(each))

    def _play(self, day: date) -> None:
        self.go.play(daily.DailyMode(self.progress, day))


def _mark(meaning: str, on_time: bool) -> Node:
    """Return one of the calendar's marks, beside its meaning."""
    mark = Drawing(lambda canvas, box: draw_mark(canvas, box.center, 14, on_time))
    return Row(mark.at_least(16), Text(meaning, styles.NOTE))
