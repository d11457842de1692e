"""The lights that a win and Rush share: paper lanterns, and a glow behind the finished tower."""

import math
from typing import NamedTuple

from game.puzzle import Position
from game.ui.board.disks import resting_box
from game.ui.board.geometry import Geometry
from game.ui.drawing import GILT, Box, Canvas, Color, Point, Size
from game.ui.drawing.theme import color_of

LANTERN_WIDTH = 32
"""The width at which a lantern's picture is described. It may be drawn at any other."""
_LANTERN_HEIGHT = 42
_HALO_IN_WIDTHS = 2.2
_HALO_OPACITY = 0.3
_FLAME = color_of("ffb45a")
_OUTLINE = "M2 11 Q2 2 16 2 Q30 2 30 11 Q29 24 24 38 Q16 42 8 38 Q3 24 2 11 Z"
_CROSS = "M11 14 L21 24 M21 14 L11 24"
_PAPER = (
    f'<linearGradient id="paper" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{_LANTERN_HEIGHT}">'
    '<stop offset="0" stop-color="#f08c3a"/><stop offset="1" stop-color="#ffe7a8"/>'
    "</linearGradient>"
)
_GLOW_STEPS = 5
_GLOW_OPACITY = 0.5


class Lantern(NamedTuple):
    """A paper lantern. One that has gone out is hollow and crossed, so colour is not needed."""

    lit: bool = True
    edge: Color = _FLAME

    def draw(self, canvas: Canvas, center: Point, width: float = LANTERN_WIDTH) -> None:
        """Draw the lantern, in its halo if it is lit."""
        if self.lit:
            canvas.glow(halo_box(center, width), _FLAME, opacity=_HALO_OPACITY)
        height = width * _LANTERN_HEIGHT / LANTERN_WIDTH
        canvas.picture(Box.around(center, width, height), self)

    def svg(self, size: Size) -> str:
        width, height = size
        stroke = f'stroke="#{bytes(self.edge).hex()}" stroke-width="1.6" stroke-linecap="round"'
        if self.lit:
            shapes = f'<defs>{_PAPER}</defs><path d="{_OUTLINE}" fill="url(#paper)" {stroke}/>'
        else:
            shapes = f'<path d="{_OUTLINE} {_CROSS}" fill="none" {stroke}/>'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {LANTERN_WIDTH} {_LANTERN_HEIGHT}">{shapes}</svg>'
        )


def halo_box(center: Point, width: float) -> Box:
    """Return the box that holds a lantern of this width, and all of its light."""
    size = width * _HALO_IN_WIDTHS
    return Box.around(center, size, size)


def draw_glow(canvas: Canvas, geometry: Geometry, goal: Position, progress: float) -> None:
    """Draw a light behind each stack of the goal. It swells and fades as `progress` runs from 0 to 1."""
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
