"""A method's few lines of code, with the line that has just run lit."""

from game.ui.drawing import Box, Canvas, natural_width, styles


def code_height(code: str, box: Box) -> float:
    return len(code.splitlines()) * (30 if box.height > 520 else 21 if box.height > 300 else 17)


def draw_code(canvas: Canvas, box: Box, code: str, lit: int | None) -> None:
    """Lines count from 1."""
    lines = code.splitlines()
    widest = natural_width(max(lines, key=len), styles.CODE)
    style = styles.CODE.sized(
        min(box.height / len(lines) * 0.72, styles.CODE.size * (box.width - 28) * 0.92 / widest)
        / canvas.text_scale
    )
    for number, (line, row) in enumerate(zip(lines, box.rows(len(lines)), strict=True), 1):
        if number == lit:
            canvas.panel(row, canvas.theme.accent, radius=7)
        ink = canvas.theme.on_accent if number == lit else None
        gutter, words = row.at_most(row.width, 18).cut_left(20, gap=styles.S)
        canvas.text(str(number), styles.NOTE.sized(12).colored(ink or canvas.theme.muted), gutter, "right")
        canvas.text(line, style.colored(ink or canvas.theme.text), words)
