"""A method's few lines of code, with the line that has just run lit."""

from game.ui.drawing import Box, Canvas, natural_width, styles

_GUTTER = 20


def code_height(code: str, box: Box) -> float:
    """Return how much of the box the code should take. Its lines are closer together in a short box."""
    if box.height > 520:
        line_height = 30
    elif box.height > 300:
        line_height = 21
    else:
        line_height = 17
    return len(code.splitlines()) * line_height


def draw_code(canvas: Canvas, box: Box, code: str, lit: int | None) -> None:
    """Draw the code with its line numbers, and highlight the line `lit`, counting from 1."""
    theme = canvas.theme
    lines = code.splitlines()
    style = _style_that_fits(canvas, box, lines)
    for number, (line, row) in enumerate(zip(lines, box.rows(len(lines)), strict=True), start=1):
        if number == lit:
            canvas.panel(row, theme.accent, radius=7)
        number_ink = theme.on_accent if number == lit else theme.muted
        code_ink = theme.on_accent if number == lit else theme.text
        gutter, words = row.at_most(row.width, 18).cut_left(_GUTTER, gap=styles.S)
        canvas.text(str(number), styles.NOTE.sized(12).colored(number_ink), gutter, "right")
        canvas.text(line, style.colored(code_ink), words)


def _style_that_fits(canvas: Canvas, box: Box, lines: list[str]) -> styles.Style:
    """Return one style for all the lines, so that their indents line up."""
    widest = natural_width(max(lines, key=len), styles.CODE)
    room = box.width - (_GUTTER + styles.S)
    size_for_width = styles.CODE.size * room * 0.92 / widest
    size_for_height = box.height / len(lines) * 0.72
    # The code already fills its box, so the setting for larger text is cancelled out.
    return styles.CODE.sized(min(size_for_height, size_for_width) / canvas.text_scale)
