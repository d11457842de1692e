"""The card with a message on it. Its text may hold chips, which are small pictures of disks."""

import re
from functools import partial

from game.play.words.message import Message, Tone
from game.ui.drawing import DISK_INK, DISKS, Align, Box, Canvas, Color, Shape, Theme, disk_color, mix, styles
from game.ui.drawing.line_breaks import wrap
from game.ui.tree import Column, Node, Panel, Row, Text

_CHIP = re.compile(r"(\[\d+\])")  # the group makes `split` keep the chips
_CHIP_WIDTH = 26
_LINE_HEIGHT = 1.36  # as a share of the text's size
_NARROWEST_WORDS = 210
_NARROWEST_CARD = 540
_WIDEST_CARD = 1090
_LOWEST_CARD = 72


def chip(disk: int) -> str:
    """Return the mark that, in a message's text, is drawn as a small picture of this disk."""
    return f"[{disk}]"


def color_of(tone: Tone, theme: Theme) -> Color:
    """Return the color for the title of a message with this tone."""
    colors = {Tone.GOOD: theme.good, Tone.ADVICE: theme.accent, Tone.BAD: theme.bad}
    return colors.get(tone, theme.text)


def message_card(canvas: Canvas, message: Message, *extras: Node, palette: tuple[Color, ...] = DISKS) -> Node:
    """Return a message on a card, with any `extras`, such as buttons, beside its words or under them."""
    align: Align = "left" if extras else "center"
    color = color_of(message.tone, canvas.theme)
    smaller_by = 0 if canvas.shape is Shape.REGULAR else 1
    style = styles.BODY.sized(styles.BODY.size - smaller_by)
    title_style = styles.HEADING.sized(styles.HEADING.size - smaller_by)
    words = Column(
        Text(message.title, title_style.colored(color), align),
        _TextWithChips(message.text, style, align, palette),
        gap=0,
        justify="middle",
    )
    beside = Row(*extras, align="right") if extras else None
    if beside:  # they stay together, on one line
        beside.at_least(sum(extra.widths(canvas).least + styles.S for extra in extras) - styles.S)
    border = None if message.tone is Tone.PLAIN else mix(color, canvas.theme.panel, 0.4)
    return card(Row(words.at_least(_NARROWEST_WORDS).growing(), beside, align="right"), border)


def card(content: Node, border: Color | None = None) -> Node:
    """Return a panel in the middle of its row, which is only as wide as its content wants."""
    panel = Panel(content, padding=(styles.M, styles.S), border=border)
    return _Hugging(panel.at_least(height=_LOWEST_CARD).at_most(_WIDEST_CARD))


class _Hugging(Node):
    """Gives a card the width that it wants, but not so little that it looks lost."""

    def __init__(self, panel: Node) -> None:
        self.children = [panel]
        self._panel = panel

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self._panel.height(canvas, self._width_in(canvas, width))

    def arrange(self, canvas: Canvas) -> None:
        self._panel.place(canvas, self.box.at_most(self._width_in(canvas, self.box.width)))

    def _width_in(self, canvas: Canvas, room: float) -> float:
        return min(room, max(_NARROWEST_CARD, self._panel.widths(canvas).wanted + styles.XL))


class _TextWithChips(Text):
    def __init__(self, text: str, style: styles.Style, align: Align, palette: tuple[Color, ...]) -> None:
        super().__init__(text, style, align)
        self._palette = palette

    def natural_height(self, canvas: Canvas, width: float) -> float:
        if not _CHIP.search(self.text):
            return super().natural_height(canvas, width)
        return len(self._lines(canvas, width)) * self._style.size * canvas.text_scale * _LINE_HEIGHT

    def paint(self, canvas: Canvas) -> None:
        if not _CHIP.search(self.text):
            super().paint(canvas)
            return
        lines = self._lines(canvas, self.box.width)
        for line, row in zip(lines, self.box.rows(len(lines)), strict=True):
            self._paint_line(canvas, line, row)

    def _lines(self, canvas: Canvas, width: float) -> list[str]:
        # A line is measured word by word, and rounding can make the whole a little wider.
        return wrap(self.text, partial(self._width_of, canvas), width - styles.S)

    def _width_of(self, canvas: Canvas, text: str) -> float:
        chips = _CHIP.findall(text)
        return canvas.width_of(_CHIP.sub("", text), self._style) + _CHIP_WIDTH * len(chips)

    def _paint_line(self, canvas: Canvas, line: str, row: Box) -> None:
        parts = _CHIP.split(line)
        rest = row.at_most(row.width, 17).aligned(self._width_of(canvas, line), self._align)
        for part in parts:
            cell, rest = rest.cut_left(self._width_of(canvas, part))
            if _CHIP.fullmatch(part):
                disk = int(part.strip("[]"))
                canvas.panel(cell.inset(1, 0), disk_color(disk, self._palette), radius=8)
                canvas.text(str(disk), styles.OVERLINE.colored(DISK_INK), cell, "center")
            elif part.strip():
                canvas.text(part, self._style, cell._replace(width=cell.width + 2))
