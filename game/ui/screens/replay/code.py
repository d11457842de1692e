"""A method's few lines of code, with the line that has just run lit."""

from game.ui.drawing import Box, Canvas, natural_width, styles

_GUTTER = 20
_TALLEST_LINE = 30
_LINES_TO_A_BOX = 15  # were it all code; the rest of it is for what the code works on
_SHARE_OF_LINE = 0.72
_SHARE_OF_WIDTH = 0.96  # a letter's width is rounded to whole pixels


def line_height(box: Box) -> float:
    """Return the height of a line of code in a tab's box. Lines are closer together in a short one."""
    return min(_TALLEST_LINE, box.height / _LINES_TO_A_BOX)


def code_height(code: str, box: Box) -> float:
    """Return how much of a tab's box the code should take."""
    return len(code.splitlines()) * line_height(box)


def code_size(code: str, box: Box) -> float:
    """Return the largest size of text at which the code fits the box that it is drawn in."""
    lines = code.splitlines()
    widest = natural_width(max(lines, key=len), styles.CODE)
    room = box.width - (_GUTTER + styles.S)
    size_for_width = styles.CODE.size * room * _SHARE_OF_WIDTH / widest
    size_for_height = box.height / len(lines) * _SHARE_OF_LINE
    return min(size_for_height, size_for_width)


def code_style(canvas: Canvas, size: float) -> styles.Style:
    """Return the style for code that already fills its box, so that larger text leaves it as it is."""
    return styles.CODE.sized(size / canvas.text_scale)


def draw_code(canvas: Canvas, box: Box, code: str, lit: int | None) -> None:
    """Draw the code with its line numbers, and highlight the line `lit`, counting from 1."""
    theme = canvas.theme
    lines = code.splitlines()
    style = _style_that_fits(canvas, code, box)
    for number, (line, row) in enumerate(zip(lines, box.rows(len(lines)), strict=True), start=1):
        if number == lit:
            canvas.panel(row, theme.accent, radius=7)
        number_ink = theme.on_accent if number == lit else theme.muted
        code_ink = theme.on_accent if number == lit else theme.text
        gutter, words = row.at_most(row.width, 18).cut_left(_GUTTER, gap=styles.S)
        canvas.text(str(number), styles.SMALL_NOTE.colored(number_ink), gutter, "right")
        canvas.text(line, style.colored(code_ink), words)


def _style_that_fits(canvas: Canvas, code: str, box: Box) -> styles.Style:
    """Return one style for all the lines, so that their indents line up even where rounding widens them."""
    longest = max(code.splitlines(), key=len)
    room = box.width - (_GUTTER + styles.S)
    size = code_size(code, box)
    while size > canvas.pixel and canvas.width_of(longest, code_style(canvas, size)) > room:
        size -= canvas.pixel
    return code_style(canvas, size)
