"""The map as it is drawn where there is little room, as in an upright or a low window."""

from game.play import state_graph
from game.play.analysis import Analysis
from game.puzzle import Position, Puzzle
from game.text import tr
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.map import Map

_NOTE_HEIGHT = 36
_LABEL_HEIGHT = 18
_CLEAR_OF_A_MARK = 11  # the star or the dot that may lie on a corner


class SmallMap(Map):
    """A map that does without its title, to leave the triangle room."""

    def __init__(self, box: Box, puzzle: Puzzle, analysis: Analysis, position: Position) -> None:
        super().__init__(box, puzzle, analysis, position)
        self._heading, rest = box.inset(styles.M, styles.XS).cut_top(_NOTE_HEIGHT, gap=_CLEAR_OF_A_MARK)
        self._labels, self._room = rest.cut_bottom(_LABEL_HEIGHT, gap=_CLEAR_OF_A_MARK)
        side = min(self._room.width - 2 * _CLEAR_OF_A_MARK, self._room.height / state_graph.HEIGHT)
        self._triangle = self._room.at_most(side, side * state_graph.HEIGHT)

    def _draw_heading(self, canvas: Canvas) -> None:
        words = tr("Each dot is a position, each line a move.")
        if self._puzzle.disks > self._disks_mapped:
            words = tr("A dot shows only the {n} largest disks.", n=self._disks_mapped)
        elif self._puzzle.rules.one_way:
            words = tr("Each move runs from thick end to thin.")
        canvas.text(words, styles.NOTE, self._heading, "center")

    def _draw_corners(self, canvas: Canvas) -> None:
        triangle = self._triangle
        below = self._labels._replace(y=triangle.bottom + _CLEAR_OF_A_MARK)
        left, right = below.at_most(triangle.width * 2).columns([1, 1])
        left_of_the_top = self._room.left_part(self._room.width / 2 - styles.L)
        beside_the_top = left_of_the_top._replace(y=triangle.y - _LABEL_HEIGHT / 2, height=_LABEL_HEIGHT)
        self._label_corner(canvas, "A", beside_the_top, "right")
        self._label_corner(canvas, "B", left, "center")
        self._label_corner(canvas, "C", right, "center")
