"""What is drawn over the board to point something out."""

import math

from game.puzzle.position import Move, Peg, Position
from game.text import trn
from game.ui.board.geometry import Geometry, arc
from game.ui.board.pieces import ROUNDNESS, resting_box
from game.ui.drawing import Box, Canvas, Color, Point, draw_arrowhead, shapes, styles


def landing_box(geometry: Geometry, position: Position, move: Move) -> Box:
    disk = position.top(move.source)
    assert disk, "only legal moves are drawn"
    return resting_box(geometry, position.with_disk(disk, move.target), disk)


def draw_ring(canvas: Canvas, disk: Box, color: Color) -> None:
    gap = min(6, 2 + disk.height * 0.1)
    canvas.panel(disk.inset(-gap), None, color, disk.height * ROUNDNESS + gap, thickness=min(2.5, gap / 2))


def draw_ghost(canvas: Canvas, box: Box, color: Color) -> None:
    """Where a disk would land."""
    radius = min(box.height * ROUNDNESS, box.width / 2)
    canvas.sprite(box, shapes.wash, canvas.pixels(radius), color, 34 if box.height > 10 else 150)
    if box.height > 10:
        canvas.line(_rounded_path(box.inset(1), radius), color, 1.8, dash=(6, 7))


def draw_move(
    canvas: Canvas, geometry: Geometry, position: Position, move: Move, color: Color, height: float = 1
) -> None:
    """A dotted arc from peg to peg, and the disk's ghost where it lands."""
    draw_ghost(canvas, landing_box(geometry, position, move), color)
    y = geometry.peg_top - min(14, geometry.sky * 0.14)
    # A wider ellipse, cut short at both ends, meets the pegs at a slant that suits an arrowhead.
    x1, x2 = geometry.peg_x(move.source), geometry.peg_x(move.target)
    beyond, rise = (x2 - x1) * 0.04, geometry.sky * 1.15 * height
    path = arc((x1 - beyond, y + rise * 0.38), (x2 + beyond, y + rise * 0.38), rise, 32)[4:-4]
    size = max(10, min(18, geometry.sky * 0.2))
    canvas.line(path, color, size / 5, dash=(size / 9, size * 0.58))
    draw_arrowhead(canvas, path[-2], path[-1], size, color)


def draw_tag(
    canvas: Canvas, geometry: Geometry, landing: Box, word: str, color: Color, above: bool = False
) -> None:
    """A word over the place where a move lands, or `above` another word that is there."""
    y = max(landing.y - 15, geometry.peg_top + 12) - (23 if above else 0)
    tag = Box.around((landing.center[0], y), canvas.width_of(word, styles.OVERLINE) + 16, 20)
    canvas.panel(tag, color, radius=10)
    canvas.text(word, styles.OVERLINE.colored(canvas.theme.on_accent), tag, "center")


def draw_group(
    canvas: Canvas, geometry: Geometry, position: Position, disks: range, destination: Peg | None
) -> None:
    """An outline round the disks that have to move as one, and a marker over the peg they are going to."""
    for peg in geometry.pegs:
        boxes = [resting_box(geometry, position, disk) for disk in position.stack(peg) if disk in disks]
        if boxes:
            bottom, top = boxes[0], boxes[-1]
            around = Box(bottom.x, top.y, bottom.width, bottom.bottom - top.y).inset(-7, -3)
            canvas.panel(around, None, canvas.theme.good, radius=min(14, around.height / 2), thickness=2)
    if destination:
        x, y = geometry.peg_x(destination), geometry.peg_top - 10
        canvas.polygon([(x - 8, y - 11), (x + 8, y - 11), (x, y)], canvas.theme.good, rounding=1.5)
        words = trn("Disk {n} goes here", "Disks 1–{n} gather here", len(disks), n=disks[-1])
        canvas.text(
            words,
            styles.SMALL_LABEL.colored(canvas.theme.good),
            Box.around((x, y - 26), geometry.column, 20),
            "center",
        )


def _rounded_path(box: Box, radius: float) -> list[Point]:
    inner = box.inset(radius)
    corners = [
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
        (inner.x, inner.y),
        (inner.right, inner.y),
    ]
    path = [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(corners)
        for angle in ((quarter + step / 5) * math.pi / 2 for step in range(6))
    ]
    return [*path, path[0]]
