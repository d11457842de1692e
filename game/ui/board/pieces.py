"""Disks, pegs and the base."""

from collections.abc import Collection

from pygame import Surface

from game.puzzle import Move, Position, Rules
from game.puzzle.position import Peg
from game.ui import shapes, theme
from game.ui.board.geometry import Geometry
from game.ui.board.motion import spot_of
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.symbols import draw_arrowhead
from game.ui.theme import Color

ROUNDNESS = 0.42
_THINNEST_NUMBERED = 13


def draw_disk(canvas: Canvas, box: Box, color: Color, number: int | None = None) -> None:
    canvas.sprite(box, _disk_sprite, color)
    if number and box.height >= _THINNEST_NUMBERED:
        style = theme.TITLE.sized(min(20, 5 + box.height * 0.46)).colored(theme.INK)
        canvas.text(str(number), style, box.at_most(box.width, 20), "center")


def resting_box(geometry: Geometry, position: Position, disk: int) -> Box:
    return geometry.disk_box(disk, geometry.center_of(spot_of(position, disk)))


def draw_stand(
    canvas: Canvas, geometry: Geometry, rules: Rules, goal: Peg | None, lit: Collection[Peg] = ()
) -> None:
    """The goal is marked on the base as well as by its glow, where no disk can cover it."""
    base = geometry.base
    if goal:
        reach = min(geometry.column * 1.15, geometry.peg_height * 1.7)
        middle = geometry.peg_x(goal), base.y - geometry.peg_height * 0.3
        canvas.sprite(Box.around(middle, reach, reach), shapes.glow, theme.GOLD, 40)
    canvas.sprite(
        Box.around((base.center[0], base.bottom + 2), base.width, 40), shapes.glow, theme.BLACK, 130
    )
    for peg in geometry.pegs:
        x, width = geometry.peg_x(peg), geometry.peg_width
        rod = Box(x - width / 2, geometry.peg_top, width, geometry.peg_height + width)
        if peg in lit:
            canvas.sprite(rod.inset(-width * 2.6, -width * 1.5), shapes.glow, theme.GOOD, 120)
        stops = tuple(theme.mix(stop, theme.GOOD, 0.7) for stop in theme.BRASS) if peg in lit else theme.BRASS
        canvas.sprite(rod, shapes.shaded, canvas.pixels(width), stops, True)
    canvas.sprite(base, shapes.shaded, canvas.pixels(11), (theme.BASE_TOP, theme.BASE_BOTTOM))
    canvas.panel(base.inset(10, 0).cut_top(1.5)[0], theme.mix(theme.BASE_TOP, theme.WHITE, 0.16), radius=0)
    for peg in geometry.pegs:
        color = theme.GOOD if peg in lit else theme.GOLD if peg == goal else theme.SOFT
        label = Box.around((geometry.peg_x(peg), base.center[1] + 1), geometry.column, 22)
        canvas.text(f"{peg} · goal" if peg == goal else peg, theme.LABEL.colored(color), label, "center")
    if rules.restriction:
        draw_directions(canvas, geometry, rules.moves)


def draw_miniature(canvas: Canvas, box: Box, pegs: str, position: Position) -> None:
    geometry = Geometry(box, pegs, position.disks, 1 / canvas.scale, miniature=True)
    for peg in pegs:
        rod = Box(
            geometry.peg_x(peg) - geometry.peg_width / 2,
            geometry.peg_top,
            geometry.peg_width,
            geometry.peg_height + 2,
        )
        canvas.panel(rod, theme.BRASS[0], radius=2)
    canvas.panel(geometry.base, theme.BASE_TOP, radius=2)
    for disk in range(1, position.disks + 1):
        draw_disk(canvas, resting_box(geometry, position, disk), theme.disk_color(disk))


def draw_directions(canvas: Canvas, geometry: Geometry, moves: Collection[Move]) -> None:
    """An arrow on the base for each move. One that goes round the ends is drawn at both."""
    y, half = geometry.base.center[1] + 1, min(34, geometry.column * 0.105)
    indent = min(14, geometry.column * 0.065)

    def arrow(middle: float, reach: float) -> None:
        tail, tip = (middle - reach, y), (middle + reach, y)
        canvas.line([tail, tip], theme.SOFT, 2)
        draw_arrowhead(canvas, tail, tip, 9, theme.SOFT)

    for move in moves:
        source, target = (geometry.pegs.index(peg) for peg in move)
        if abs(target - source) == 1:
            arrow(geometry.x_of((source + target) / 2), (target - source) * half)
            continue
        for end, inward, far_peg in ((geometry.base.x, 1, max(move)), (geometry.base.right, -1, min(move))):
            arrow(end + inward * (indent + 10 + half / 2), half / 2 if source > target else -half / 2)
            label = Box.around((end + inward * indent, y), 12, 16)
            canvas.text(far_peg, theme.OVERLINE.colored(theme.SOFT), label, "center")


def _disk_sprite(size: tuple[int, int], color: Color) -> Surface:
    width, height = size
    stops = theme.mix(color, theme.WHITE, 0.14), color, theme.mix(color, theme.BLACK, 0.17)
    sprite = shapes.shaded(size, round(height * ROUNDNESS), stops)
    if height >= 12:
        inset, gleam = round(height * 0.36), max(2, round(height * 0.14))
        sprite.blit(
            shapes.wash((width - 2 * inset, gleam), gleam, theme.WHITE, 80), (inset, round(height * 0.1))
        )
    return sprite
