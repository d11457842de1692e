"""Fitting text into the room it has. Sizes here are in pixels."""

from functools import lru_cache, partial

from game.ui.drawing.box import Box
from game.ui.drawing.fonts import Face, ascent_of, face_named, width_of
from game.ui.drawing.line_breaks import wrap
from game.ui.drawing.styles import Style

LINE_HEIGHT = 1.32
_CAP_HEIGHT = 0.727
_SMALLEST_SHARE = 0.74
_MEASURING_SIZE = 64


def natural_width(text: str, style: Style) -> float:
    """In layout units, for a layout that depends on its words."""
    return width_of(text, face_named(style.face), _MEASURING_SIZE) * style.size / _MEASURING_SIZE


@lru_cache(maxsize=512)
def place(
    text: str, face: Face, units: float, box: Box, indent: float, scale: float
) -> tuple[list[tuple[str, tuple[int, int]]], int, Box]:
    """Each line with its top left pixel, their size, and the room that they take.

    `indent` is the share of the spare width that goes to the left.
    """
    x, y, width, height = box.in_pixels(scale)
    lines, size = _fit(text, face, max(1, round(units * scale)), width, height)
    step = round(size * LINE_HEIGHT)
    # Centre the capitals: a rendered line's own height depends on its letters.
    to_middle = ascent_of(face, size) - round(size * _CAP_HEIGHT / 2)
    top = y + height // 2 - to_middle - (len(lines) - 1) * step // 2
    placed = [
        (line, (x + round((width - width_of(line, face, size)) * indent), top + index * step))
        for index, line in enumerate(lines)
        if line
    ]
    widest = max((width_of(line, face, size) for line in lines), default=0) / scale
    return placed, size, box._replace(x=box.x + (box.width - widest) * indent, width=widest)


def _fit(text: str, face: Face, size: int, width: int, height: int) -> tuple[tuple[str, ...], int]:
    """Lines and a size: text wraps if there is the height, then shrinks, and as a last resort is cut."""
    smallest = max(1, round(size * _SMALLEST_SHARE))
    for trial in range(size, smallest - 1, -1):
        most_lines = max(1, int(height / (trial * LINE_HEIGHT)))
        lines = _wrap(text, face, trial, width) if most_lines > 1 else [text]
        if len(lines) <= most_lines and all(width_of(line, face, trial) <= width for line in lines):
            return tuple(_balanced(text, face, trial, lines)), trial
    kept = [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])]
    return tuple(_cut(line, face, smallest, width) for line in kept if line), smallest


def _balanced(text: str, face: Face, size: int, lines: list[str]) -> list[str]:
    """The same number of lines, evened out if the last would be a stray word or two."""
    widths = [width_of(line, face, size) for line in lines]
    if widths[-1] * 3 >= max(widths):
        return lines
    even = _wrap(text, face, size, min(max(widths), sum(widths) // len(lines) + 5 * size))
    return even if len(even) == len(lines) else lines


def _wrap(text: str, face: Face, size: int, width: int) -> list[str]:
    """Rounding can make a line a little wider than its words together."""
    measure = partial(width_of, face=face, size=size)
    lines = wrap(text, measure, width)
    return lines if max(map(measure, lines)) <= width else wrap(text, measure, width * 0.96)


def _cut(text: str, face: Face, size: int, width: int) -> str:
    if width_of(text, face, size) <= width:
        return text
    while text and width_of(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text}…"
