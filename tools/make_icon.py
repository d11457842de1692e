"""Draw the window's icon: `python -m tools.make_icon`."""

import pygame

from game.assets_folder import ASSETS
from game.frontends.desktop.canvas import DesktopCanvas
from game.ui.board.disks import draw_disk
from game.ui.drawing.box import Box
from game.ui.drawing.theme import THEMES, disk_color

SIDE = 128


def draw_icon(side: int) -> pygame.Surface:
    """Draw a tower of three disks on a rounded tile, so many pixels across."""
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    canvas = DesktopCanvas(surface, THEMES["dark"], scale=side / SIDE)
    canvas.panel(Box(0, 0, SIDE, SIDE), canvas.theme.control, radius=28)
    for disk in (1, 2, 3):
        center = (SIDE / 2, 6 + 29 * disk)
        box = Box.around(center, width=20 + 28 * disk, height=27)
        draw_disk(canvas, box, disk_color(disk))
    return surface


if __name__ == "__main__":
    pygame.image.save(draw_icon(SIDE), ASSETS / "icon.png")
