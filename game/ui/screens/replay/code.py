"""A method's few lines of code, with the line that has just run lit."""

import textwrap

from game.ui.drawing import Box, Canvas, natural_width, styles

_GUTTER = 14
_AFTER_GUTTER = 6
_CONTINUATION = " " * 9
_TALLEST_LINE = 30
_LINES_TO_A_BOX = 15  # were it all code; the rest of it is for what the code works on
_LINE_HEIGHTS_ACROSS = 14  # a narrow box has small code, which needs less height
_SHARE_OF_LINE = 0.72
_SHARE_OF_WIDTH = 0.96  # a letter's width is rounded to whole pixels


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


def draw_code(canvas: Canvas, box: Box, code: str, lit: int | None) -> None:
    """Draw the code with its line numbers, and highlight the line `lit`, counting from 1."""
    theme = canvas.theme
    style = _style_that_fits(canvas, code, box)
    lines = [_wrapped(canvas, line, style, box) for line in code.splitlines()]
    row_height = box.height / sum(len(parts) for parts in lines)
    rest = box
    for number, parts in enumerate(lines, start=1):
        block, rest = rest.cut_top(row_height * len(parts))
        if number == lit:
            canvas.panel(block, theme.accent, radius=7)
        number_ink = theme.on_accent if number == lit else theme.muted
        code_ink = theme.on_accent if number == lit else theme.text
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
