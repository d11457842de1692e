"""Choosing a tower to watch."""

from game.play.naming import disks_counted, moves_counted
from game.puzzle import Puzzle
from game.puzzle.rules import MOST_DISKS
from game.solver import solver_for
from game.text import mark_for_translation, tr
from game.ui import destinations as to
from game.ui.board.disks import draw_miniature
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.dialog import Dialog
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.disk_stepper import disk_stepper
from game.ui.stand import stand_for


class WatchScreen(Dialog):
    """Asks how many disks the tower should have, and then opens its replay."""

    heading = mark_for_translation("Watch the puzzle solve itself")
    picture_height = 200
    default_control = "watch"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._disks = 4

    def words(self) -> str:
        moves = moves_counted(2**self._disks - 1)
        return tr("Play it at any speed, or step through its code. It takes {moves}.", moves=moves)

    def spoken(self) -> list[str]:
        return [tr(self.heading), disks_counted(self._disks), self.words()]

    def buttons(self) -> list[Button]:
        return [
            Button("back", tr("‹  Back"), self.go.back, Command.BACK),
            Button("legend", tr("The legend"), lambda: self.go.open(to.Legend())),
            Button("watch", tr("Watch"), self._watch, primary=True),
        ]

    def controls(self) -> list[Control]:
        stepper = disk_stepper(self._disks, MOST_DISKS, self._choose)
        row = self.picture_box.bottom_part(HEIGHT).moved(0, -styles.S)
        return row_of(stepper, row) + super().controls()

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        puzzle = self._tower()
        above_stepper = box.without_bottom(HEIGHT, gap=styles.XL)
        draw_miniature(canvas, above_stepper.at_most(380), stand_for(puzzle.rules), puzzle.start)

    def _tower(self) -> Puzzle:
        return Puzzle.parse(str(self._disks))

    def _choose(self, disks: int) -> None:
        self._disks = disks

    def _watch(self) -> None:
        puzzle = self._tower()
        self.go.open(to.Replay(puzzle, solver_for(puzzle)))
