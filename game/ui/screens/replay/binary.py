"""A classic tower's move number in binary: the place of its last 1 is the disk that moved."""

from game.text import tr
from game.ui.drawing import DISK_INK, Box, Canvas, disk_color, styles

_MOST_TILES = 10
_DIGITS_A_LINE = 32
_LABEL, _TILE, _LINE = 22, 32, 17


def binary_height(disks: int) -> float:
    return _LABEL + (_TILE if disks <= _MOST_TILES else _LINE * -(-disks // _DIGITS_A_LINE))


def draw_binary(canvas: Canvas, box: Box, number: int, disks: int, calm: bool) -> None:
    label, rest = box.cut_top(_LABEL)
    digits = f"{number:0{disks}b}"
    last_one = -1 if calm else digits.rfind("1")
    name = canvas.text(tr("MOVE IN BINARY"), styles.OVERLINE, label)
    note = (
        tr("its last 1 is disk {n}’s digit", n=disks - last_one)
        if last_one >= 0
        else tr("one digit for each disk")
    )
    canvas.text(note, styles.SMALL_FIGURES.sized(12), label.without_left(name.width + 8), "right")
    if disks <= _MOST_TILES:
        tiles = rest._replace(width=min(rest.width, disks * (_TILE + 4))).columns([1] * disks, gap=styles.XS)
        for index, (digit, tile) in enumerate(zip(digits, tiles, strict=True)):
            marked = index == last_one
            canvas.panel(tile, disk_color(disks - index) if marked else canvas.theme.control, radius=8)
            canvas.text(
                digit,
                styles.COUNTER.sized(17).colored(DISK_INK if marked else canvas.theme.text),
                tile,
                "center",
            )
        return
    style = styles.SMALL_FIGURES.colored(canvas.theme.text)
    for start in range(0, disks, _DIGITS_A_LINE):
        line, (row, rest) = digits[start : start + _DIGITS_A_LINE], rest.cut_top(_LINE)
        taken = canvas.text(line, style, row)
        if start <= last_one < start + len(line):
            width = taken.width / len(line)
            canvas.panel(
                Box(taken.x + (last_one - start) * width, row.bottom - 2, width, 2),
                canvas.theme.accent,
                radius=0,
            )
