"""The map: every position of the puzzle, and the player's trail across it."""

import math
from collections.abc import Hashable
from functools import lru_cache

from game.play import state_graph
from game.play.analysis import Analysis
from game.puzzle import Position, Puzzle
from game.solver.choose import needs_table
from game.text import tr, trn
from game.ui.board.pieces import draw_miniature
from game.ui.controls import Control, Look
from game.ui.drawing import Align, Box, Canvas, Point, draw_star, styles
from game.ui.events import Cursor
from game.ui.panels.map_lines import MARGIN, draw_map
from game.ui.stand import stand_for


def has_map(puzzle: Puzzle) -> bool:
    return not needs_table(puzzle.rules)


class Map(Control):
    focusable = False
    cursor = Cursor.CROSSHAIR

    def __init__(self, box: Box, puzzle: Puzzle, analysis: Analysis, position: Position) -> None:
        super().__init__("positions", box)
        self._puzzle = puzzle
        self._analysis = analysis
        self._position = position
        self._disks = state_graph.disks_mapped(puzzle.disks)
        self._heading, rest = box.inset(styles.L, styles.M).cut_top(44, gap=styles.XS)
        self._room = rest.inset(MARGIN, 26)
        side = min(self._room.width, self._room.height / state_graph.HEIGHT)
        self._triangle = self._room.at_most(side, side * state_graph.HEIGHT)

    def part_at(self, point: Point) -> Hashable:
        x, y, side, _ = self._triangle
        return _dot_near(self._disks, ((point[0] - x) / side, (point[1] - y) / side), 12 / side)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.card(self.box)
        self._draw_heading(canvas)
        draw_map(canvas, self._triangle, self._puzzle.rules, self._disks, self._analysis.trail)
        self._draw_corners(canvas)
        draw_star(canvas, self._place(state_graph.region_of(self._puzzle.goal)), 22, canvas.theme.star)
        here = self._place(state_graph.region_of(self._position))
        canvas.dot(here, 16 if self._disks < 5 else 12, canvas.theme.text, canvas.theme.panel)
        if isinstance(look.hovered, str):
            self._draw_preview(canvas, look.hovered)

    def _place(self, letters: str) -> Point:
        x, y = state_graph.dots(self._disks)[letters]
        return self._triangle.x + x * self._triangle.width, self._triangle.y + y * self._triangle.width

    def _draw_heading(self, canvas: Canvas) -> None:
        title, note = self._heading.cut_top(24)
        disks = self._puzzle.disks
        heading = trn("Every position of {n} disk", "Every position of {n} disks", disks)
        words = tr("Each dot is a position, each line a move.")
        if disks > self._disks:
            heading = tr("The map of {n} disks", n=disks)
            words = tr("A dot shows only the {n} largest disks.", n=self._disks)
        elif self._puzzle.rules.one_way:
            words = tr("Each move runs from thick end to thin.")
        canvas.text(heading, styles.HEADING, title)
        canvas.text(words, styles.NOTE, note)

    def _draw_corners(self, canvas: Canvas) -> None:
        triangle = self._triangle
        above = Box.around((triangle.center[0], triangle.y - 20), 90, 18)
        below = Box(triangle.x - MARGIN, triangle.bottom + 13, triangle.width + 2 * MARGIN, 18)
        places: dict[str, tuple[Box, Align]] = {
            "A": (above, "center"),
            "B": (below, "left"),
            "C": (below, "right"),
        }
        for peg, (box, align) in places.items():
            color = canvas.theme.accent if peg == self._puzzle.goal.tower_peg else canvas.theme.muted
            canvas.text(
                tr("All on {peg}", peg=peg), styles.SMALL_FIGURES.sized(13).colored(color), box, align
            )

    def _draw_preview(self, canvas: Canvas, letters: str) -> None:
        """In the empty corner beside the triangle, so that it hides no dot."""
        canvas.dot(self._place(letters), 12, canvas.theme.accent, canvas.theme.panel)
        width = min(170, self._room.width * 0.32)
        card = Box(self._room.right - width, self._room.y - 14, width, width * 0.58)
        canvas.panel(card, canvas.theme.well, canvas.theme.border, radius=10)
        draw_miniature(canvas, card.inset(styles.XS), stand_for(self._puzzle.rules), Position(letters))


@lru_cache(maxsize=1)
def _dot_near(disks: int, point: Point, reach: float) -> str | None:
    dots = state_graph.dots(disks)
    nearest = min(dots, key=lambda letters: math.dist(dots[letters], point))
    return nearest if math.dist(dots[nearest], point) <= reach else None
