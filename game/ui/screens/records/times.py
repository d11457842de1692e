"""The table of stars and best times, with a row for each chapter and a cell for each level."""

from typing import NamedTuple

from game.play.puzzles.levels import Chapter
from game.play.scoring import MOST_STARS, Record, best_record
from game.play.spoken import standing_in_words
from game.play.words.naming import clock_time
from game.storage.progress import Progress
from game.text import joined, tr
from game.ui.drawing import Box, Canvas, draw_star, draw_stars, styles
from game.ui.tree import Column, Drawing, Node, Row, Said, Speech, Text

_HOUR = 3600
_TALLEST_AWARD = 34
_NARROWEST_CELL = 38
_LOWEST_CELL = 30
_STAR_COUNT_WIDTH = 42
_GAP = 2


class ChapterRecords(NamedTuple):
    """One row of the table."""

    title: str
    records: list[Record | None]
    """A record for each level, or None where it has not been won."""


def records_of(chapter: Chapter, progress: Progress) -> ChapterRecords:
    """Read a chapter's row from the save."""
    records = [best_record(progress.best_finishes(level.puzzle), level.optimum) for level in chapter.levels]
    return ChapterRecords(chapter.title, records)


def times_table(canvas: Canvas, chapters: list[ChapterRecords], carrying: bool) -> Node:
    """Return the table, with the best times made by carrying towers, or else those made by hand."""
    most_levels = max(len(chapter.records) for chapter in chapters)
    # One width for all the names, so that the rows line up, and wrap together where they must.
    widest_name = max(canvas.width_of(tr(chapter.title), styles.SMALL_LABEL) for chapter in chapters)
    heading_width = widest_name + styles.M + _STAR_COUNT_WIDTH
    rows = []
    for chapter in chapters:
        heading = _heading(chapter).at_least(heading_width)
        cells = _cells(canvas, chapter, most_levels, carrying)
        rows.append(Row(heading.growing(), cells.growing(3), gap=_GAP).growing())
    return Column(*rows, gap=_GAP)


def times_key() -> Node:
    """Return a line that says what the mark of a flawless level means."""
    sample = Drawing(lambda canvas, box: _draw_cell(canvas, box.at_most(box.width, 12), flawless=True))
    meaning = Text(tr("Flawless: no undo and no nudge."), styles.SMALL_NOTE)
    return Row(sample.at_least(22), meaning).said(Speech.NEVER)


def _heading(chapter: ChapterRecords) -> Node:
    """Return a chapter's name, and how many of its stars have been earned."""
    name = tr(chapter.title)
    earned = sum(record.stars for record in chapter.records if record)

    def in_words() -> list[str]:
        stars = standing_in_words(earned, MOST_STARS * len(chapter.records), in_stars=True)
        return [joined(tr("{instruction}.", instruction=name), stars)]

    star = Drawing(lambda canvas, box: draw_star(canvas, box.center, 13, canvas.theme.star))
    count = Row(star.at_least(14), Text(str(earned), styles.SMALL_FIGURES), gap=3)
    return Row(
        Text(name, styles.SMALL_LABEL).growing(),
        count.at_least(_STAR_COUNT_WIDTH, 24),
        Said(in_words, Speech.ON_REQUEST),
    ).said(Speech.NEVER)


def _cells(canvas: Canvas, chapter: ChapterRecords, columns: int, carrying: bool) -> Node:
    def draw(canvas: Canvas, box: Box) -> None:
        cells = box.columns([1] * columns, gap=_GAP)
        for number, (record, cell) in enumerate(zip(chapter.records, cells, strict=False), start=1):
            if record:
                _draw_won_level(canvas, cell, record, carrying)
            else:
                _draw_unwon_level(canvas, cell, number)

    return Drawing(draw).at_least(columns * _NARROWEST_CELL, _LOWEST_CELL * canvas.text_scale)


def _draw_won_level(canvas: Canvas, cell: Box, record: Record, carrying: bool) -> None:
    """Draw the level's stars, and under them its time, if it has one that was made this way."""
    _draw_cell(canvas, cell, record.flawless)
    award = cell.inset(2, 1).at_most(cell.width, _TALLEST_AWARD)
    stars, time = award.cut_top(award.height * 0.45)
    stars_width = min(stars.width, MOST_STARS * stars.height)
    seconds = record.seconds_carrying if carrying else record.seconds
    if seconds is None:
        stars = award
    else:
        line = time.inset(-3, 0)  # the widest times need the whole cell
        canvas.text(_short_time(seconds), styles.BODY.sized(styles.SMALLEST_TEXT), line, "center")
    draw_stars(canvas, stars.at_most(stars_width, stars.height), record.stars)


def _draw_cell(canvas: Canvas, cell: Box, flawless: bool) -> None:
    border = None
    if flawless:
        border = canvas.theme.star
    canvas.panel(cell, canvas.theme.selected, border, radius=5)


def _draw_unwon_level(canvas: Canvas, cell: Box, number: int) -> None:
    canvas.panel(cell, canvas.theme.well, radius=5)
    canvas.text(str(number), styles.SMALL_NOTE, cell.at_most(cell.width, 18), "center")


def _short_time(seconds: float) -> str:
    if seconds < _HOUR:
        return clock_time(seconds)
    return tr("{n} h", n=int(seconds // _HOUR))
