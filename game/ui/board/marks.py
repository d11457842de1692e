"""What is drawn over the board to point something out."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from game.puzzle.position import Move, Peg, Position, Step
from game.ui.board.geometry import Geometry, arc
from game.ui.board.motion import top_disks
from game.ui.board.pieces import ROUNDNESS, resting_box
from game.ui.drawing import Box, Canvas, Color, Point, draw_arrowhead, natural_width, styles

TAG_HEIGHT = 20
_TAG = styles.OVERLINE.sized(13)


def boxes_of(geometry: Geometry, position: Position, disks: Iterable[int]) -> list[Box]:
    return [resting_box(geometry, position, disk) for disk in disks]


def landing_boxes(geometry: Geometry, position: Position, step: Step) -> list[Box]:
    return boxes_of(geometry, position.after(step), top_disks(position, step.source, step.disks))


def draw_outline(canvas: Canvas, disks: Sequence[Box], color: Color) -> None:
    """Round one disk, or round several that stand on each other, bottom first."""
    bottom, top = disks[0], disks[-1]
    gap = min(5, 2 + bottom.height * 0.1)
    if len(disks) == 1:
        canvas.panel(bottom.inset(-gap), None, color, bottom.height * ROUNDNESS + gap, min(2.5, gap / 1.5))
        return
    right = [(bottom.width / 2 + gap, bottom.bottom + 1)]
    right += [(box.width / 2 + gap, box.y + box.height * 0.1) for box in disks]
    right.append((top.width / 2 - top.height * 0.2, top.y - gap))
    path = [(bottom.center[0] + side * x, y) for side in (1, -1) for x, y in right[::side]]
    canvas.line([*path, path[0]], color, 2.2)


def draw_dust(canvas: Canvas, under: Box, thud: float) -> None:
    """Puffs that fly out from under a tower as it lands."""
    for side, puff in product((-1, 1), range(1, 5)):
        x = under.center[0] + side * (under.width / 2 + puff * 15 * (1 - thud * thud))
        canvas.dot(
            (x, under.bottom - puff * puff * 1.4 * (1 - thud)), (11 - puff) * thud + 1, canvas.theme.accent
        )


def draw_ghosts(canvas: Canvas, boxes: Sequence[Box], color: Color) -> None:
    """Where disks would land."""
    for box in boxes:
        radius = min(box.height * ROUNDNESS, box.width / 2)
        canvas.panel(box, color, radius=radius, opacity=0.157 if box.height > 10 else 0.51)
        if box.height > 10:
            canvas.line(_rounded_path(box.inset(1), radius), color, 1.8, dash=(6, 7))


def draw_move(
    canvas: Canvas, geometry: Geometry, position: Position, move: Step, color: Color, height: float = 1
) -> None:
    """A dotted arc from peg to peg, and ghosts where the disks land."""
    draw_ghosts(canvas, landing_boxes(geometry, position, move), color)
    draw_arc(canvas, geometry, move.move, color, height)


def draw_arc(canvas: Canvas, geometry: Geometry, move: Move, color: Color, height: float = 1) -> None:
    y = geometry.peg_top - min(14, geometry.sky * 0.14)
    # A wider ellipse, cut short at both ends, meets the pegs at a slant that suits an arrowhead.
    x1, x2 = geometry.peg_x(move.source), geometry.peg_x(move.target)
    beyond, rise = (x2 - x1) * 0.04, geometry.sky * 1.15 * height
    path = arc((x1 - beyond, y + rise * 0.38), (x2 + beyond, y + rise * 0.38), rise, 32)[4:-4]
    size = max(10, min(18, geometry.sky * 0.2))
    canvas.line(path, color, size / 5, dash=(size / 9, size * 0.58))
    draw_arrowhead(canvas, path[-2], path[-1], size, color)


def tag_box(text: str, center: Point) -> Box:
    return Box.around(center, natural_width(text, _TAG) + styles.L, TAG_HEIGHT)


def draw_tag(canvas: Canvas, box: Box, text: str, color: Color, filled: bool = True) -> None:
    canvas.panel(box, color if filled else canvas.theme.panel, color, radius=TAG_HEIGHT / 2)
    canvas.text(text, _TAG.colored(canvas.theme.on_accent if filled else color), box, "center")


def tag_beside(geometry: Geometry, disk: Box, text: str) -> Box:
    """On the right if it fits within the board and the disk's column, else on the disk's own end."""
    tag = tag_box(text, disk.center)
    room = min(geometry.box.right, disk.center[0] + geometry.column * 0.58) - disk.right
    return tag._replace(
        x=disk.right + styles.S if tag.width + styles.S <= room else disk.right + room - tag.width
    )


def draw_group(
    canvas: Canvas, geometry: Geometry, position: Position, disks: Sequence[int], peg: Peg, words: str
) -> None:
    """An outline round the disks that have to move as one, and a marker over the peg they are going to."""
    for each in geometry.pegs:
        if boxes := boxes_of(geometry, position, (disk for disk in position.stack(each) if disk in disks)):
            draw_outline(canvas, boxes, canvas.theme.good)
    x, y = geometry.peg_x(peg), geometry.peg_top - styles.S
    canvas.polygon([(x - 7, y - 9), (x + 7, y - 9), (x, y)], canvas.theme.good, rounding=1.5)
    tag = tag_box(words, (x, max(y - 22, geometry.box.y + TAG_HEIGHT / 2)))
    tag = tag._replace(x=max(geometry.box.x, min(tag.x, geometry.box.right - tag.width)))
    draw_tag(canvas, tag, words, canvas.theme.good)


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
