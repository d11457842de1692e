"""The box under the board."""

import re
from functools import partial

from game.modes.mode import Message, Tone
from game.ui.drawing import DISK_INK, DISKS, Box, Canvas, Color, Theme, disk_color, mix, natural_width, styles
from game.ui.drawing.line_breaks import wrap

_CHIP = re.compile(r"\[(\d+)\]")
_CHIP_WIDTH = 28


def chip(disk: int) -> str:
    """In a message's text, this is drawn as a small disk."""
    return f"[{disk}]"


def color_of(tone: Tone, theme: Theme) -> Color:
    return {Tone.GOOD: theme.good, Tone.ADVICE: theme.accent, Tone.BAD: theme.bad}.get(tone, theme.text)


def draw_message(
    canvas: Canvas, box: Box, message: Message, palette: tuple[Color, ...] = DISKS, reserved: float = 0
) -> None:
    """`reserved` is room on the right, for buttons."""
    theme, color, width = (
        canvas.theme,
        color_of(message.tone, canvas.theme),
        _width(message.text, styles.BODY),
    )
    box = (
        box
        if reserved
        else box.at_most(max(width, natural_width(message.title, styles.HEADING), 480) + 3 * styles.XL)
    )
    border = theme.border if message.tone is Tone.PLAIN else mix(color, theme.panel, 0.4)
    canvas.panel(box, theme.panel, border, radius=16)
    inside = box.without_right(reserved).inset(styles.L, styles.XS)
    title, text = inside.inset(0, styles.S if width < inside.width * 0.96 else 0).cut_top(23)
    canvas.text(message.title, styles.HEADING.colored(color), title, "center")
    if _CHIP.search(message.text):
        _draw_with_chips(canvas, text, message.text, palette)
    else:
        canvas.text(message.text, styles.BODY, text, "center")


def _width(text: str, style: styles.Style) -> float:
    return natural_width(_CHIP.sub("", text), style) + _CHIP_WIDTH * len(_CHIP.findall(text))


def _draw_with_chips(canvas: Canvas, box: Box, text: str, palette: tuple[Color, ...]) -> None:
    for style in map(styles.BODY.sized, (15, 14, 13, 12)):
        lines = wrap(text, partial(_width, style=style), box.width * 0.96)
        if len(lines) <= 2:
            break
    if len(lines) == 2:  # evened out, so that the second is no stray word
        even = wrap(text, partial(_width, style=style), min(box.width * 0.96, _width(text, style) / 2 + 50))
        lines = even if len(even) == 2 else lines
    for line, row in zip(lines, box.rows(len(lines)), strict=True):
        parts = _CHIP.split(line)
        widths = [
            _CHIP_WIDTH if index % 2 else canvas.width_of(part, style) + 1 for index, part in enumerate(parts)
        ]
        cells = row.at_most(sum(widths), 18).columns(widths)
        for index, (part, cell) in enumerate(zip(parts, cells, strict=True)):
            if index % 2:
                canvas.panel(cell.inset(1, 0), disk_color(int(part), palette), radius=8)
                canvas.text(part, styles.OVERLINE.sized(13).colored(DISK_INK), cell, "center")
            elif part.strip():
                canvas.text(part, style, cell)
