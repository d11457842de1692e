"""Fitting text into the room it has. Sizes here are in pixels."""

import math
from functools import lru_cache

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import Face, ascent_of, face_named, width_of
from game.ui.drawing.line_breaks import unbreakable_pieces, wrap
from game.ui.drawing.styles import SMALLEST_TEXT, XS, Style

# These three are shares of the font's size.
LINE_HEIGHT = 1.32
_CAP_HEIGHT = 0.727
_SMALLEST_SHARE = 0.74

_MEASURING_SIZE = 64

PlacedLine = tuple[str, tuple[int, int]]
"""A line of text, and its top left pixel."""


def natural_width(text: str, style: Style) -> float:
    """Return the width of one line in layout units, for a layout that depends on its words."""
    face = face_named(style.face)
    in_a_large_window = width_of(text, face, _MEASURING_SIZE) * style.size / _MEASURING_SIZE
    # Small letters are fitted to whole pixels, which can make a line wider.
    return max(in_a_large_window, width_of(text, face, round(style.size)))


def can_fit(text: str, style: Style, box: Box) -> bool:
    """Return whether a text fits on one line of a box, once it has shrunk as far as it may."""
    return natural_width(text, style.sized(SMALLEST_TEXT)) <= box.width - XS


@lru_cache(maxsize=512)
def place(
    text: str, face: Face, units: float, box: Box, indent: float, scale: float
) -> tuple[list[PlacedLine], int, Box]:
    """Lay a text out in a box. Return its lines, their size, and the room that they take.

    `units` is the size wanted, in layout units. `indent` is the share of the spare width that goes to
    the left.
    """
    x, y, width, height = box.in_pixels(scale)
    wanted_size = max(1, round(units * scale))
    least_units = max(units * _SMALLEST_SHARE, min(units, SMALLEST_TEXT))
    smallest_size = max(1, round(least_units * scale))
    lines, size = _fit(text, face, wanted_size, smallest_size, width, height)
    line_height = round(size * LINE_HEIGHT)

    # Centre the capitals: a rendered line's own height depends on its letters.
    top_to_middle = ascent_of(face, size) - round(size * _CAP_HEIGHT / 2)
    first_to_last = (len(lines) - 1) * line_height
    top = y + height // 2 - top_to_middle - first_to_last // 2

    placed = []
    widest = 0
    for line in lines:
        line_width = width_of(line, face, size)
        widest = max(widest, line_width)
        if line:
            left = x + round((width - line_width) * indent)
            placed.append((line, (left, top)))
        top += line_height

    taken_width = widest / scale
    taken = Box(box.x + (box.width - taken_width) * indent, box.y, taken_width, box.height)
    return placed, size, taken


@lru_cache(maxsize=1024)
def wrapped_height(text: str, face: Face, units: float, width: float, scale: float) -> int:
    """Return the height of a box in which `place` would only wrap a text. All but `scale` is in units."""
    size = max(1, round(units * scale))
    lines = _wrap(text, face, size, round(width * scale))
    pixels = len(lines) * size * LINE_HEIGHT + 1  # one to spare, since a box's height is rounded
    return math.ceil(pixels / scale)


def _fit(
    text: str, face: Face, wanted_size: int, smallest: int, width: int, height: int
) -> tuple[list[str], int]:
    """Return lines and a size. Text wraps if there is the height, then shrinks, and at worst is cut."""
    for size in range(wanted_size, smallest - 1, -1):
        most_lines = max(1, int(height / (size * LINE_HEIGHT)))
        lines = [text]
        if most_lines > 1:
            lines = _wrap(text, face, size, width)
        if len(lines) <= most_lines and _all_fit(lines, face, size, width):
            return _balanced(text, face, size, lines), size
    return _cut_lines(lines, most_lines, face, smallest, width), smallest


def _all_fit(lines: list[str], face: Face, size: int, width: int) -> bool:
    return all(width_of(line, face, size) <= width for line in lines)


def _balanced(text: str, face: Face, size: int, lines: list[str]) -> list[str]:
    """Return the same number of lines, evened out if the last would be a stray word or two."""
    widths = [width_of(line, face, size) for line in lines]
    widest = max(widths)
    last_is_stray = widths[-1] * 3 < widest
    if not last_is_stray:
        return lines
    average = sum(widths) // len(lines)
    room_for_a_word = 5 * size
    longest_word = max(width_of(word, face, size) for word in unbreakable_pieces(text))
    evened = _wrap(text, face, size, min(widest, max(longest_word, average + room_for_a_word)))
    return evened if len(evened) == len(lines) else lines


def _wrap(text: str, face: Face, size: int, width: int) -> list[str]:
    def measure(words: str) -> int:
        return width_of(words, face, size)  # with keywords, it would miss the widths that are cached

    lines = wrap(text, measure, width)
    if all(measure(line) <= width for line in lines):
        return lines
    # Rounding can make a line a little wider than its words together.
    return [part for line in wrap(text, measure, width * 0.96) for part in _broken(line, face, size, width)]


def _broken(line: str, face: Face, size: int, width: int) -> list[str]:
    """Break a word that would hardly fit even if it shrank, as a player's name may be."""
    if width_of(line, face, size) * 0.8 <= width:
        return [line]
    parts = [""]
    for char in line:
        if parts[-1] and width_of(parts[-1] + char, face, size) > width:
            parts.append("")
        parts[-1] += char
    return parts


def _cut_lines(lines: list[str], most_lines: int, face: Face, size: int, width: int) -> list[str]:
    """Run the lines that have no room onto the last that has, and cut each to the width."""
    last = most_lines - 1
    kept = lines[:last]
    kept.append(" ".join(lines[last:]))
    return [_cut(line, face, size, width) for line in kept if line]


def _cut(text: str, face: Face, size: int, width: int) -> str:
    """Return as much of a line as fits, with an ellipsis if that is not all of it."""
    if width_of(text, face, size) <= width:
        return text
    while text and width_of(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text}…"
