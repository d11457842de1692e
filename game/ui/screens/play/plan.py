"""The waypoints of a hint's plan, as small boards."""

from collections.abc import Sequence

from game.play.words.naming import moves_counted, roughly
from game.puzzle import Rules
from game.solver.waypoints import Waypoint
from game.text import tr
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.small_board import CAPTION, draw_small_board
from game.ui.tree import Node, Widths

_NARROWEST_BOARD = 44
_WIDEST_BOARD = 150


class Waypoints(Node):
    """A row of small boards, each over the number of moves that lead to it."""

    lowest = 56

    def __init__(self, rules: Rules, waypoints: Sequence[Waypoint]) -> None:
        self._rules = rules
        self._waypoints = waypoints

    def natural_widths(self, canvas: Canvas) -> Widths:
        count = len(self._waypoints)
        return Widths(count * _NARROWEST_BOARD, count * min(_WIDEST_BOARD, max(80, canvas.box.width / 8)))

    def paint(self, canvas: Canvas) -> None:
        cells: list[Box] = self.box.columns([1] * len(self._waypoints))
        captions = self._captions_that_fit(canvas, cells[0].width - styles.S)
        for waypoint, cell, caption in zip(self._waypoints, cells, captions, strict=True):
            draw_small_board(canvas, cell, self._rules, waypoint.position, caption)

    def _captions_that_fit(self, canvas: Canvas, width: float) -> list[str]:
        """Return the fullest kind of caption that fits every board, or none if no kind does."""
        kinds = (
            [caption_of(waypoint) for waypoint in self._waypoints],
            [moves_counted(waypoint.moves) for waypoint in self._waypoints],
            [f"+{roughly(waypoint.moves)}" for waypoint in self._waypoints],
        )
        for captions in kinds:
            if all(canvas.width_of(caption, CAPTION) <= width for caption in captions):
                return captions
        return [""] * len(self._waypoints)


def caption_of(waypoint: Waypoint) -> str:
    """Say when the disks will stand as a waypoint has them."""
    if waypoint.disk is None:
        return tr("The goal, in {moves}", moves=moves_counted(waypoint.moves))
    return tr("In {moves}", moves=moves_counted(waypoint.moves))
