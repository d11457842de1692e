"""Choosing a tower to watch."""

from game.play.naming import moves_counted
from game.puzzle import Puzzle
from game.puzzle.rules import MOST_DISKS
from game.solver import solver_for
from game.text import mark_for_translation, tr
from game.ui.board.pieces import draw_miniature
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.dialog import Dialog
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.disk_stepper import disk_stepper
from game.ui.stand import stand_for


class WatchScreen(Dialog):
    heading = mark_for_translation("Watch the puzzle solve itself")
    picture_height = 200
    default_control = "watch"
    _disks = 4

    def words(self) -> str:
        return tr(
            "Play it at any speed, or step through its code. It takes {moves}.",
            moves=moves_counted(2**self._disks - 1),
        )

    def buttons(self) -> list[Button]:
        return [
            Button("back", tr("‹  Back"), self.go.back, Command.BACK),
            Button("legend", tr("The legend"), lambda: self.go.open("legend")),
            Button("watch", tr("Watch"), self._watch, primary=True),
        ]

    def controls(self) -> list[Control]:
        stepper = disk_stepper(self._disks, MOST_DISKS, self._choose)
        return row_of(stepper, self.picture_box.bottom_part(HEIGHT).moved(0, -styles.S)) + super().controls()

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        puzzle, room = Puzzle.parse(str(self._disks)), box.without_bottom(HEIGHT, gap=styles.XL)
        draw_miniature(canvas, room.at_most(380), stand_for(puzzle.rules), puzzle.start)

    def _choose(self, disks: int) -> None:
        self._disks = disks

    def _watch(self) -> None:
        """It opens at rest, for whoever wants to talk first."""
        puzzle = Puzzle.parse(str(self._disks))
        self.go.open("replay", puzzle, solver_for(puzzle), None, False)
