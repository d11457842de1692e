"""The disks, the arrows that a lesson draws on the base, and small pictures of a position."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.puzzle.position import Move, Peg, Position
from game.ui.board.bridges import room_for_bridges
from game.ui.board.geometry import Geometry
from game.ui.board.look import DiskFace, PieceLook
from game.ui.board.motion import Spot, spot_of
from game.ui.drawing import (
    BLACK,
    BRASS,
    CREAM,
    DISK_INK,
    DISKS,
    GILT,
    WHITE,
    WOOD,
    Box,
    Canvas,
    Color,
    Gradient,
    disk_color,
    draw_arrowhead,
    draw_tick,
    mix,
    styles,
)

ROUNDNESS = 0.42
"""The radius of a disk's corners, as a share of its height."""
THINNEST_NUMBERED = 13
"""A thinner disk cannot hold digits of the smallest text."""
GLEAM_OPACITY = 0.314
_DIGIT_WIDTH = 11
_SHRUNK_LABEL = 15
_NARROWEST_TICKED = 34
_NARROWEST_COLUMN_WITH_END_ARROWS = 170

_LIGHT_WOOD, _ = WOOD
_MID_BRASS = BRASS[2]


class Stand(NamedTuple):
    """All that the drawing of a board needs to know of the rules."""

    pegs: str
    ways: tuple[Move, ...]
    """The moves that have a bridge. There are none if a disk may go from any peg to any other."""
    looks: tuple[PieceLook, ...] = ()

    @property
    def on_piers(self) -> bool:
        """Whether each peg stands apart, and not all on one plank."""
        return bool(self.ways) or any(look.own_pegs for look in self.looks)

    @property
    def disk_painter(self) -> PieceLook | None:
        """The look that draws the disks, if they are not plain."""
        return next((look for look in self.looks if look.turns_disks), None)

    def geometry(
        self, box: Box, disks: int, pixel: float, sinking: Mapping[Peg, float] | None = None
    ) -> Geometry:
        """Return where the pegs and disks lie in a box, with room for any piers and bridges."""
        rooms = [room_for_bridges(self.pegs, self.ways, box), *(look.room_below for look in self.looks)]
        return Geometry(
            box, self.pegs, disks, pixel, on_piers=self.on_piers, room_below=max(rooms), sinking=sinking
        )

    def capacity(self, peg: Peg) -> int | None:
        """Return for how many disks a peg's rod is tall enough, or None if it has the full height."""
        return next(filter(None, (look.capacity(peg) for look in self.looks)), None)

    def sinking(self, position: Position) -> dict[Peg, float]:
        """Return how far each peg that moves has sunk, once the disks have come to rest in a position."""
        return {peg: share for look in self.looks for peg, share in look.sinking(position).items()}


def resting_box(geometry: Geometry, position: Position, disk: int) -> Box:
    """Return the box of a disk that lies in its place on its peg."""
    center = geometry.center_of(spot_of(position, disk))
    return geometry.disk_box(disk, center)


def resting_boxes(geometry: Geometry, position: Position) -> dict[int, Box]:
    """Return the box of every disk, peg by peg and from the bottom up."""
    boxes = {}
    for column, peg in enumerate(geometry.pegs):
        for level, disk in enumerate(position.stack(peg)):
            center = geometry.center_of(Spot(column, level))
            boxes[disk] = geometry.disk_box(disk, center)
    return boxes


def draw_numbered_disk(
    canvas: Canvas,
    box: Box,
    stand: Stand,
    face: DiskFace,
    palette: tuple[Color, ...] = DISKS,
    label: str = "",
) -> None:
    """Draw a disk as its stand has it. It shows a `label` that fits, or else its number."""
    _draw_body(canvas, box, stand, face._replace(numbered=_holds_number(box, face.disk)), palette)
    if label and _holds_label(canvas, box, label):
        canvas.text(label, _ink_of(canvas, box), Box.around(box.center, box.width - styles.S, 20), "center")
        return
    _draw_number(canvas, box, face.disk)
    if face.ticked:
        _draw_tick(canvas, box)


def _draw_body(canvas: Canvas, box: Box, stand: Stand, face: DiskFace, palette: tuple[Color, ...]) -> None:
    if painter := stand.disk_painter:
        painter.draw_disk(canvas, box, face)
    else:
        draw_disk(canvas, box, disk_color(face.disk, palette))


def draw_disk(canvas: Canvas, box: Box, color: Color, number: int | None = None) -> None:
    """Draw a disk of one colour. Its number is left off if the disk is too small to hold it."""
    canvas.kept(box, _draw_blank_disk, color)
    if number:
        _draw_number(canvas, box, number)


def _ink_of(canvas: Canvas, disk: Box) -> styles.Style:
    """Return the style of a disk's number. Large text is divided out, as the disk does not grow with it."""
    size = max(styles.SMALLEST_TEXT, min(20, 5 + disk.height * 0.46))
    return styles.TITLE.sized(size / canvas.text_scale).colored(DISK_INK)


def _holds_label(canvas: Canvas, disk: Box, label: str) -> bool:
    shrunk = _ink_of(canvas, disk).sized(_SHRUNK_LABEL / canvas.text_scale)
    return disk.height >= THINNEST_NUMBERED and canvas.width_of(label, shrunk) < disk.width - styles.S


def _holds_number(disk: Box, number: int) -> bool:
    return disk.height >= THINNEST_NUMBERED and disk.width >= _DIGIT_WIDTH * len(str(number))


def _draw_number(canvas: Canvas, disk: Box, number: int) -> None:
    if _holds_number(disk, number):
        canvas.text(str(number), _ink_of(canvas, disk), Box.around(disk.center, disk.width, 20), "center")


def _draw_tick(canvas: Canvas, disk: Box) -> None:
    """Tick a disk on its right end, or beside it if it is too narrow."""
    _, y = disk.center
    size = max(3, min(12, disk.height * 0.45, disk.width * 0.2))
    if disk.width >= _NARROWEST_TICKED:
        draw_tick(canvas, (disk.right - size * 1.05, y + size * 0.1), size, DISK_INK)
    else:
        draw_tick(canvas, (disk.right + size, y), size, canvas.theme.good)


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
        canvas.panel(gleam, WHITE, radius=gleam.height, opacity=GLEAM_OPACITY)
    if canvas.theme.light and height >= 5:
        thickness = height // 30 * canvas.pixel
        canvas.panel(canvas.box, fill=None, border=mix(color, BLACK, 0.5), radius=radius, thickness=thickness)


def _arrow_reach(geometry: Geometry) -> float:
    """Return half the length of an arrow between two pegs."""
    return min(34, geometry.column * 0.105)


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
        elif distance < end_to_end or geometry.column < _NARROWEST_COLUMN_WITH_END_ARROWS:
            _draw_arrow_underneath(canvas, geometry, move)
        else:
            # It leaves by one end and comes back in by the other, so it points the opposite way.
            _draw_arrows_at_ends(canvas, geometry, -direction * reach / 2)


def _draw_arrow(canvas: Canvas, geometry: Geometry, middle: float, reach: float) -> None:
    """Draw a level arrow on the base. `reach` is half its length, and is negative if it points left."""
    y = geometry.label_y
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
    label = Box.around((x, geometry.label_y), width=12, height=16)
    canvas.text(peg, styles.OVERLINE.colored(CREAM), label, "center")


def draw_miniature(canvas: Canvas, box: Box, stand: Stand, position: Position) -> None:
    """Draw a small picture of a position, with no names, numbers or arrows."""
    geometry = Geometry(box, stand.pegs, position.disks, canvas.pixel, miniature=True)
    for peg in stand.pegs:
        canvas.panel(geometry.rod(peg, stand.capacity(peg)), _MID_BRASS, radius=2)
    canvas.panel(geometry.base, mix(_LIGHT_WOOD, CREAM, 0.12), radius=2)
    for look in stand.looks:
        for peg in look.own_pegs:
            canvas.panel(geometry.pier(peg), GILT, radius=2)
    for disk, disk_box in resting_boxes(geometry, position).items():
        _draw_body(canvas, disk_box, stand, DiskFace(position, disk), DISKS)
