"""Where the parts of Records go, in each shape of window."""

from typing import NamedTuple

from game.ui.controls import SMALLEST_TARGET
from game.ui.drawing import Box, styles
from game.ui.screens.records.times import table_height

_DAILIES_HEIGHT = 464  # at which each day is large enough for a finger
_DAILIES_WIDTH = 336
_CHART_HEIGHT = 112
_KEY_HEIGHT = 16
_TITLE_HEIGHT = 24


class TimesCard(NamedTuple):
    """The card of stars and best times, and its parts."""

    box: Box
    title: Box
    ways: Box
    """The row at whose end the player chooses which times to see."""
    table: Box
    key: Box


class Layout(NamedTuple):
    """Where the cards go."""

    times: TimesCard
    charts: list[Box]
    dailies: Box


def regular_layout(body: Box, wide: bool) -> Layout:
    """Put every card in view, with the calendar at the side."""
    body = body.at_most(1200, 1000)
    calendar_share = 0.33 if wide else 0.29
    dailies, rest = body.cut_side(body.width * calendar_share, body.height * 0.42, gap=styles.M)
    charts, times = rest.cut_bottom(rest.height * 0.2, gap=styles.M)
    heading, rest = times.inset(styles.M).cut_top(32, gap=styles.XS)
    key, table = rest.cut_bottom(_KEY_HEIGHT, gap=styles.XS)
    card = TimesCard(times, title=heading, ways=heading, table=table, key=key)
    return Layout(card, charts.columns([1, 1], gap=styles.M), dailies)


def upright_layout(body: Box, chapters: int) -> Layout:
    """Put the cards in one column, which takes what height it needs."""
    dailies, rest = body.cut_top(_DAILIES_HEIGHT, gap=styles.S)
    charts, rest = rest.cut_top(2 * _CHART_HEIGHT + styles.S, gap=styles.S)
    return Layout(_long_times_card(rest, chapters), charts.rows(2, gap=styles.S), dailies)


def low_layout(body: Box, chapters: int) -> Layout:
    """Put the charts beside the calendar, and the table under both."""
    top, rest = body.cut_top(_DAILIES_HEIGHT, gap=styles.S)
    dailies, charts = top.cut_left(max(_DAILIES_WIDTH, top.width / 2), gap=styles.S)
    return Layout(_long_times_card(rest, chapters), charts.rows(2, gap=styles.S), dailies)


def _long_times_card(area: Box, chapters: int) -> TimesCard:
    """Begin at the top of an area, and go as far down as the table needs."""
    title, rest = area.inset(styles.S, styles.M).cut_top(_TITLE_HEIGHT, gap=styles.S)
    ways, rest = rest.cut_top(SMALLEST_TARGET, gap=styles.S)
    table, rest = rest.cut_top(table_height(chapters, rest.width), gap=styles.S)
    key = rest.top_part(2 * _KEY_HEIGHT + styles.XS)
    box = area.top_part(key.bottom + styles.XS - area.y)
    return TimesCard(box, title, ways, table, key)
