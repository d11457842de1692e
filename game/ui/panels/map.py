"""The map shows every position of the puzzle, and the player's trail across it."""

import math
from collections.abc import Hashable

from game.play import state_graph
from game.play.analysis import Analysis
from game.puzzle import Position, Puzzle
from game.text import tr, trn
from game.ui.board.disks import draw_miniature
from game.ui.controls import Control, Look
from game.ui.drawing import Align, Box, Canvas, Point, draw_star, styles
from game.ui.events import Cursor
from game.ui.panels.map_lines import MARGIN, draw_map
from game.ui.stand import stand_for

_POINTER_REACH = 12
_NARROWEST_WITH_ONE_LINE = 380
_FEWEST_DISKS_THAT_CROWD = 5


class Map(Control):
    """The map is a card with a triangle of dots. Pointing at a dot shows the position that it stands for."""

    focusable = False
    cursor = Cursor.CROSSHAIR

    stretches = True

    def __init__(self, box: Box, puzzle: Puzzle, analysis: Analysis, position: Position) -> None:
        super().__init__("positions", box)
        self._puzzle = puzzle
        self._analysis = analysis
        self._position = position
        self._disks_mapped = state_graph.disks_mapped(puzzle.disks)
        heading_height = 62 if box.width < _NARROWEST_WITH_ONE_LINE else 44
        self._heading, rest = box.inset(styles.L, styles.M).cut_top(heading_height, gap=styles.XS)
        self._room = rest.inset(MARGIN, 26)
        side = min(self._room.width, self._room.height / state_graph.HEIGHT)
        self._triangle = self._room.at_most(side, side * state_graph.HEIGHT)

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
        canvas.card(self.box)
        self._draw_heading(canvas)
        draw_map(canvas, self._triangle, self._puzzle.rules, self._disks_mapped, self._analysis.trail)
        self._draw_corners(canvas)
        self._draw_goal_and_player(canvas)
        if isinstance(look.hovered, str):
            self._draw_preview(canvas, look.hovered)

    def _place(self, letters: str) -> Point:
        across, down = state_graph.dots(self._disks_mapped)[letters]
        side = self._triangle.width
        return self._triangle.x + across * side, self._triangle.y + down * side

    def _draw_heading(self, canvas: Canvas) -> None:
        title, note = self._heading.cut_top(24)
        disks = self._puzzle.disks
        heading = trn("Every position of {n} disk", "Every position of {n} disks", disks)
        words = tr("Each dot is a position, each line a move.")
        if disks > self._disks_mapped:
            heading = tr("The map of {n} disks", n=disks)
            words = tr("A dot shows only the {n} largest disks.", n=self._disks_mapped)
        elif self._puzzle.rules.one_way:
            words = tr("Each move runs from thick end to thin.")
        canvas.text(heading, styles.HEADING, title)
        canvas.text(words, styles.NOTE, note)

    def _draw_corners(self, canvas: Canvas) -> None:
        triangle = self._triangle
        middle, _ = triangle.center
        above = Box.around((middle, triangle.y - 20), width=90, height=18)
        below = Box(triangle.x - MARGIN, triangle.bottom + 13, width=triangle.width + 2 * MARGIN, height=18)
        self._label_corner(canvas, "A", above, "center")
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
        width = min(170, self._room.width * 0.32)
        card = Box(self._room.right - width, self._room.y - 14, width, height=width * 0.58)
        canvas.panel(card, canvas.theme.well, canvas.theme.border, radius=10)
        draw_miniature(canvas, card.inset(styles.XS), stand_for(self._puzzle.rules), Position(letters))
