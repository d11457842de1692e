"""The temple legend, on the way to its 64 disks."""

from game.play.puzzles.levels import LEGEND
from game.play.words.naming import duration
from game.text import tr
from game.ui.board.disks import draw_disk
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.drawing import GOLDEN_DISKS, Box, Canvas, disk_color, styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.tree import Column, Drawing, Row, Text

_NEEDLE_WIDTH = 16
_WIDENING = 5  # from each disk to the next, where there is room


class LegendScreen(Screen):
    """Tells the legend beside a picture of its tower, and offers to watch it being solved."""

    default_control = "watch"

    def view(self) -> Page:
        story = tr(
            "In a temple, the story goes, priests carry 64 golden disks from one diamond needle to another, "
            "one disk at a time, by day and by night. When the last disk is set down, the world will end."
        )
        moves = 2**LEGEND.disks - 1
        length = tr("{n} moves: at one a second, {time}.", n=moves, time=duration(moves))
        accent = self.canvas.theme.accent
        words = Column(Text(story), Text(length, styles.SMALL_LABEL.colored(accent)), justify="middle")
        return dialog(
            tr("The legend of the 64 disks"),
            Row(
                words.at_least(260).growing(), Drawing(_draw_tower).at_least(240, 200).growing(), gap=styles.L
            ),
            buttons=[
                Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK),
                Button("watch", tr("Watch the priests"), self._watch, primary=True),
            ],
        )

    def _watch(self) -> None:
        self.go.drop().watch(LEGEND)


def _draw_tower(canvas: Canvas, box: Box) -> None:
    # Each disk is a whole number of pixels thick, so that such thin disks all look alike.
    pixels_per_disk = max(1, int(box.height / LEGEND.disks / canvas.pixel))
    thickness = pixels_per_disk * canvas.pixel
    x, middle = box.center
    widening = min(_WIDENING, (box.width - _NEEDLE_WIDTH) / LEGEND.disks)
    for disk in range(1, LEGEND.disks + 1):
        y = middle + (disk - LEGEND.disks / 2) * thickness
        width = _NEEDLE_WIDTH + widening * disk
        draw_disk(canvas, Box.around((x, y), width, thickness), disk_color(disk, GOLDEN_DISKS))
