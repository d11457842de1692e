"""Shapes, text and colours, in layout units."""

from game.ui.drawing.box import Align, Box, Point, Size
from game.ui.drawing.canvas import Canvas, Gradient, Picture, Segment
from game.ui.drawing.scene import Scene, lamps_lit
from game.ui.drawing.scene_picture import ScenePicture
from game.ui.drawing.shape import Shape
from game.ui.drawing.symbols import draw_arrowhead, draw_key, draw_star, draw_stars, draw_tick
from game.ui.drawing.theme import (
    BLACK,
    BRASS,
    CREAM,
    DISK_INK,
    DISKS,
    GILT,
    GOLDEN_DISKS,
    JADE,
    THEMES,
    WHITE,
    WOOD,
    Color,
    Theme,
    disk_color,
    mix,
)
from game.ui.drawing.typography import can_fit, natural_width
