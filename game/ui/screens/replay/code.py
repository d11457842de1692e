"""A method's few lines of code, with the line that has just run lit."""

import textwrap
from collections.abc import Callable
from typing import NamedTuple

from game.text import tr
from game.ui.controls import Button, Look, lit
from game.ui.drawing import Box, Canvas, natural_width, styles
from game.ui.tree import Node, Widths

_GUTTER = 14
_AFTER_GUTTER = 6
_CONTINUATION = " " * 9
_TALLEST_LINE = 30
_SHORTEST_LINE = 19
_LINES_TO_A_WINDOW = 24  # were it all code
_LINE_HEIGHTS_ACROSS = 14  # a narrow box has small code, which needs less height
_SHARE_OF_LINE = 0.72
_SHARE_OF_WIDTH = 0.96  # a letter's width is rounded to whole pixels
_LINES_IN_EXCERPT = 3
_ARROW_WIDTH = 12
_EXCERPT_HEIGHT = 76
_EXCERPT_WIDTH = 336  # the longest line of the recursive method, in the smallest text


class RunningCode(NamedTuple):
    """A method's code, and how far it has got."""

    text: str
    lit_line: int | None
    """Counting from 1. None at a speed at which the highlight would flash."""


class CodeListing(Node):
    """All the code with its line numbers, as large as its width and the window allow."""

    def __init__(self, code: RunningCode) -> None:
        self._code = code
        self._line_count = len(code.text.splitlines())

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self._line_count * _line_height(canvas, width)

    def paint(self, canvas: Canvas) -> None:
        style = _style_that_fits(canvas, self._code.text, self.box.width)
        _draw_lines(canvas, self.box, self._code, range(1, self._line_count + 1), style)


class CodeExcerpt(Button):
    """The lit line between its neighbours, for a window that cannot show the panel and the board at once.

    A tap runs the code one step on.
    """

    def __init__(self, code: RunningCode, step: Callable[[], None]) -> None:
        super().__init__("excerpt", tr("Step in"), step)
        self._code = code

    def natural_widths(self, canvas: Canvas) -> Widths:
        return Widths(_EXCERPT_WIDTH, _EXCERPT_WIDTH)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _EXCERPT_HEIGHT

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


def code_size(canvas: Canvas, code: str, width: float) -> float:
    """Return the largest size of text at which the code fits a width, or else the smallest legible."""
    large = styles.CODE.sized(64)  # at which whole pixels do not skew the width
    widest = natural_width(max(code.splitlines(), key=len), large)
    room = width - (_GUTTER + _AFTER_GUTTER)
    size_for_width = large.size * room * _SHARE_OF_WIDTH / widest
    size_for_height = _line_height(canvas, width) * _SHARE_OF_LINE
    return max(styles.SMALLEST_TEXT, min(size_for_height, size_for_width))


def code_style(canvas: Canvas, size: float) -> styles.Style:
    """Return the style for code that already fills its box, so that larger text leaves it as it is."""
    return styles.CODE.sized(size / canvas.text_scale)


def _line_height(canvas: Canvas, width: float) -> float:
    with_room = min(_TALLEST_LINE, canvas.box.height / _LINES_TO_A_WINDOW, width / _LINE_HEIGHTS_ACROSS)
    return max(_SHORTEST_LINE, with_room)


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


def _style_that_fits(canvas: Canvas, code: str, width: float) -> styles.Style:
    """Return one style for all the lines, so that their indents line up even where rounding widens them."""
    longest = max(code.splitlines(), key=len)
    room = width - (_GUTTER + _AFTER_GUTTER)
    size = code_size(canvas, code, width)
    while size > styles.SMALLEST_TEXT and canvas.width_of(longest, code_style(canvas, size)) > room:
        size = max(styles.SMALLEST_TEXT, size - canvas.pixel)
    return code_style(canvas, size)
