"""Disks, pegs and the base."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from game.puzzle.looks import DiskLook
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
"""The radius of a disk's corners, as a share of its height."""
THINNEST_NUMBERED = 11
_THINNEST_SIGNED = 7
_NARROWEST_KEYED_COLUMN = 120
_NARROWEST_KEYED_COLUMN_WITH_ARROWS = 230
_KEY_ROOM = 28
_PLANK_RADIUS = 10
_GLEAM_OPACITY = 0.314

_RED_FACE, _BLUE_FACE = FACES
_LIGHT_WOOD, _DARK_WOOD = WOOD
_MID_BRASS = BRASS[2]


def _always_plain(position: Position, disk: int) -> DiskLook:
    return DiskLook.PLAIN


def _never_short(peg: Peg) -> int | None:
    return None


class Stand(NamedTuple):
    """All that the drawing of a board needs to know of the rules."""

    pegs: str
    arrows: tuple[Move, ...]
    """The moves that are drawn on the base."""
    look_of: Callable[[Position, int], DiskLook] = _always_plain
    """Gives the face that a disk shows in a position."""
    keys: bool = False
    """Whether each peg shows the key that chooses it."""
    capacity: Callable[[Peg], int | None] = _never_short
    """Gives the number of disks that a short peg holds, and None for any other peg."""

    def full_pegs(self, position: Position, flying: Collection[int] = ()) -> list[Peg]:
        """Return the short pegs that have no room left. A disk in the air takes up none."""
        full = []
        for peg in self.pegs:
            capacity = self.capacity(peg)
            if capacity is None:
                continue
            resting = [disk for disk in position.stack(peg) if disk not in flying]
            if len(resting) >= capacity:
                full.append(peg)
        return full


def resting_box(geometry: Geometry, position: Position, disk: int) -> Box:
    """Return the box of a disk that lies in its place on its peg."""
    center = geometry.center_of(spot_of(position, disk))
    return geometry.disk_box(disk, center)


def draw_piece(
    canvas: Canvas, box: Box, disk: int, look: DiskLook, palette: tuple[Color, ...] = DISKS
) -> None:
    """Draw a numbered disk in its own colour, or as a magnet with two faces."""
    if look is DiskLook.PLAIN:
        draw_disk(canvas, box, disk_color(disk, palette), disk)
        return
    upper, lower = faces_of(look)
    draw_disk(canvas, box, lower)
    draw_disk(canvas, box.top_part(box.height * 0.78), upper, disk)
    if box.height >= _THINNEST_SIGNED:
        _draw_signs(canvas, box, look)


def faces_of(look: DiskLook) -> tuple[Color, Color]:
    """Return the colours of a magnet's upper and lower faces."""
    if look is DiskLook.PLUS_UP:
        return _RED_FACE, _BLUE_FACE
    return _BLUE_FACE, _RED_FACE


def _draw_signs(canvas: Canvas, box: Box, look: DiskLook) -> None:
    """Draw a plus or a minus at each end of a magnet, so that colour is not the only clue."""
    reach = max(2, min(box.height * 0.15, box.width * 0.075))
    indent = reach * 2.4
    y = box.y + box.height * 0.4
    for x in (box.x + indent, box.right - indent):
        level_bar = Box.around((x, y), width=2 * reach, height=2)
        canvas.panel(level_bar, DISK_INK, radius=0)
        if look is DiskLook.PLUS_UP:
            upright_bar = Box.around((x, y), width=2, height=2 * reach)
            canvas.panel(upright_bar, DISK_INK, radius=0)


def draw_disk(canvas: Canvas, box: Box, color: Color, number: int | None = None) -> None:
    """Draw a disk of one colour. Its number is left off if the disk is too thin to hold it."""
    canvas.kept(box, _draw_blank_disk, color)
    if number and box.height >= THINNEST_NUMBERED:
        # The setting for large text is divided out, since the disk does not grow with it.
        size = min(20, 5 + box.height * 0.46) / canvas.text_scale
        style = styles.TITLE.sized(size).colored(DISK_INK)
        canvas.text(str(number), style, box.at_most(box.width, 20), "center")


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
        thickness = height // 30 * canvas.pixel
        canvas.panel(canvas.box, fill=None, border=mix(color, BLACK, 0.5), radius=radius, thickness=thickness)


def draw_stand(
    canvas: Canvas,
    geometry: Geometry,
    stand: Stand,
    goal: Peg | None,
    lit: Collection[Peg] = (),
    full: Collection[Peg] = (),
) -> None:
    """Draw the pegs and their base. The goal is marked on the base, where no disk can cover it."""
    _draw_feet(canvas, geometry.base)
    for peg in geometry.pegs:
        _draw_rod(canvas, geometry.rod(peg, stand.capacity(peg)), is_lit=peg in lit)
    canvas.kept(geometry.base, _draw_plank)
    for peg in geometry.pegs:
        _draw_label(canvas, geometry, stand, peg, is_goal=peg == goal, is_lit=peg in lit, is_full=peg in full)
    draw_directions(canvas, geometry, stand.arrows)


def _draw_feet(canvas: Canvas, base: Box) -> None:
    middle, _ = base.center
    spread = base.width * 0.43
    color = mix(_DARK_WOOD, BLACK, 0.35)
    for x in (middle - spread, middle + spread):
        foot = Box.around((x, base.bottom + 2), width=base.height, height=base.height * 0.5)
        canvas.panel(foot, color, radius=4)


def _draw_rod(canvas: Canvas, rod: Box, is_lit: bool) -> None:
    stops = BRASS
    if is_lit:
        halo = rod.inset(sides=-rod.width * 2.2, ends=-rod.width * 1.5)
        canvas.glow(halo, canvas.theme.good, opacity=0.43)
        stops = tuple(mix(stop, canvas.theme.good, 0.7) for stop in BRASS)
    canvas.panel(rod, Gradient(stops, across=True), radius=rod.width)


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


def _draw_label(
    canvas: Canvas, geometry: Geometry, stand: Stand, peg: Peg, is_goal: bool, is_lit: bool, is_full: bool
) -> None:
    """Write a peg's name on the base, with its key beside it where there is room."""
    capacity = stand.capacity(peg)
    name = peg
    color = CREAM
    if is_goal:
        name = tr("{peg} · goal", peg=peg)
        color = GILT
    elif is_full:
        name = tr("{peg} · full", peg=peg)
    elif capacity is not None:
        name = tr("{peg} · holds {n}", peg=peg, n=capacity)
        if canvas.width_of(name, styles.LABEL) > _room_for_name(geometry, stand):
            name = f"{peg} · {capacity}"
    if is_lit:
        color = JADE
    y = _label_y(geometry)
    label = Box.around((geometry.peg_x(peg), y), width=geometry.column, height=22)
    taken = canvas.text(name, styles.LABEL.colored(color), label, "center")
    if _shows_keys(geometry, stand):
        _, label_middle = label.center
        key = str(geometry.pegs.index(peg) + 1)
        draw_key(canvas, (taken.x - 16, label_middle), key)


def _shows_keys(geometry: Geometry, stand: Stand) -> bool:
    narrowest = _NARROWEST_KEYED_COLUMN_WITH_ARROWS if stand.arrows else _NARROWEST_KEYED_COLUMN
    return stand.keys and geometry.column > narrowest


def _room_for_name(geometry: Geometry, stand: Stand) -> float:
    """Return how wide a peg's name may be, and still be clear of its key and of the arrows."""
    margin: float = styles.XS
    if stand.arrows:
        margin += _arrow_reach(geometry)
    if _shows_keys(geometry, stand):
        margin += _KEY_ROOM
    return geometry.column - 2 * margin


def _arrow_reach(geometry: Geometry) -> float:
    """Return half the length of an arrow between two pegs."""
    return min(34, geometry.column * 0.105)


def _label_y(geometry: Geometry) -> float:
    """Return the level of the names and arrows on the base."""
    _, middle = geometry.base.center
    return middle + 1


def draw_directions(canvas: Canvas, geometry: Geometry, moves: Collection[Move]) -> None:
    """Draw an arrow on the base for each move."""
    reach = _arrow_reach(geometry)
    end_to_end = len(geometry.pegs) - 1
    for move in moves:
        source = geometry.pegs.index(move.source)
        target = geometry.pegs.index(move.target)
        direction = 1 if target > source else -1
        distance = abs(target - source)
        if distance == 1:
            between = geometry.x_of((source + target) / 2)
            _draw_arrow(canvas, geometry, between, direction * reach)
        elif distance < end_to_end:
            _draw_arrow_underneath(canvas, geometry, move)
        else:
            # It leaves by one end and comes back in by the other, so it points the opposite way.
            _draw_arrows_at_ends(canvas, geometry, -direction * reach / 2)


def _draw_arrow(canvas: Canvas, geometry: Geometry, middle: float, reach: float) -> None:
    """Draw a level arrow on the base. `reach` is half its length, and is negative if it points left."""
    y = _label_y(geometry)
    tail = (middle - reach, y)
    tip = (middle + reach, y)
    canvas.line([tail, tip], CREAM, thickness=2)
    draw_arrowhead(canvas, tail, tip, size=9, color=CREAM)


def _draw_arrow_underneath(canvas: Canvas, geometry: Geometry, move: Move) -> None:
    """Draw a move that skips a peg, as an arrow that dips under the base."""
    low = geometry.base.bottom + 9
    source_x = geometry.peg_x(move.source)
    target_x = geometry.peg_x(move.target)
    last_corner = (target_x, low)
    tip = (target_x, low - 7)
    canvas.line([(source_x, low - 4), (source_x, low), last_corner, tip], canvas.theme.text, thickness=2)
    draw_arrowhead(canvas, last_corner, tip, size=7, color=canvas.theme.text)


def _draw_arrows_at_ends(canvas: Canvas, geometry: Geometry, reach: float) -> None:
    """Draw a move between the outer pegs: at each end, an arrow and the name of the peg at the other."""
    base = geometry.base
    label_indent = min(14, geometry.column * 0.065)
    arrow_indent = label_indent + 10 + abs(reach)
    _draw_arrow(canvas, geometry, base.x + arrow_indent, reach)
    _draw_far_peg(canvas, geometry, base.x + label_indent, geometry.pegs[-1])
    _draw_arrow(canvas, geometry, base.right - arrow_indent, reach)
    _draw_far_peg(canvas, geometry, base.right - label_indent, geometry.pegs[0])


def _draw_far_peg(canvas: Canvas, geometry: Geometry, x: float, peg: Peg) -> None:
    label = Box.around((x, _label_y(geometry)), width=12, height=16)
    canvas.text(peg, styles.OVERLINE.colored(CREAM), label, "center")


def draw_miniature(canvas: Canvas, box: Box, stand: Stand, position: Position) -> None:
    """Draw a small picture of a position, with no names, numbers or arrows."""
    geometry = Geometry(box, stand.pegs, position.disks, canvas.pixel, miniature=True)
    for peg in stand.pegs:
        canvas.panel(geometry.rod(peg, stand.capacity(peg)), _MID_BRASS, radius=2)
    canvas.panel(geometry.base, mix(_LIGHT_WOOD, CREAM, 0.12), radius=2)
    for disk in range(1, position.disks + 1):
        look = stand.look_of(position, disk)
        if look is DiskLook.PLAIN:
            color = disk_color(disk)
        else:
            color, _ = faces_of(look)
        draw_disk(canvas, resting_box(geometry, position, disk), color)
