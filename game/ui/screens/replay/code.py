"""A method's few lines of code, with the line that has just run lit."""

import textwrap
from collections.abc import Callable
from typing import NamedTuple

from game.text import tr
from game.ui.controls import Button, Look, lit
from game.ui.drawing import Box, Canvas, natural_width, styles

_GUTTER = 14
_AFTER_GUTTER = 6
_CONTINUATION = " " * 9
_TALLEST_LINE = 30
_LINES_TO_A_BOX = 15  # were it all code; the rest of it is for what the code works on
_LINE_HEIGHTS_ACROSS = 14  # a narrow box has small code, which needs less height
_SHARE_OF_LINE = 0.72
_SHARE_OF_WIDTH = 0.96  # a letter's width is rounded to whole pixels
_LINES_IN_EXCERPT = 3
_ARROW_WIDTH = 12


class RunningCode(NamedTuple):
    """A method's code, and how far it has got."""

    text: str
    lit_line: int | None
    """Counting from 1. None at a speed at which the highlight would flash."""


class CodeExcerpt(Button):
    """The lit line between its neighbours, for a window that cannot show the panel and the board at once.

    A tap runs the code one step on.
    """

    def __init__(self, box: Box, code: RunningCode, step: Callable[[], None]) -> None:
        super().__init__("excerpt", tr("Step in"), step, box=box)
        self._code = code

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.panel(self.box, lit(canvas, theme.panel, look), theme.border, self.radius)
        arrow, lines = self.box.inset(styles.XS).cut_right(_ARROW_WIDTH)
        style = code_style(canvas, styles.SMALLEST_TEXT)
        _draw_lines(canvas, lines, self._code, self._line_numbers(), style)
        x, y = arrow.center
        canvas.line([(x - 1, y - 5), (x + 4, y), (x - 1, y + 5)], theme.text, 2)

    def _line_numbers(self) -> range:
        first = 1
        if self._code.lit_line:
            line_count = len(self._code.text.splitlines())
            latest_first = line_count - _LINES_IN_EXCERPT + 1
            first = max(1, min(self._code.lit_line - 1, latest_first))
        return range(first, first + _LINES_IN_EXCERPT)


def line_height(box: Box) -> float:
    """Return the height of a line of code in a tab's box. Lines are closer together in a small one."""
    return min(_TALLEST_LINE, box.height / _LINES_TO_A_BOX, box.width / _LINE_HEIGHTS_ACROSS)


def code_height(code: str, box: Box) -> float:
    """Return how much of a tab's box the code should take."""
    return len(code.splitlines()) * line_height(box)


def code_size(code: str, box: Box) -> float:
    """Return the largest size of text at which the code fits its box, or else the smallest legible."""
    lines = code.splitlines()
    widest = natural_width(max(lines, key=len), styles.CODE)
    room = box.width - (_GUTTER + _AFTER_GUTTER)
    size_for_width = styles.CODE.size * room * _SHARE_OF_WIDTH / widest
    size_for_height = box.height / len(lines) * _SHARE_OF_LINE
    return max(styles.SMALLEST_TEXT, min(size_for_height, size_for_width))


def code_style(canvas: Canvas, size: float) -> styles.Style:
    """Return the style for code that already fills its box, so that larger text leaves it as it is."""
    return styles.CODE.sized(size / canvas.text_scale)


def draw_code(canvas: Canvas, box: Box, code: RunningCode) -> None:
    """Draw all the code with its line numbers, and highlight its lit line."""
    numbers = range(1, len(code.text.splitlines()) + 1)
    _draw_lines(canvas, box, code, numbers, _style_that_fits(canvas, code.text, box))


def _draw_lines(canvas: Canvas, box: Box, code: RunningCode, numbers: range, style: styles.Style) -> None:
    theme = canvas.theme
    all_lines = code.text.splitlines()
    lines = [_wrapped(canvas, all_lines[number - 1], style, box) for number in numbers]
    row_height = box.height / sum(len(parts) for parts in lines)
    rest = box
    for number, parts in zip(numbers, lines, strict=True):
        block, rest = rest.cut_top(row_height * len(parts))
        if number == code.lit_line:
            canvas.panel(block, theme.accent, radius=7)
        number_ink = theme.on_accent if number == code.lit_line else theme.muted
        code_ink = theme.on_accent if number == code.lit_line else theme.text
        gutter, words = block.cut_left(_GUTTER, gap=_AFTER_GUTTER)
        canvas.text(str(number), styles.SMALL_NOTE.colored(number_ink), gutter.top_part(row_height), "right")
        for part, row in zip(parts, words.rows(len(parts)), strict=True):
            canvas.text(part, style.colored(code_ink), row.at_most(row.width, 18))


def _wrapped(canvas: Canvas, line: str, style: styles.Style, box: Box) -> list[str]:
    """Return a line of code in as many parts as its box needs. Nearly always, that is one."""
    room = box.width - (_GUTTER + _AFTER_GUTTER)
    width = canvas.width_of(line, style)
    if width <= room:
        return [line]
    letters_that_fit = int(len(line) * room / width)
    return textwrap.wrap(line, letters_that_fit, subsequent_indent=_CONTINUATION)


def _style_that_fits(canvas: Canvas, code: str, box: Box) -> styles.Style:
    """Return one style for all the lines, so that their indents line up even where rounding widens them."""
    longest = max(code.splitlines(), key=len)
    room = box.width - (_GUTTER + _AFTER_GUTTER)
    size = code_size(code, box)
    while size > styles.SMALLEST_TEXT and canvas.width_of(longest, code_style(canvas, size)) > room:
        size = max(styles.SMALLEST_TEXT, size - canvas.pixel)
    return code_style(canvas, size)
