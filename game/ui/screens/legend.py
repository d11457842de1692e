"""The temple legend, on the way to its 64 disks."""

from game.play.legend import LEGEND, STORY
from game.play.naming import duration
from game.ui import theme
from game.ui.board.pieces import draw_disk
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import Button
from game.ui.dialog import Dialog
from game.ui.keys import Command


class LegendScreen(Dialog):
    heading = "The legend of the 64 disks"
    words = STORY
    picture_height = 250
    default_control = "Watch the priests"

    def buttons(self) -> list[Button]:
        go = self.app.go
        return [
            Button("‹  Back", go.back, Command.BACK),
            Button("Watch the priests", lambda: go.drop().watch(LEGEND), primary=True),
        ]

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        figures, tower = box.cut_bottom(42, gap=8)
        pitch = max(1, int(tower.height / LEGEND.disks / self.app.pixel)) * self.app.pixel
        for disk in range(1, LEGEND.disks + 1):
            center = tower.center[0], tower.center[1] + (disk - LEGEND.disks / 2) * pitch
            draw_disk(
                canvas, Box.around(center, 16 + 5 * disk, pitch), theme.disk_color(disk, theme.GOLDEN_DISKS)
            )
        moves = 2**LEGEND.disks - 1
        text = f"{moves:,} moves: at one a second, {duration(moves)}."
        canvas.text(text, theme.SMALL_LABEL.colored(theme.GOLD), figures, "center")
