"""The map: every position of the puzzle, and the player's trail across it."""

import math
from collections.abc import Hashable
from functools import lru_cache

import pygame

from game.play import state_graph
from game.play.analysis import Analysis
from game.puzzle import Position, Puzzle
from game.puzzle.words import counted
from game.ui import theme
from game.ui.board.pieces import draw_miniature
from game.ui.box import Box, Point
from game.ui.canvas import Align, Canvas
from game.ui.controls.control import Control, Look
from game.ui.panels.map_lines import MARGIN, draw_map
from game.ui.symbols import draw_star


def has_map(puzzle: Puzzle) -> bool:
    return len(puzzle.rules.pegs) == 3


class Map(Control):
    focusable = False
    cursor = pygame.SYSTEM_CURSOR_CROSSHAIR

    def __init__(self, box: Box, puzzle: Puzzle, analysis: Analysis, position: Position) -> None:
        super().__init__("Positions", box)
        self._puzzle = puzzle
        self._analysis = analysis
        self._position = position
        self._disks = state_graph.disks_mapped(puzzle.disks)
        self._heading, rest = box.inset(18, 14).cut_top(44, gap=6)
        self._room = rest.inset(MARGIN, 26)
        side = min(self._room.width, self._room.height / state_graph.HEIGHT)
        self._triangle = self._room.at_most(side, side * state_graph.HEIGHT)

    def part_at(self, point: Point) -> Hashable:
        x, y, side, _ = self._triangle
        return _dot_near(self._disks, ((point[0] - x) / side, (point[1] - y) / side), 12 / side)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.card(self.box)
        self._draw_heading(canvas)
        rect = canvas.rect(self._triangle.inset(-MARGIN))
        trail = self._analysis.trail
        canvas.surface.blit(draw_map(rect.size, canvas.scale, self._puzzle.rules, self._disks, trail), rect)
        self._draw_corners(canvas)
        draw_star(canvas, self._place(state_graph.region_of(self._puzzle.goal)), 22)
        canvas.dot(
            self._place(state_graph.region_of(self._position)),
            16 if self._disks < 5 else 12,
            theme.WHITE,
            theme.PANEL,
        )
        if isinstance(look.hovered, str):
            self._draw_preview(canvas, look.hovered)

    def _place(self, letters: str) -> Point:
        x, y = state_graph.dots(self._disks)[letters]
        return self._triangle.x + x * self._triangle.width, self._triangle.y + y * self._triangle.width

    def _draw_heading(self, canvas: Canvas) -> None:
        title, note = self._heading.cut_top(24)
        disks = self._puzzle.disks
        if disks > self._disks:
            words = f"The map of {disks} disks", f"A dot shows only the {self._disks} largest disks."
        elif self._puzzle.rules.one_way:
            words = f"Every position of {counted(disks, 'disk')}", "Each move runs from thick end to thin."
        else:
            words = f"Every position of {counted(disks, 'disk')}", "Each dot is a position, each line a move."
        canvas.text(words[0], theme.HEADING, title)
        canvas.text(words[1], theme.NOTE, note)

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
            color = theme.GOLD if peg == self._puzzle.goal.tower_peg else theme.DIM
            canvas.text(f"All on {peg}", theme.SMALL_FIGURES.sized(13).colored(color), box, align)

    def _draw_preview(self, canvas: Canvas, letters: str) -> None:
        """In the empty corner beside the triangle, so that it hides no dot."""
        canvas.dot(self._place(letters), 12, theme.GOLD, theme.PANEL)
        width = min(170, self._room.width * 0.32)
        card = Box(self._room.right - width, self._room.y - 14, width, width * 0.58)
        canvas.panel(card, theme.WELL, theme.LINE, radius=10)
        draw_miniature(canvas, card.inset(6), self._puzzle.rules.pegs, Position(letters))


@lru_cache(maxsize=1)
def _dot_near(disks: int, point: Point, reach: float) -> str | None:
    dots = state_graph.dots(disks)
    nearest = min(dots, key=lambda letters: math.dist(dots[letters], point))
    return nearest if math.dist(dots[nearest], point) <= reach else None
