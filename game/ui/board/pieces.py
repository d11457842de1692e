"""Disks, pegs and the base."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Surface

from game.puzzle.position import Move, Peg, Position
from game.text import tr
from game.ui.board.geometry import Geometry
from game.ui.board.motion import spot_of
from game.ui.drawing import (
    BLACK,
    BRASS,
    DISK_INK,
    WHITE,
    Box,
    Canvas,
    Color,
    disk_color,
    draw_arrowhead,
    draw_key,
    mix,
    shapes,
    styles,
)

ROUNDNESS = 0.42
_THINNEST_NUMBERED = 13


class Stand(NamedTuple):
    pegs: str
    arrows: tuple[Move, ...]
    """Drawn on the base."""
    keys: bool = False
    """Whether each peg shows the key that chooses it."""


def draw_disk(canvas: Canvas, box: Box, color: Color, number: int | None = None) -> None:
    canvas.sprite(box, _disk_sprite, color)
    if number and box.height >= _THINNEST_NUMBERED:
        style = styles.TITLE.sized(min(20, 5 + box.height * 0.46)).colored(DISK_INK)
        canvas.text(str(number), style, box.at_most(box.width, 20), "center")


def resting_box(geometry: Geometry, position: Position, disk: int) -> Box:
    return geometry.disk_box(disk, geometry.center_of(spot_of(position, disk)))


def draw_stand(
    canvas: Canvas, geometry: Geometry, stand: Stand, goal: Peg | None, lit: Collection[Peg] = ()
) -> None:
    """The goal is marked on the base as well as by its glow, where no disk can cover it."""
    base = geometry.base
    if goal:
        reach = min(geometry.column * 1.15, geometry.peg_height * 1.7)
        middle = geometry.peg_x(goal), base.y - geometry.peg_height * 0.3
        canvas.sprite(Box.around(middle, reach, reach), shapes.glow, canvas.theme.accent, 40)
    canvas.sprite(Box.around((base.center[0], base.bottom + 2), base.width, 40), shapes.glow, BLACK, 130)
    for peg in geometry.pegs:
        rod, width = geometry.rod(peg), geometry.peg_width
        if peg in lit:
            canvas.sprite(rod.inset(-width * 2.6, -width * 1.5), shapes.glow, canvas.theme.good, 120)
        stops = tuple(mix(stop, canvas.theme.good, 0.7) for stop in BRASS) if peg in lit else BRASS
        canvas.sprite(rod, shapes.shaded, canvas.pixels(width), stops, True)
    canvas.sprite(base, shapes.shaded, canvas.pixels(11), (canvas.theme.inactive, canvas.theme.control))
    canvas.panel(base.inset(10, 0).cut_top(1.5)[0], mix(canvas.theme.inactive, WHITE, 0.16), radius=0)
    for peg in geometry.pegs:
        color = (
            canvas.theme.good
            if peg in lit
            else canvas.theme.accent
            if peg == goal
            else canvas.theme.secondary
        )
        name = tr("{peg} · goal", peg=peg) if peg == goal else peg
        keyed = stand.keys and geometry.column > (230 if stand.arrows else 120)
        label = Box.around((geometry.peg_x(peg), base.center[1] + 1), geometry.column, 22)
        taken = canvas.text(name, styles.LABEL.colored(color), label, "center")
        if keyed:
            draw_key(canvas, (taken.x - 16, label.center[1]), str(geometry.pegs.index(peg) + 1))
    draw_directions(canvas, geometry, stand.arrows)


def draw_miniature(canvas: Canvas, box: Box, pegs: str, position: Position) -> None:
    geometry = Geometry(box, pegs, position.disks, canvas.pixel, miniature=True)
    for peg in pegs:
        canvas.panel(geometry.rod(peg), BRASS[0], radius=2)
    canvas.panel(geometry.base, canvas.theme.inactive, radius=2)
    for disk in range(1, position.disks + 1):
        draw_disk(canvas, resting_box(geometry, position, disk), disk_color(disk))


def draw_directions(canvas: Canvas, geometry: Geometry, moves: Collection[Move]) -> None:
    """An arrow on the base for each move. One from end to end goes round, and is drawn at both."""
    y, half = geometry.base.center[1] + 1, min(34, geometry.column * 0.105)
    indent = min(14, geometry.column * 0.065)

    def arrow(middle: float, reach: float) -> None:
        tail, tip = (middle - reach, y), (middle + reach, y)
        canvas.line([tail, tip], canvas.theme.secondary, 2)
        draw_arrowhead(canvas, tail, tip, 9, canvas.theme.secondary)

    for move in moves:
        source, target = (geometry.pegs.index(peg) for peg in move)
        if abs(target - source) == 1:
            arrow(geometry.x_of((source + target) / 2), (target - source) * half)
            continue
        if abs(target - source) < len(geometry.pegs) - 1:
            low = geometry.base.bottom - 4
            path = [(geometry.x_of(source), low), (geometry.x_of(target), low)]
            canvas.line(path, canvas.theme.secondary, 1.5)
            draw_arrowhead(canvas, path[0], path[1], 6, canvas.theme.secondary)
            continue
        for end, inward, far_peg in ((geometry.base.x, 1, max(move)), (geometry.base.right, -1, min(move))):
            arrow(end + inward * (indent + 10 + half / 2), half / 2 if source > target else -half / 2)
            label = Box.around((end + inward * indent, y), 12, 16)
            canvas.text(far_peg, styles.OVERLINE.colored(canvas.theme.secondary), label, "center")


def _disk_sprite(size: tuple[int, int], color: Color) -> Surface:
    width, height = size
    stops = mix(color, WHITE, 0.14), color, mix(color, BLACK, 0.17)
    sprite = shapes.shaded(size, round(height * ROUNDNESS), stops)
    if height >= 12:
        inset, gleam = round(height * 0.36), max(2, round(height * 0.14))
        sprite.blit(shapes.wash((width - 2 * inset, gleam), gleam, WHITE, 80), (inset, round(height * 0.1)))
    return sprite
