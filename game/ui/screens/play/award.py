"""What a win is awarded, in the counter's place: stars that spring up, or a tick."""

from collections.abc import Callable

from game.play.scoring import MOST_STARS
from game.ui.drawing import Box, Canvas, Color, draw_star, draw_tick, styles

_STAR_PITCH = 1.22  # as a share of a star's size


def draw_tick_award(canvas: Canvas, box: Box, color: Color) -> None:
    """Draw the award of a game that has no stars to win."""
    diameter = box.height - styles.XS
    canvas.dot(box.center, diameter, color)
    draw_tick(canvas, box.center, diameter / 2, canvas.theme.on_accent)


def draw_star_award(canvas: Canvas, box: Box, earned: int, growth_of: Callable[[int], float]) -> None:
    """Draw the stars. `growth_of(index)` tells how far each earned one has sprung up, from 0 to 1."""
    size = box.height
    row = box.at_most(size * _STAR_PITCH * MOST_STARS)
    for index, cell in enumerate(row.columns([1] * MOST_STARS)):
        grown = growth_of(index) if index < earned else 0
        if grown < 1:
            draw_star(canvas, cell.center, size, canvas.theme.inactive)
        if grown > 0:
            overshooting = grown * (3 - 2 * grown)
            draw_star(canvas, cell.center, max(1, round(size * overshooting)), canvas.theme.star)
