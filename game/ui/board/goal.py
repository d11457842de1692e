"""A pattern's goal: under each peg, the stack that belongs on it."""

from game.puzzle.position import Position
from game.text import spans, tr
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import THINNEST_NUMBERED, draw_disk
from game.ui.drawing import Box, Canvas, disk_color, mix, styles

_PITCH = 23


def goal_height(goal: Position, board: Box) -> float:
    return (
        0
        if goal.tower_peg
        else min(
            board.height * (0.34 if goal.disks < 9 else 0.24), max(2, _tallest(goal)) * _PITCH + 3 * styles.S
        )
    )


def draw_goal(canvas: Canvas, geometry: Geometry, goal: Position, height: float) -> None:
    """Disks too thin for their numbers have them written underneath."""
    theme, base = canvas.theme, geometry.base
    strip = Box(base.x, base.bottom + styles.M, base.width, height - styles.M)
    canvas.panel(strip, theme.panel, mix(theme.accent, theme.panel, 0.5), radius=11)
    # In narrow columns only the gap between two stacks has room for the word.
    label = Box.around((strip.x + (34 if geometry.column > 220 else geometry.column), strip.y + 13), 56, 16)
    canvas.text(tr("GOAL"), styles.OVERLINE.colored(theme.accent), label, "center")
    room = strip.inset(0, 6)
    numbered = room.height / _tallest(goal) * 0.94 >= THINNEST_NUMBERED
    numbers, room = room.cut_bottom(0 if numbered else 18)
    pitch = min(_PITCH, room.height / _tallest(goal))
    for peg, cell in zip(geometry.pegs, numbers.columns([1] * len(geometry.pegs)), strict=True):
        for level, disk in enumerate(goal.stack(peg)):
            center = geometry.peg_x(peg), room.bottom - pitch * (level + 0.5)
            width = geometry.disk_box(disk, center).width * 0.66
            draw_disk(canvas, Box.around(center, width, pitch * 0.94), disk_color(disk), disk)
        if not numbered and len(words := spans(goal.stack(peg))) < cell.width / 8:
            canvas.text(words, styles.SMALL_LABEL, cell, "center")


def _tallest(goal: Position) -> int:
    return max(map(goal.letters.count, set(goal.letters)))
