"""Disks, pegs and the base."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from game.puzzle.position import Move, Peg, Position
from game.text import tr
from game.ui.board.geometry import Geometry
from game.ui.board.motion import spot_of
from game.ui.drawing import (
    BLACK,
    BRASS,
    CREAM,
    DISK_INK,
    DISKS,
    FACES,
    GILT,
    JADE,
    WHITE,
    WOOD,
    Box,
    Canvas,
    Color,
    Gradient,
    disk_color,
    draw_arrowhead,
    draw_key,
    mix,
    styles,
)

ROUNDNESS = 0.42
THINNEST_NUMBERED = 11
_PLANK_RADIUS = 10
_GLEAM_OPACITY = 0.314


class Stand(NamedTuple):
    pegs: str
    arrows: tuple[Move, ...]
    """Drawn on the base."""
    turned_pegs: Callable[[Position], str | None] = lambda position: None
    """Where disks have two faces, the pegs that show the second."""
    keys: bool = False
    """Whether each peg shows the key that chooses it."""


def draw_disk(canvas: Canvas, box: Box, color: Color, number: int | None = None) -> None:
    canvas.kept(box, _draw_blank_disk, color)
    if number and box.height >= THINNEST_NUMBERED:
        style = styles.TITLE.sized(min(20, 5 + box.height * 0.46) / canvas.text_scale).colored(DISK_INK)
        canvas.text(str(number), style, box.at_most(box.width, 20), "center")


def draw_piece(
    canvas: Canvas, box: Box, disk: int, turned: bool | None, palette: tuple[Color, ...] = DISKS
) -> None:
    """A disk in its own colour, or one with two faces, which a plus and a minus also tell apart."""
    if turned is None:
        draw_disk(canvas, box, disk_color(disk, palette), disk)
        return
    upper, lower = FACES[::-1] if turned else FACES
    draw_disk(canvas, box, lower)
    draw_disk(canvas, box._replace(height=box.height * 0.78), upper, disk)
    if box.height >= 7:
        reach, y = max(2, min(box.height * 0.15, box.width * 0.075)), box.y + box.height * 0.4
        for x in (box.x + reach * 2.4, box.right - reach * 2.4):
            canvas.panel(Box.around((x, y), 2 * reach, 2), DISK_INK, radius=0)
            if not turned:
                canvas.panel(Box.around((x, y), 2, 2 * reach), DISK_INK, radius=0)


def is_turned(stand: Stand, position: Position, disk: int) -> bool | None:
    pegs = stand.turned_pegs(position)
    return None if pegs is None else position.peg_of(disk) in pegs


def resting_box(geometry: Geometry, position: Position, disk: int) -> Box:
    return geometry.disk_box(disk, geometry.center_of(spot_of(position, disk)))


def draw_stand(
    canvas: Canvas, geometry: Geometry, stand: Stand, goal: Peg | None, lit: Collection[Peg] = ()
) -> None:
    """The goal is marked on the base, where no disk can cover it."""
    base = geometry.base
    for side in (-1, 1):
        foot = Box.around(
            (base.center[0] + side * base.width * 0.43, base.bottom + 2), base.height, base.height * 0.5
        )
        canvas.panel(foot, mix(WOOD[1], BLACK, 0.35), radius=4)
    for peg in geometry.pegs:
        rod, width = geometry.rod(peg), geometry.peg_width
        if peg in lit:
            canvas.glow(rod.inset(-width * 2.2, -width * 1.5), canvas.theme.good, opacity=0.43)
        stops = tuple(mix(stop, canvas.theme.good, 0.7) for stop in BRASS) if peg in lit else BRASS
        canvas.panel(rod, Gradient(stops, across=True), radius=width)
    canvas.kept(base, _draw_plank)
    for peg in geometry.pegs:
        color = JADE if peg in lit else GILT if peg == goal else CREAM
        name = tr("{peg} · goal", peg=peg) if peg == goal else peg
        keyed = stand.keys and geometry.column > (230 if stand.arrows else 120)
        label = Box.around((geometry.peg_x(peg), base.center[1] + 1), geometry.column, 22)
        taken = canvas.text(name, styles.LABEL.colored(color), label, "center")
        if keyed:
            draw_key(canvas, (taken.x - 16, label.center[1]), str(geometry.pegs.index(peg) + 1))
    draw_directions(canvas, geometry, stand.arrows)


def draw_miniature(canvas: Canvas, box: Box, stand: Stand, position: Position) -> None:
    pegs = stand.pegs
    geometry = Geometry(box, pegs, position.disks, canvas.pixel, miniature=True)
    for peg in pegs:
        canvas.panel(geometry.rod(peg), BRASS[2], radius=2)
    canvas.panel(geometry.base, mix(WOOD[0], CREAM, 0.12), radius=2)
    for disk in range(1, position.disks + 1):
        turned = is_turned(stand, position, disk)
        color = disk_color(disk) if turned is None else FACES[turned]
        draw_disk(canvas, resting_box(geometry, position, disk), color)


def draw_directions(canvas: Canvas, geometry: Geometry, moves: Collection[Move]) -> None:
    """An arrow on the base for each move. One from end to end goes round, and is drawn at both."""
    y, half = geometry.base.center[1] + 1, min(34, geometry.column * 0.105)
    indent = min(14, geometry.column * 0.065)

    def arrow(middle: float, reach: float) -> None:
        tail, tip = (middle - reach, y), (middle + reach, y)
        canvas.line([tail, tip], CREAM, 2)
        draw_arrowhead(canvas, tail, tip, 9, CREAM)

    for move in moves:
        source, target = (geometry.pegs.index(peg) for peg in move)
        if abs(target - source) == 1:
            arrow(geometry.x_of((source + target) / 2), (target - source) * half)
            continue
        if abs(target - source) < len(geometry.pegs) - 1:
            low = geometry.base.bottom + 9
            start, end = geometry.x_of(source), geometry.x_of(target)
            path = [(start, low - 4), (start, low), (end, low), (end, low - 7)]
            canvas.line(path, canvas.theme.text, 2)
            draw_arrowhead(canvas, path[-2], path[-1], 7, canvas.theme.text)
            continue
        for end, inward, far_peg in ((geometry.base.x, 1, max(move)), (geometry.base.right, -1, min(move))):
            arrow(end + inward * (indent + 10 + half / 2), half / 2 if source > target else -half / 2)
            label = Box.around((end + inward * indent, y), 12, 16)
            canvas.text(far_peg, styles.OVERLINE.colored(CREAM), label, "center")


def _draw_plank(canvas: Canvas) -> None:
    """The grain and the lit edge are measured in whole pixels, which keeps them crisp."""
    width, height = canvas.size
    radius = canvas.pixels(_PLANK_RADIUS)
    random = Random(1)
    canvas.panel(canvas.box, Gradient(WOOD), radius=_PLANK_RADIUS)
    for _ in range(width // height * 2):
        length = random.randint(height, 5 * height)
        x = random.randint(radius, max(radius, width - radius - length))
        y = random.randint(height // 6, height - 3)
        grain = Box(x, y, length, max(1, height // 36))
        canvas.panel(grain.scaled(canvas.pixel), BLACK, radius=0, opacity=0.102)
    lit_edge = Box(radius // 2, 0, width - radius, max(1, height // 14))
    canvas.panel(lit_edge.scaled(canvas.pixel), CREAM, radius=_PLANK_RADIUS, opacity=_GLEAM_OPACITY)


def _draw_blank_disk(canvas: Canvas, color: Color) -> None:
    """The gleam and the outline are measured in whole pixels, and left off a disk with too few."""
    width, height = canvas.size
    radius = canvas.box.height * ROUNDNESS
    shading = Gradient((mix(color, WHITE, 0.14), color, mix(color, BLACK, 0.17)))
    canvas.panel(canvas.box, shading, radius=radius)
    if height >= 12:
        inset = round(height * 0.36)
        gleam = Box(inset, round(height * 0.1), width - 2 * inset, max(2, round(height * 0.14)))
        gleam = gleam.scaled(canvas.pixel)
        canvas.panel(gleam, WHITE, radius=gleam.height, opacity=_GLEAM_OPACITY)
    if canvas.theme.light and height >= 5:
        canvas.panel(canvas.box, None, mix(color, BLACK, 0.5), radius, thickness=height // 30 * canvas.pixel)
