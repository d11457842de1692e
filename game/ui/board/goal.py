"""A pattern's goal: under each peg, the stack that belongs on it."""

from game.puzzle.position import Peg, Position
from game.text import spans, tr
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import THINNEST_NUMBERED, draw_disk
from game.ui.drawing import Box, Canvas, disk_color, mix, styles

_LARGEST_PITCH = 23
_THICKNESS_SHARE = 0.94
"""A disk's share of the pitch. The rest is the gap above it."""
_WIDTH_SHARE = 0.66
"""A disk's width, as a share of the same disk's on the board."""
_WIDE_COLUMN = 220
_CAPTION_HEIGHT = 18
_CAPTION_LETTER_WIDTH = 8


def goal_height(goal: Position, board: Box) -> float:
    """Return how much of a board's height its goal takes. A tower takes none: it is marked on the base."""
    if goal.tower_peg:
        return 0
    wanted = max(2, _tallest_stack(goal)) * _LARGEST_PITCH + 3 * styles.S
    largest_share = 0.34 if goal.disks < 9 else 0.24
    return min(board.height * largest_share, wanted)


def draw_goal(canvas: Canvas, geometry: Geometry, goal: Position, height: float) -> None:
    """Draw the goal in a strip under the base. Disks too thin for their numbers have them underneath."""
    theme = canvas.theme
    base = geometry.base
    strip = Box(base.x, base.bottom + styles.M, base.width, height - styles.M)
    canvas.panel(strip, theme.panel, mix(theme.accent, theme.panel, 0.5), radius=11)
    _draw_heading(canvas, strip, geometry.column)

    inside = strip.inset(0, 6)
    tallest = _tallest_stack(goal)
    needs_captions = inside.height / tallest * _THICKNESS_SHARE < THINNEST_NUMBERED
    captions, stacks = inside.cut_bottom(_CAPTION_HEIGHT if needs_captions else 0)
    pitch = min(_LARGEST_PITCH, stacks.height / tallest)
    cells = captions.columns([1] * len(geometry.pegs))
    for peg, cell in zip(geometry.pegs, cells, strict=True):
        _draw_stack(canvas, geometry, goal, peg, floor=stacks.bottom, pitch=pitch)
        if needs_captions:
            _draw_caption(canvas, cell, goal.stack(peg))


def _draw_heading(canvas: Canvas, strip: Box, column: float) -> None:
    # In narrow columns only the gap between two stacks has room for the word.
    indent = 34 if column > _WIDE_COLUMN else column
    box = Box.around((strip.x + indent, strip.y + 13), width=56, height=16)
    canvas.text(tr("GOAL"), styles.OVERLINE.colored(canvas.theme.accent), box, "center")


def _draw_stack(
    canvas: Canvas, geometry: Geometry, goal: Position, peg: Peg, floor: float, pitch: float
) -> None:
    for level, disk in enumerate(goal.stack(peg)):
        center = (geometry.peg_x(peg), floor - pitch * (level + 0.5))
        width = geometry.disk_box(disk, center).width * _WIDTH_SHARE
        box = Box.around(center, width, pitch * _THICKNESS_SHARE)
        draw_disk(canvas, box, disk_color(disk), disk)


def _draw_caption(canvas: Canvas, cell: Box, stack: tuple[int, ...]) -> None:
    """Write the numbers of a stack's disks, if they fit."""
    numbers = spans(stack)
    if len(numbers) < cell.width / _CAPTION_LETTER_WIDTH:
        canvas.text(numbers, styles.SMALL_LABEL, cell, "center")


def _tallest_stack(goal: Position) -> int:
    return max(goal.letters.count(peg) for peg in set(goal.letters))
