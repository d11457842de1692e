"""Draw the window's icon: `python -m tools.make_icon`."""

import pygame

from game.assets_folder import ASSETS
from game.frontends.desktop.canvas import DesktopCanvas
from game.ui.board.pieces import draw_disk
from game.ui.drawing.box import Box
from game.ui.drawing.theme import THEMES, disk_color


def main() -> None:
    canvas = DesktopCanvas(pygame.Surface((128, 128), pygame.SRCALPHA), THEMES["dark"], scale=1)
    canvas.panel(Box(0, 0, 128, 128), canvas.theme.control, radius=28)
    for disk in (1, 2, 3):
        draw_disk(canvas, Box.around((64, 6 + 29 * disk), 20 + 28 * disk, 27), disk_color(disk))
    pygame.image.save(canvas.surface, ASSETS / "icon.png")


if __name__ == "__main__":
    main()
