"""What marks a solve in Rush: a glow behind the disks, and a "+1" beside the score.

Each is drawn from `progress`, which runs from 0 to 1 while the solved board is shown.
"""

import math

from game.puzzle import Position
from game.ui.board.geometry import Geometry
from game.ui.board.pieces import resting_box
from game.ui.drawing import GILT, Box, Canvas, styles

STILL = 0.5
"""The progress that is shown throughout with reduced motion. The glow is then at its fullest."""
_GLOW_STEPS = 5
_GLOW_OPACITY = 0.5
_PLUS_ONE = styles.COUNTER.sized(24)
_PLUS_ONE_RISE = 14


def draw_glow(canvas: Canvas, geometry: Geometry, goal: Position, progress: float) -> None:
    """Draw a light that swells and fades behind each stack of the goal."""
    # It changes in steps, so that the front end has only a few glows to keep.
    strength = round(_GLOW_STEPS * math.sin(math.pi * progress)) / _GLOW_STEPS
    if strength == 0:
        return
    size = geometry.column * 1.3
    for peg in geometry.pegs:
        top_disk = goal.top(peg)
        if top_disk is not None:
            center = resting_box(geometry, goal, top_disk).center
            canvas.glow(Box.around(center, size, size), GILT, opacity=_GLOW_OPACITY * strength)


def draw_plus_one(canvas: Canvas, score: Box, progress: float) -> None:
    """Draw a "+1" that rises beside the score's figures."""
    _, middle = score.center
    box = Box(score.right + styles.XS, middle - styles.L, width=38, height=32)
    canvas.text("+1", _PLUS_ONE.colored(canvas.theme.good), box.moved(0, -_PLUS_ONE_RISE * progress))
