"""The message box under the board. Its text may hold chips, which are small pictures of disks."""

import re
from functools import partial

from game.play.message import Message, Tone
from game.ui.drawing import DISK_INK, DISKS, Box, Canvas, Color, Theme, disk_color, mix, natural_width, styles
from game.ui.drawing.line_breaks import wrap

_CHIP = re.compile(r"(\[\d+\])")  # the group makes `split` keep the chips
_CHIP_WIDTH = 28
SHORT_HEIGHT = 72
"""The height of a message whose text is one line."""
_LEAST_WIDTH = 480
_USABLE_SHARE = 0.96  # of a line's width, to leave a little to spare
_TEXT_SIZES = (15, 14, 13, 12)


def chip(disk: int) -> str:
    """Return the mark that, in a message's text, is drawn as a small picture of this disk."""
    return f"[{disk}]"


def color_of(tone: Tone, theme: Theme) -> Color:
    """Return the color for the title of a message with this tone."""
    colors = {Tone.GOOD: theme.good, Tone.ADVICE: theme.accent, Tone.BAD: theme.bad}
    return colors.get(tone, theme.text)


def draw_message(
    canvas: Canvas, box: Box, message: Message, palette: tuple[Color, ...] = DISKS, reserved: float = 0
) -> None:
    """Draw a message in a panel. `reserved` is room to leave on the right, for buttons.

    The panel shrinks to fit its words, unless it must hold buttons.
    """
    theme = canvas.theme
    color = color_of(message.tone, theme)
    text_width = _width_with_chips(message.text, styles.BODY)
    if not reserved:
        title_width = natural_width(message.title, styles.HEADING)
        box = box.at_most(max(text_width, title_width, _LEAST_WIDTH) + 3 * styles.XL)
    fits_on_one_line = text_width < (box.width - reserved - 2 * styles.L) * _USABLE_SHARE
    if fits_on_one_line:
        box = box.at_most(box.width, SHORT_HEIGHT)

    border = theme.border
    if message.tone is not Tone.PLAIN:
        border = mix(color, theme.panel, 0.4)
    canvas.panel(box, theme.panel, border, radius=16)

    inside = box.without_right(reserved).inset(styles.L, styles.M if fits_on_one_line else 6)
    title, text = inside.cut_top(23)
    canvas.text(message.title, styles.HEADING.colored(color), title, "center")
    if _CHIP.search(message.text):
        _draw_with_chips(canvas, text, message.text, palette)
    else:
        canvas.text(message.text, styles.BODY, text, "center")


def _width_with_chips(text: str, style: styles.Style) -> float:
    words = _CHIP.sub("", text)
    chips = _CHIP.findall(text)
    return natural_width(words, style) + _CHIP_WIDTH * len(chips)


def _draw_with_chips(canvas: Canvas, box: Box, text: str, palette: tuple[Color, ...]) -> None:
    width = box.width * _USABLE_SHARE
    style = _style_for_two_lines(text, width)
    lines = _wrap_evenly(text, style, width)
    for line, row in zip(lines, box.rows(len(lines)), strict=True):
        _draw_line(canvas, row, line, style, palette)


def _style_for_two_lines(text: str, width: float) -> styles.Style:
    """Return the largest style in which the text fits on two lines, or else the smallest."""
    for size in _TEXT_SIZES:
        style = styles.BODY.sized(size)
        if len(_wrap(text, style, width)) <= 2:
            break
    return style


def _wrap_evenly(text: str, style: styles.Style, width: float) -> list[str]:
    """Break the text into lines. Two lines are evened out, so that the second is no stray word."""
    lines = _wrap(text, style, width)
    if len(lines) == 2:
        just_over_half = _width_with_chips(text, style) / 2 + 50
        even_lines = _wrap(text, style, min(width, just_over_half))
        if len(even_lines) == 2:
            return even_lines
    return lines


def _wrap(text: str, style: styles.Style, width: float) -> list[str]:
    return wrap(text, partial(_width_with_chips, style=style), width)


def _draw_line(canvas: Canvas, row: Box, line: str, style: styles.Style, palette: tuple[Color, ...]) -> None:
    parts = _CHIP.split(line)
    widths = [_width_of_part(canvas, part, style) for part in parts]
    cells = row.at_most(sum(widths), 18).columns(widths)
    for part, cell in zip(parts, cells, strict=True):
        if _CHIP.fullmatch(part):
            _draw_chip(canvas, cell, int(part.strip("[]")), palette)
        elif part.strip():
            canvas.text(part, style, cell)


def _width_of_part(canvas: Canvas, part: str, style: styles.Style) -> float:
    if _CHIP.fullmatch(part):
        return _CHIP_WIDTH
    return canvas.width_of(part, style) + 1


def _draw_chip(canvas: Canvas, cell: Box, disk: int, palette: tuple[Color, ...]) -> None:
    canvas.panel(cell.inset(1, 0), disk_color(disk, palette), radius=8)
    canvas.text(str(disk), styles.OVERLINE.sized(13).colored(DISK_INK), cell, "center")
