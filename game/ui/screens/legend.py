"""The temple legend, on the way to its 64 disks."""

from game.play.levels import LEGEND
from game.play.naming import duration
from game.text import mark_for_translation, tr
from game.ui.board.pieces import draw_disk
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog
from game.ui.drawing import GOLDEN_DISKS, Box, Canvas, disk_color, styles


class LegendScreen(Dialog):
    heading = mark_for_translation("The legend of the 64 disks")
    picture_height = 250
    default_control = "watch"

    def words(self) -> str:
        return tr(
            "In a temple, the story goes, priests carry 64 golden disks from one diamond needle to another, "
            "one disk at a time, by day and by night. When the last disk is set down, the world will end."
        )

    def buttons(self) -> list[Button]:
        watch = Button("watch", tr("Watch the priests"), lambda: self.go.drop().watch(LEGEND), primary=True)
        return [Button("back", tr("‹  Back"), self.go.back, Command.BACK), watch]

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        figures, tower = box.cut_bottom(42, gap=styles.S)
        pitch = max(1, int(tower.height / LEGEND.disks / canvas.pixel)) * canvas.pixel
        for disk in range(1, LEGEND.disks + 1):
            center = tower.center[0], tower.center[1] + (disk - LEGEND.disks / 2) * pitch
            draw_disk(canvas, Box.around(center, 16 + 5 * disk, pitch), disk_color(disk, GOLDEN_DISKS))
        moves = 2**LEGEND.disks - 1
        text = tr("{n} moves: at one a second, {time}.", n=moves, time=duration(moves))
        canvas.text(text, styles.SMALL_LABEL.colored(canvas.theme.accent), figures, "center")
