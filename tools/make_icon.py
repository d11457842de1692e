"""Draw the window's icon: `python -m tools.make_icon`."""

import pygame

from game.assets_folder import ASSETS
from game.ui import theme
from game.ui.board.pieces import draw_disk
from game.ui.box import Box
from game.ui.canvas import Canvas


def main() -> None:
    canvas = Canvas(pygame.Surface((128, 128), pygame.SRCALPHA), scale=1)
    canvas.panel(Box(0, 0, 128, 128), theme.RAISED, radius=28)
    for disk in (1, 2, 3):
        draw_disk(canvas, Box.around((64, 6 + 29 * disk), 20 + 28 * disk, 27), theme.disk_color(disk))
    pygame.image.save(canvas.surface, ASSETS / "icon.png")


if __name__ == "__main__":
    main()
