"""A classic tower's move number in binary: the place of its last 1 is the disk that moved."""

import math
from functools import partial

from game.text import tr
from game.ui.drawing import DISK_INK, Box, Canvas, disk_color, styles
from game.ui.tree import Column, Drawing, Node, Text

_MOST_TILES = 10
_DIGITS_A_LINE = 32
_TILE_SIZE = 32
_LINE_HEIGHT = 17


def binary_view(number: int, disks: int, calm: bool) -> Node:
    """Return a move's number with a digit for each disk, and a mark on that of the disk that moved.

    If `calm`, nothing is marked: the replay is so fast that a mark would flash.
    """
    digits = f"{number:b}".zfill(disks)
    if calm or number == 0:
        marked = None
        note = tr("one digit for each disk")
    else:
        marked = digits.rindex("1")
        note = tr("its last 1 is disk {n}’s digit", n=disks - marked)

    if disks <= _MOST_TILES:
        draw = _draw_tiles
        height = _TILE_SIZE
    else:
        draw = _draw_lines
        height = _LINE_HEIGHT * math.ceil(disks / _DIGITS_A_LINE)
    return Column(
        Text(tr("MOVE IN BINARY"), styles.OVERLINE),
        Text(note, styles.SMALL_FIGURES),
        Drawing(partial(draw, digits=digits, marked=marked)).at_least(height=height),
        gap=styles.XS,
    )


def _draw_tiles(canvas: Canvas, box: Box, digits: str, marked: int | None) -> None:
    """Draw each digit on a tile. The one at the index `marked` has its disk's color."""
    disks = len(digits)
    row = box.left_part(min(box.width, disks * (_TILE_SIZE + 4)))
    tiles = row.columns([1] * disks, gap=styles.XS)
    for index, (digit, tile) in enumerate(zip(digits, tiles, strict=True)):
        if index == marked:
            fill = disk_color(disks - index)
            ink = DISK_INK
        else:
            fill = canvas.theme.control
            ink = canvas.theme.text
        canvas.panel(tile, fill, radius=8)
        canvas.text(digit, styles.COUNTER.sized(17).colored(ink), tile, "center")


def _draw_lines(canvas: Canvas, box: Box, digits: str, marked: int | None) -> None:
    """Draw the digits as lines of text. The one at the index `marked` is underlined."""
    style = styles.SMALL_FIGURES.colored(canvas.theme.text)
    rest = box
    for start in range(0, len(digits), _DIGITS_A_LINE):
        line = digits[start : start + _DIGITS_A_LINE]
        row, rest = rest.cut_top(_LINE_HEIGHT)
        drawn = canvas.text(line, style, row)
        if marked is not None and start <= marked < start + len(line):
            digit_width = drawn.width / len(line)
            x = drawn.x + (marked - start) * digit_width
            canvas.panel(Box(x, row.bottom - 2, digit_width, 2), canvas.theme.accent, radius=0)
