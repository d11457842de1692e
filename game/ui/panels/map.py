"""The map shows every position of the puzzle, and the player's trail across it."""

import math
from collections.abc import Hashable

from game.play.help import state_graph
from game.play.review.analysis import Analysis
from game.puzzle import Position, Puzzle
from game.text import tr, trn
from game.ui.board.disks import draw_miniature
from game.ui.controls import Control, Look
from game.ui.drawing import Align, Box, Canvas, Point, draw_star, styles
from game.ui.events import Cursor
from game.ui.panels.map_lines import MARGIN, draw_map
from game.ui.stand import stand_for
from game.ui.tree import Column, Node, Panel, Speech, Text

_POINTER_REACH = 12
_FEWEST_DISKS_THAT_CROWD = 5
_LABEL_HEIGHT = 18
_NARROWEST_LABELS = 210
_CLEAR_OF_A_MARK = 11  # the star or the dot that may lie on a corner


def map_card(puzzle: Puzzle, analysis: Analysis, position: Position, titled: bool = True) -> Node:
    """Return the map on a card. One that is not `titled` leaves the triangle more room."""
    title, note = _words_for(puzzle)
    content = Column(
        Text(title, styles.HEADING) if titled else None,
        Text(note, styles.NOTE, "left" if titled else "center"),
        Map(puzzle, analysis, position).growing(),
        gap=styles.XS,
    )
    padding = (styles.L, styles.M) if titled else (styles.M, styles.XS)
    return Panel(content, padding).said(Speech.NEVER)


def _words_for(puzzle: Puzzle) -> tuple[str, str]:
    """Return a title, and a note on how to read the map."""
    disks = puzzle.disks
    mapped = state_graph.disks_mapped(disks)
    if disks > mapped:
        return tr("The map of {n} disks", n=disks), tr("A dot shows only the {n} largest disks.", n=mapped)
    title = trn("Every position of {n} disk", "Every position of {n} disks", disks)
    if puzzle.rules.one_way:
        return title, tr("Each move runs from thick end to thin.")
    return title, tr("Each dot is a position, each line a move.")


class Map(Control):
    """A triangle of dots. Pointing at a dot shows the position that it stands for."""

    focusable = False
    cursor = Cursor.CROSSHAIR
    stretches = True

    def __init__(self, puzzle: Puzzle, analysis: Analysis, position: Position) -> None:
        super().__init__("positions")
        self._puzzle = puzzle
        self._analysis = analysis
        self._position = position
        self._disks_mapped = state_graph.disks_mapped(puzzle.disks)
        self._triangle = self.box

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return 2 * (_LABEL_HEIGHT + _CLEAR_OF_A_MARK)

    def arrange(self, canvas: Canvas) -> None:
        room = self.box.inset(MARGIN, _CLEAR_OF_A_MARK).without_bottom(_LABEL_HEIGHT)
        side = min(room.width, room.height / state_graph.HEIGHT)
        self._triangle = room.at_most(side, side * state_graph.HEIGHT)

    def part_at(self, point: Point) -> Hashable:
        """Return the letters of the dot at a point, or None if no dot is near."""
        x, y = point
        side = self._triangle.width
        across = (x - self._triangle.x) / side
        down = (y - self._triangle.y) / side
        nearest = state_graph.nearest_dot(self._disks_mapped, (across, down))
        if math.dist(self._place(nearest), point) > _POINTER_REACH:
            return None
        return nearest

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_map(canvas, self._triangle, self._puzzle.rules, self._disks_mapped, self._analysis.trail)
        self._draw_corners(canvas)
        self._draw_goal_and_player(canvas)
        if isinstance(look.hovered, str):
            self._draw_preview(canvas, look.hovered)

    def _place(self, letters: str) -> Point:
        across, down = state_graph.dots(self._disks_mapped)[letters]
        side = self._triangle.width
        return self._triangle.x + across * side, self._triangle.y + down * side

    def _draw_corners(self, canvas: Canvas) -> None:
        triangle = self._triangle
        top_line = self.box._replace(y=triangle.y - _LABEL_HEIGHT / 2, height=_LABEL_HEIGHT)
        beside_the_top = top_line.left_part(top_line.width / 2 - styles.L)
        bottom_line = top_line._replace(y=triangle.bottom + _CLEAR_OF_A_MARK)
        below = bottom_line.at_most(max(triangle.width + 2 * MARGIN, _NARROWEST_LABELS))
        self._label_corner(canvas, "A", beside_the_top, "right")
        self._label_corner(canvas, "B", below, "left")
        self._label_corner(canvas, "C", below, "right")

    def _label_corner(self, canvas: Canvas, peg: str, box: Box, align: Align) -> None:
        if peg == self._puzzle.goal.tower_peg:
            color = canvas.theme.accent
        else:
            color = canvas.theme.muted
        style = styles.SMALL_FIGURES.sized(13).colored(color)
        canvas.text(tr("All on {peg}", peg=peg), style, box, align)

    def _draw_goal_and_player(self, canvas: Canvas) -> None:
        goal = self._place(state_graph.region_of(self._puzzle.goal))
        star_size = 22
        draw_star(canvas, goal, star_size, canvas.theme.star)
        here = self._place(state_graph.region_of(self._position))
        dot_size = 16 if self._disks_mapped < _FEWEST_DISKS_THAT_CROWD else 12
        canvas.dot(here, dot_size, canvas.theme.text, canvas.theme.panel)

    def _draw_preview(self, canvas: Canvas, letters: str) -> None:
        """Mark a dot, and draw its position in the empty corner beside the triangle, where it hides none."""
        canvas.dot(self._place(letters), 12, canvas.theme.accent, canvas.theme.panel)
        width = min(170, self.box.width * 0.32)
        card = Box(self.box.right - width, self.box.y, width, height=width * 0.58)
        canvas.panel(card, canvas.theme.well, canvas.theme.border, radius=10)
        draw_miniature(canvas, card.inset(styles.XS), stand_for(self._puzzle.rules), Position(letters))
