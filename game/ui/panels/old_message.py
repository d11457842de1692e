"""The message box under the board. Its text may hold chips, which are small pictures of disks."""

import re
from functools import lru_cache, partial
from typing import NamedTuple

from game.play.message import Message, Tone
from game.text import language
from game.ui.drawing import (
    DISK_INK,
    DISKS,
    Align,
    Box,
    Canvas,
    Color,
    Point,
    Shape,
    Theme,
    disk_color,
    mix,
    natural_width,
    styles,
)
from game.ui.drawing.line_breaks import wrap

SHORT_HEIGHT = 72
"""The height of a message whose text is one line."""
_CHIP = re.compile(r"(\[\d+\])")  # the group makes `split` keep the chips
_CHIP_WIDTH = 26
_LEAST_WIDTH = 480
_TITLE_HEIGHT = 23
_LINE_HEIGHT = 1.36  # as a share of the text's size
_USABLE_SHARE = 0.96  # of a line's width, to leave a little to spare
_TEXT_SIZES = (15, 14, styles.SMALLEST_TEXT)
_LOWEST_COMPACT_PANEL = 96
_PADDING = 6


class _Setting(NamedTuple):
    """How a message is set: the height of its title, and the size and lines of its text."""

    title_height: float
    size: float
    lines: list[str]

    @property
    def height(self) -> float:
        return self.title_height + len(self.lines) * self.size * _LINE_HEIGHT


def chip(disk: int) -> str:
    """Return the mark that, in a message's text, is drawn as a small picture of this disk."""
    return f"[{disk}]"


def color_of(tone: Tone, theme: Theme) -> Color:
    """Return the color for the title of a message with this tone."""
    colors = {Tone.GOOD: theme.good, Tone.ADVICE: theme.accent, Tone.BAD: theme.bad}
    return colors.get(tone, theme.text)


class Frame(NamedTuple):
    """Where a message's parts go."""

    panel: Box
    words: Box
    extras: Box
    """The room for whatever goes with the words, such as buttons."""


def frame_for(canvas: Canvas, box: Box, message: Message, extras: Point = (0, 0)) -> Frame:
    """Fit a panel round a message, and round `extras` of some width and height.

    They stand on the right of the words, or under them in a compact window.
    """
    width, height = extras
    if canvas.shape is Shape.REGULAR:
        panel = _wide_panel(canvas, box, message, width)
        beside, words = panel.inset(styles.L, _PADDING).cut_right(width, gap=styles.S if width else 0)
        return Frame(panel, words, beside)
    panel = _narrow_panel(canvas, box, message, height)
    below, words = panel.inset(styles.M, _PADDING).cut_bottom(height)
    return Frame(panel, words, below)


def draw_message(canvas: Canvas, box: Box, message: Message, palette: tuple[Color, ...] = DISKS) -> None:
    """Draw a message in a panel, which shrinks to fit its words."""
    draw_framed(canvas, frame_for(canvas, box, message), message, palette)


def draw_framed(canvas: Canvas, frame: Frame, message: Message, palette: tuple[Color, ...]) -> None:
    """Draw a message's panel and words. They are centred, unless something stands beside them."""
    _draw_panel(canvas, frame.panel, message.tone)
    align: Align = "left" if canvas.shape is Shape.REGULAR and frame.extras.width else "center"
    _draw_words(canvas, frame.words, message, palette, align)


def _wide_panel(canvas: Canvas, box: Box, message: Message, reserved: float) -> Box:
    text_width = _width_with_chips(message.text, styles.BODY.sized(styles.BODY.size * canvas.text_scale))
    title_width = canvas.width_of(message.title, styles.HEADING)
    box = box.at_most(max(text_width, title_width, _LEAST_WIDTH) + reserved + 3 * styles.XL)
    fits_on_one_line = text_width < (box.width - reserved - 2 * styles.L - styles.S) * _USABLE_SHARE
    if fits_on_one_line:
        return box.at_most(box.width, SHORT_HEIGHT)
    return box


def _narrow_panel(canvas: Canvas, box: Box, message: Message, reserved: float) -> Box:
    """Return as much of a box as the words need, from the bottom up."""
    room = box.without_bottom(reserved).inset(styles.M, _PADDING)
    setting = _fit(message, room.width, room.height, canvas.text_scale, language())
    height = max(_LOWEST_COMPACT_PANEL, setting.height + reserved + 2 * styles.M)
    return box.bottom_part(min(height, box.height))


def _draw_panel(canvas: Canvas, box: Box, tone: Tone) -> None:
    """Draw the panel that a message lies on."""
    theme = canvas.theme
    border = theme.border
    if tone is not Tone.PLAIN:
        border = mix(color_of(tone, theme), theme.panel, 0.4)
    canvas.panel(box, theme.panel, border, radius=16)


def _draw_words(canvas: Canvas, box: Box, message: Message, palette: tuple[Color, ...], align: Align) -> None:
    """Draw a message's title and text as one block, in the middle of a box's height."""
    setting = _fit(message, box.width, box.height, canvas.text_scale, language())
    title, text = box.at_most(box.width, setting.height).cut_top(setting.title_height)
    canvas.text(message.title, styles.HEADING.colored(color_of(message.tone, canvas.theme)), title, align)
    style = styles.BODY.sized(setting.size / canvas.text_scale)
    for line, row in zip(setting.lines, text.rows(len(setting.lines)), strict=True):
        if _CHIP.search(line):
            _draw_line_with_chips(canvas, row, line, style, palette, align)
        else:
            canvas.text(line, style, row, align)


@lru_cache(maxsize=4)  # it is asked in every frame; the language decides the font
def _fit(message: Message, width: float, height: float, text_scale: float, language: str) -> _Setting:
    """Set a message at the largest size at which it fits, or else at the smallest."""
    usable_width = width * _USABLE_SHARE
    for size in (_TEXT_SIZES[0] * text_scale, *_TEXT_SIZES):
        # A title shrinks as far as the size of the text before it takes another line.
        title_lines = wrap(
            message.title, partial(natural_width, style=styles.HEADING.sized(size)), usable_width
        )
        lines = _wrap_evenly(message.text, styles.BODY.sized(size), usable_width)
        setting = _Setting(_TITLE_HEIGHT * max(1, len(title_lines)), size, lines)
        if setting.height <= height + 1:
            break
    return setting


def _width_with_chips(text: str, style: styles.Style) -> float:
    words = _CHIP.sub("", text)
    chips = _CHIP.findall(text)
    return natural_width(words, style) + _CHIP_WIDTH * len(chips)


def _wrap_evenly(text: str, style: styles.Style, width: float) -> list[str]:
    """Break the text into lines. Two lines are evened out, so that the second is no stray word."""
    measure = partial(_width_with_chips, style=style)
    lines = wrap(text, measure, width)
    if len(lines) == 2:
        just_over_half = measure(text) / 2 + 50
        even_lines = wrap(text, measure, min(width, just_over_half))
        if len(even_lines) == 2:
            return even_lines
    return lines


def _draw_line_with_chips(
    canvas: Canvas, row: Box, line: str, style: styles.Style, palette: tuple[Color, ...], align: Align
) -> None:
    parts = _CHIP.split(line)
    widths = [_width_of_part(canvas, part, style) for part in parts]
    cells = row.at_most(row.width, 17).aligned(sum(widths), align).columns(widths)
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
