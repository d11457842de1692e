"""What is drawn over the board to point something out."""

import math
from collections.abc import Iterable, Sequence

from game.puzzle.position import Move, Peg, Position, Step
from game.ui.board.disks import ROUNDNESS, resting_box
from game.ui.board.geometry import Geometry, arc
from game.ui.board.motion import top_disks
from game.ui.drawing import Box, Canvas, Color, Point, draw_arrowhead, natural_width, styles

TAG_HEIGHT = 20
_TAG = styles.OVERLINE.sized(13)
_PUFFS_A_SIDE = 4
_THICKEST_SOLID_GHOST = 10
_ARC_POINTS = 32
_ARC_POINTS_CUT = 4
_STEPS_ROUND_A_CORNER = 5


def boxes_of(geometry: Geometry, position: Position, disks: Iterable[int]) -> list[Box]:
    """Return the boxes in which some disks rest."""
    return [resting_box(geometry, position, disk) for disk in disks]


def landing_boxes(geometry: Geometry, position: Position, step: Step) -> list[Box]:
    """Return the boxes in which a step's disks would come to rest."""
    moved = top_disks(position, step.source, step.disks)
    return boxes_of(geometry, position.after(step), moved)


def draw_outline(canvas: Canvas, disks: Sequence[Box], color: Color) -> None:
    """Draw a line round one disk, or round several that stand on each other, given bottom first."""
    bottom = disks[0]
    gap = min(5, 2 + bottom.height * 0.1)
    if len(disks) > 1:
        canvas.line(_path_round_tower(disks, gap), color, thickness=2.2)
        return
    radius = bottom.height * ROUNDNESS + gap
    thickness = min(2.5, gap / 1.5)
    canvas.panel(bottom.inset(-gap), fill=None, border=color, radius=radius, thickness=thickness)


def _path_round_tower(disks: Sequence[Box], gap: float) -> list[Point]:
    """Return a closed path that goes up a tower's right side and down its left."""
    bottom = disks[0]
    top = disks[-1]
    # Each point of the profile is a distance from the tower's middle, and a level.
    profile = [(bottom.width / 2 + gap, bottom.bottom + 1)]
    for disk in disks:
        profile.append((disk.width / 2 + gap, disk.y + disk.height * 0.1))
    profile.append((top.width / 2 - top.height * 0.2, top.y - gap))

    middle, _ = bottom.center
    right_side = [(middle + reach, y) for reach, y in profile]
    left_side = [(middle - reach, y) for reach, y in reversed(profile)]
    return _closed(right_side + left_side)


def draw_dust(canvas: Canvas, under: Box, thud: float) -> None:
    """Draw the puffs that fly out from under a tower, as `thud` falls from 1 to 0 after it lands."""
    middle, _ = under.center
    for side in (-1, 1):
        for puff in range(1, _PUFFS_A_SIDE + 1):
            flown = puff * 15 * (1 - thud * thud)
            risen = puff * puff * 1.4 * (1 - thud)
            x = middle + side * (under.width / 2 + flown)
            diameter = (11 - puff) * thud + 1
            canvas.dot((x, under.bottom - risen), diameter, canvas.theme.accent)


def draw_ghosts(canvas: Canvas, boxes: Sequence[Box], color: Color) -> None:
    """Draw faint disks where real ones would land. One too thin for a dashed edge is less faint."""
    for box in boxes:
        canvas.kept(box, _draw_ghost, color)


def _draw_ghost(canvas: Canvas, color: Color) -> None:
    box = canvas.box
    radius = min(box.height * ROUNDNESS, box.width / 2)
    if box.height > _THICKEST_SOLID_GHOST:
        canvas.panel(box, color, radius=radius, opacity=0.2)
        canvas.line(_rounded_path(box.inset(1), radius), color, thickness=1.8, dash=(6, 7))
    else:
        canvas.panel(box, color, radius=radius, opacity=0.51)


def draw_move(
    canvas: Canvas, geometry: Geometry, position: Position, move: Step, color: Color, height: float = 1
) -> None:
    """Draw a dotted arc from peg to peg, and ghosts where the disks land."""
    draw_ghosts(canvas, landing_boxes(geometry, position, move), color)
    draw_arc(canvas, geometry, move.move, color, height)


def draw_arc(canvas: Canvas, geometry: Geometry, move: Move, color: Color, height: float = 1) -> None:
    """Draw a dotted arrow over the pegs. `height` is a share of its usual height."""
    source_x = geometry.peg_x(move.source)
    target_x = geometry.peg_x(move.target)
    above_pegs = geometry.peg_top - min(14, geometry.sky * 0.14)
    rise = geometry.sky * 1.15 * height

    # A wider ellipse, cut short at both ends, meets the pegs at a slant that suits an arrowhead.
    beyond = (target_x - source_x) * 0.04
    foot_y = above_pegs + rise * 0.38
    ellipse = arc((source_x - beyond, foot_y), (target_x + beyond, foot_y), rise, _ARC_POINTS)
    path = ellipse[_ARC_POINTS_CUT:-_ARC_POINTS_CUT]

    size = max(10, min(18, geometry.sky * 0.2))
    canvas.line(path, color, thickness=size / 5, dash=(size / 9, size * 0.58))
    draw_arrowhead(canvas, tail=path[-2], tip=path[-1], size=size, color=color)


def tag_box(text: str, center: Point) -> Box:
    """Return the box of a tag that is just wide enough for its text."""
    return Box.around(center, natural_width(text, _TAG) + styles.L, TAG_HEIGHT)


def draw_tag(canvas: Canvas, box: Box, text: str, color: Color, filled: bool = True) -> None:
    """Draw a word or two in a pill, which is either filled with a colour or outlined in it."""
    box = box._replace(x=max(0, min(box.x, canvas.box.width - box.width)))
    if filled:
        fill = color
        ink = canvas.theme.on_accent
    else:
        fill = canvas.theme.panel
        ink = color
    canvas.panel(box, fill, border=color, radius=TAG_HEIGHT / 2)
    canvas.text(text, _TAG.colored(ink), box, "center")


def draw_group(
    canvas: Canvas, geometry: Geometry, position: Position, disks: Sequence[int], peg: Peg, words: str
) -> None:
    """Outline the disks that have to move as one, and mark the peg that they are going to."""
    for each_peg in geometry.pegs:
        members = [disk for disk in position.stack(each_peg) if disk in disks]
        if members:
            draw_outline(canvas, boxes_of(geometry, position, members), canvas.theme.good)
    _draw_destination(canvas, geometry, peg, words)


def _draw_destination(canvas: Canvas, geometry: Geometry, peg: Peg, words: str) -> None:
    """Draw a pointer over a peg, and above it a tag that stays within the board."""
    board = geometry.box
    x = geometry.peg_x(peg)
    tip_y = geometry.peg_top - styles.S
    pointer = [(x - 7, tip_y - 9), (x + 7, tip_y - 9), (x, tip_y)]
    canvas.polygon(pointer, canvas.theme.good, rounding=1.5)

    tag_y = max(tip_y - 22, board.y + TAG_HEIGHT / 2)
    tag = tag_box(words, (x, tag_y))
    left = max(board.x, min(tag.x, board.right - tag.width))
    draw_tag(canvas, tag._replace(x=left), words, canvas.theme.good)


def draw_marker(canvas: Canvas, geometry: Geometry, peg: Peg, top: float) -> None:
    """Draw a pad's marker: a pointer above the level `top`, and a ring round the peg's part of the base."""
    theme = canvas.theme
    x = geometry.peg_x(peg)
    tip_y = max(top - styles.XS, geometry.box.y + styles.S)
    pointer = [(x - 12, tip_y - 15), (x + 12, tip_y - 15), (x, tip_y)]
    foot = geometry.base._replace(x=x - geometry.column / 2, width=geometry.column)
    # Each has an edge of the opposite shade, so that it shows against any scene.
    canvas.line(_closed(pointer), theme.ground, thickness=4)
    canvas.polygon(pointer, theme.text, rounding=1.5)
    canvas.panel(foot.inset(-1, -5), None, theme.ground, radius=14, thickness=5)
    canvas.panel(foot.inset(0, -4), None, theme.text, radius=13, thickness=3)


def _rounded_path(box: Box, radius: float) -> list[Point]:
    """Return a closed path round a box with rounded corners, clockwise from the bottom right."""
    inner = box.inset(radius)
    corner_centers = [
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
        (inner.x, inner.y),
        (inner.right, inner.y),
    ]
    path = []
    for quarter, (x, y) in enumerate(corner_centers):
        for step in range(_STEPS_ROUND_A_CORNER + 1):
            angle = (quarter + step / _STEPS_ROUND_A_CORNER) * math.pi / 2
            path.append((x + radius * math.cos(angle), y + radius * math.sin(angle)))
    return _closed(path)


def _closed(path: list[Point]) -> list[Point]:
    return [*path, path[0]]
