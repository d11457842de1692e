"""Choosing a tower to watch."""

from game.play.words.naming import moves_counted
from game.puzzle import Puzzle
from game.puzzle.rules import MOST_DISKS
from game.solver import solver_for
from game.text import tr
from game.ui import destinations as to
from game.ui.board.disks import draw_miniature
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.drawing import Box, Canvas, styles
from game.ui.page import Page
from game.ui.panels.disk_stepper import disk_stepper
from game.ui.screen import Screen
from game.ui.stand import stand_for
from game.ui.tree import Column, Drawing, Row, Text


class WatchScreen(Screen):
    """Asks how many disks the tower should have, and then opens its replay."""

    default_control = "watch"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._disks = 4

    def view(self) -> Page:
        moves = moves_counted(2**self._disks - 1)
        words = Text(tr("Play it at any speed, or step through its code. It takes {moves}.", moves=moves))
        stepper = disk_stepper(self._disks, MOST_DISKS, self._choose)
        tower = Drawing(self._draw_tower).at_least(260, 130)
        return dialog(
            tr("Watch the puzzle solve itself"),
            Row(
                tower.growing(),
                Column(stepper, words, justify="middle").at_least(260).growing(),
                gap=styles.L,
            ),
            buttons=[
                Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK),
                Button("legend", tr("The legend"), lambda: self.go.open(to.Legend())),
                Button("watch", tr("Watch"), self._watch, primary=True),
            ],
        )

    def _draw_tower(self, canvas: Canvas, box: Box) -> None:
        puzzle = self._tower()
        draw_miniature(canvas, box, stand_for(puzzle.rules), puzzle.start)

    def _tower(self) -> Puzzle:
        return Puzzle.parse(str(self._disks))

    def _choose(self, disks: int) -> None:
        self._disks = disks

    def _watch(self) -> None:
        puzzle = self._tower()
        self.go.open(to.Replay(puzzle, solver_for(puzzle)))
