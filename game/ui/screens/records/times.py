"""The table of stars and best times, with a row for each chapter and a cell for each level."""

from typing import NamedTuple

from game.play.levels import Chapter
from game.play.naming import clock_time
from game.play.scoring import MOST_STARS, Record, best_record
from game.play.spoken import standing_in_words
from game.storage.progress import Progress
from game.text import joined, tr
from game.ui.drawing import Box, Canvas, draw_star, draw_stars, styles

_HOUR = 3600
_TALLEST_AWARD = 34
_NARROWEST_WITH_NAMES_BESIDE = 480  # in a narrower table, a chapter's name is above its cells
_CELL_HEIGHT = 38
_NAME_HEIGHT = 26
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


def stars_in_words(chapter: ChapterRecords) -> str:
    """Say how many of a chapter's stars have been earned."""
    earned = sum(record.stars for record in chapter.records if record)
    stars = standing_in_words(earned, MOST_STARS * len(chapter.records), in_stars=True)
    return joined(tr("{instruction}.", instruction=tr(chapter.title)), stars)


def table_height(chapters: int, width: float) -> float:
    """Return the height of a table that may be as long as it likes."""
    row_height = _CELL_HEIGHT + _GAP
    if width < _NARROWEST_WITH_NAMES_BESIDE:
        row_height += _NAME_HEIGHT
    return chapters * row_height


def draw_times(canvas: Canvas, box: Box, chapters: list[ChapterRecords], carrying: bool) -> None:
    """Draw the table, with the best times made by carrying towers, or else those made by hand."""
    most_levels = max(len(chapter.records) for chapter in chapters)
    for chapter, row in zip(chapters, box.rows(len(chapters), gap=_GAP), strict=True):
        _draw_chapter(canvas, _columns(row, most_levels), chapter, carrying)


def draw_key(canvas: Canvas, box: Box) -> None:
    """Show what the mark of a flawless level means."""
    sample, meaning = box.cut_left(22, gap=styles.S)
    _draw_cell(canvas, sample.at_most(sample.width, 12), flawless=True)
    canvas.text(tr("Flawless: no undo and no nudge."), styles.SMALL_NOTE, meaning)


def _columns(row: Box, levels: int) -> list[Box]:
    """Split a chapter's row into its name, its count of stars, and a cell for each level."""
    cell_widths = [1.0] * levels
    if row.width >= _NARROWEST_WITH_NAMES_BESIDE:
        return row.columns([2.6, 1.0, *cell_widths], gap=_GAP)
    heading, cells = row.cut_top(_NAME_HEIGHT)
    stars, name = heading.cut_right(40)
    return [name, stars, *cells.columns(cell_widths, gap=_GAP)]


def _draw_chapter(canvas: Canvas, columns: list[Box], chapter: ChapterRecords, carrying: bool) -> None:
    name, stars, *cells = columns
    canvas.text(tr(chapter.title), styles.SMALL_LABEL, name.inset(styles.XS, 0).at_most(name.width, 20))
    _draw_star_count(canvas, stars, sum(record.stars for record in chapter.records if record))
    for number, (record, cell) in enumerate(zip(chapter.records, cells, strict=False), start=1):
        if record:
            _draw_won_level(canvas, cell, record, carrying)
        else:
            _draw_unwon_level(canvas, cell, number)


def _draw_star_count(canvas: Canvas, box: Box, count: int) -> None:
    _, middle = box.center
    draw_star(canvas, (box.x + 7, middle), 13, canvas.theme.star)
    canvas.text(str(count), styles.SMALL_FIGURES, box.without_left(17).at_most(box.width, 20))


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
