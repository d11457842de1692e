"""The table of stars and best times, with a row for each chapter and a cell for each level."""

from typing import NamedTuple

from game.play.levels import Chapter
from game.play.naming import clock_time
from game.play.scoring import Record, best_record
from game.storage.progress import Progress
from game.text import tr
from game.ui.drawing import Box, Canvas, draw_star, draw_tick, styles

_HOUR = 3600


class ChapterRecords(NamedTuple):
    """One row of the table."""

    title: str
    records: list[Record | None]
    """A record for each level, or None where it has not been won."""


def records_of(chapter: Chapter, progress: Progress) -> ChapterRecords:
    """Read a chapter's row from the save."""
    records = [best_record(progress.best_finishes(level.puzzle), level.optimum) for level in chapter.levels]
    return ChapterRecords(chapter.title, records)


def draw_times(canvas: Canvas, box: Box, chapters: list[ChapterRecords], carrying: bool) -> None:
    """Draw the table, with the best times made by carrying towers, or else those made by hand."""
    for chapter, row in zip(chapters, box.rows(len(chapters), gap=2), strict=True):
        _draw_chapter(canvas, row, chapter, carrying)


def _draw_chapter(canvas: Canvas, row: Box, chapter: ChapterRecords, carrying: bool) -> None:
    widths = [2.4, 1.1] + [1.0] * len(chapter.records)
    name, stars, *cells = row.columns(widths, gap=2)
    canvas.text(tr(chapter.title), styles.SMALL_LABEL, name.inset(styles.XS, 0).at_most(name.width, 20))
    _draw_star_count(canvas, stars, sum(record.stars for record in chapter.records if record))
    for number, (record, cell) in enumerate(zip(chapter.records, cells, strict=True), start=1):
        if record:
            _draw_won_level(canvas, cell, record.seconds_carrying if carrying else record.seconds)
        else:
            _draw_unwon_level(canvas, cell, number)


def _draw_star_count(canvas: Canvas, box: Box, count: int) -> None:
    _, middle = box.center
    draw_star(canvas, (box.x + 7, middle), 13, canvas.theme.star)
    canvas.text(str(count), styles.SMALL_FIGURES, box.without_left(17).at_most(box.width, 20))


def _draw_won_level(canvas: Canvas, cell: Box, seconds: float | None) -> None:
    canvas.panel(cell, canvas.theme.selected, radius=5)
    if seconds is None:
        draw_tick(canvas, cell.center, 10, canvas.theme.muted)
    else:
        canvas.text(_short_time(seconds), styles.BODY.sized(13), cell.at_most(cell.width - 2, 18), "center")


def _draw_unwon_level(canvas: Canvas, cell: Box, number: int) -> None:
    canvas.panel(cell, canvas.theme.well, radius=5)
    canvas.text(str(number), styles.NOTE.sized(12), cell.at_most(cell.width, 18), "center")


def _short_time(seconds: float) -> str:
    if seconds < _HOUR:
        return clock_time(seconds)
    return tr("{n} h", n=int(seconds // _HOUR))
