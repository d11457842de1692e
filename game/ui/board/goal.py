"""A pattern's goal: for each peg, a card with the stack that belongs on it."""

from game.puzzle.position import Peg, Position
from game.text import spans, tr
from game.ui.board.disks import THINNEST_NUMBERED, draw_disk
from game.ui.board.geometry import Geometry
from game.ui.drawing import Box, Canvas, Color, disk_color, mix, styles

_LARGEST_PITCH = 26
_PITCH_SHARE = 0.062
"""The pitch that a goal asks for, as a share of the board's height."""
_CAPTION_HEIGHT = 18
_PADDING = 5
_POINTER = 7
_WIDEST_CARD = 190
_SMALLEST_DISK_SHARE = 0.46
_LOW_BOARD = 250
"""A wide board that is lower than this has its goal beside it, since there is no room above."""
_SHARE_BESIDE = 0.32


def without_goal(goal: Position, box: Box) -> Box:
    """Return the part of a board's box that its goal leaves free. A tower is only marked on the base."""
    if goal.tower_peg:
        return box
    if _stands_beside(box):
        return box.without_right(box.width * _SHARE_BESIDE, gap=styles.S)
    return box.without_top(_height_above(goal, box))


def draw_goal(
    canvas: Canvas, box: Box, geometry: Geometry, goal: Position, palette: tuple[Color, ...]
) -> None:
    """Draw a card over each peg, or all of them in a row beside a low board. `box` is the whole board's."""
    if _stands_beside(box):
        row = box.right_part(box.width * _SHARE_BESIDE)
        canvas.kept(row, _draw_blank_card)
        heading, cells = row.inset(_PADDING).cut_top(_CAPTION_HEIGHT)
        canvas.text(tr("GOAL"), _caption_style(canvas), heading, "center")
        for peg, cell in zip(geometry.pegs, cells.columns([1] * len(geometry.pegs), gap=2), strict=True):
            _draw_stack(canvas, cell, goal, peg, caption=peg, palette=palette)
        return

    height = _height_above(goal, box) - _POINTER
    width = min(_WIDEST_CARD, geometry.column - styles.XS)
    # The cards stay just over the sky, however much room the board has to spare.
    top = max(box.y, geometry.peg_top - geometry.sky - _POINTER - height)
    for peg in geometry.pegs:
        x = geometry.peg_x(peg)
        card = Box(x - width / 2, top, width, height)
        canvas.kept(card, _draw_blank_card)
        canvas.kept(Box(x - _POINTER, card.bottom, 2 * _POINTER, _POINTER), _draw_pointer)
        inside = card.inset(width * 0.08, 0).without_top(_PADDING).without_bottom(1)
        _draw_stack(canvas, inside, goal, peg, caption=tr("GOAL"), palette=palette)


def _stands_beside(box: Box) -> bool:
    return box.height < _LOW_BOARD and box.width > 2 * box.height


def _height_above(goal: Position, box: Box) -> float:
    pitch = max(THINNEST_NUMBERED + 3, min(_LARGEST_PITCH, box.height * _PITCH_SHARE))
    wanted = _tallest_stack(goal) * pitch + _PADDING + _CAPTION_HEIGHT + _POINTER + 2
    largest_share = 0.38 if goal.disks < 9 else 0.28
    return min(box.height * largest_share, wanted)


def _draw_blank_card(canvas: Canvas) -> None:
    theme = canvas.theme
    canvas.panel(canvas.box, theme.panel, mix(theme.accent, theme.panel, 0.3), radius=10, thickness=1.5)


def _draw_pointer(canvas: Canvas) -> None:
    box = canvas.box
    canvas.polygon([(0, 0), (box.width, 0), (box.width / 2, box.height)], canvas.theme.accent)


def _draw_stack(
    canvas: Canvas, box: Box, goal: Position, peg: Peg, caption: str, palette: tuple[Color, ...]
) -> None:
    """Draw a peg's stack over a caption. If the disks are too thin for numbers, the caption lists them."""
    words, picture = box.cut_bottom(_CAPTION_HEIGHT)
    pitch = min(_LARGEST_PITCH, picture.width * 0.5, picture.height / _tallest_stack(goal))
    pitch = max(pitch // canvas.pixel * canvas.pixel, min(pitch, canvas.pixel))
    thickness = pitch - min(1, pitch * 0.1)
    x, _ = picture.center
    stack = goal.stack(peg)

    rod = picture.at_most(3, picture.height)
    canvas.panel(rod, canvas.theme.faint, radius=1.5)
    for level, disk in enumerate(stack):
        share = 1 - (1 - _SMALLEST_DISK_SHARE) * (goal.disks - disk) / max(3, goal.disks - 1)
        center = (x, picture.bottom - pitch * (level + 0.5))
        draw_disk(
            canvas, Box.around(center, picture.width * share, thickness), disk_color(disk, palette), disk
        )

    style = _caption_style(canvas)
    if stack and thickness < THINNEST_NUMBERED and canvas.width_of(spans(stack), style) <= words.width:
        caption = spans(stack)
    if canvas.width_of(caption, style) > words.width:
        caption = peg
    canvas.text(caption, style, words, "center")


def _caption_style(canvas: Canvas) -> styles.Style:
    return styles.OVERLINE.colored(canvas.theme.accent)


def _tallest_stack(goal: Position) -> int:
    return max(goal.letters.count(peg) for peg in set(goal.letters))
