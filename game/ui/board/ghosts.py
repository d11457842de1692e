"""A waypoint on the board: a ghost for each disk that has yet to get there."""

from collections.abc import Collection

from game.puzzle.looks import DiskLook
from game.puzzle.position import Position
from game.ui.board.geometry import Geometry
from game.ui.board.magnets import faces_of
from game.ui.board.marks import draw_ghosts
from game.ui.board.motion import spot_of
from game.ui.board.pieces import THINNEST_NUMBERED, Stand, number_size, resting_box
from game.ui.drawing import Box, Canvas, Color, disk_color, styles

_MOST_NUMBERED = 7
_BESIDE = 36
_SIGNS = {DiskLook.PLAIN: "", DiskLook.PLUS_UP: " +", DiskLook.MINUS_UP: " −"}


def draw_waypoint(
    canvas: Canvas,
    geometry: Geometry,
    position: Position,
    waypoint: Position,
    stand: Stand,
    palette: tuple[Color, ...],
    tags: Collection[Box] = (),
) -> None:
    """Draw the ghosts. One that lies over a real disk has its number beside it, so that both can be read.

    A number that would lie under one of the `tags` is left out.
    """
    # Among many disks the shape is what is read, and numbers would crowd the tags and the tower's handle.
    numbered = waypoint.disks <= _MOST_NUMBERED
    disk_at = {spot_of(position, disk): disk for disk in range(1, position.disks + 1)}
    for disk in range(waypoint.disks, 0, -1):
        spot = spot_of(waypoint, disk)
        look = stand.look_of(waypoint, disk)
        if spot == spot_of(position, disk) and look is stand.look_of(position, disk):
            continue
        color = disk_color(disk, palette)
        if look is not DiskLook.PLAIN:
            color, _ = faces_of(look)
        box = resting_box(geometry, waypoint, disk)
        draw_ghosts(canvas, [box], color)
        if not numbered or box.height < THINNEST_NUMBERED:
            continue
        place = box
        if spot in disk_at:
            left = min(box.x, resting_box(geometry, position, disk_at[spot]).x)
            place = box._replace(x=max(0, left - _BESIDE), width=_BESIDE)
        _draw_number(canvas, place, f"{disk}{_SIGNS[look]}", color, tags)


def _draw_number(canvas: Canvas, ghost: Box, words: str, color: Color, tags: Collection[Box]) -> None:
    """It has a backing of its own, since a peg shows through the ghost."""
    style = styles.SMALL_LABEL.sized(min(15 / canvas.text_scale, number_size(canvas, ghost)))
    backing = ghost.at_most(canvas.width_of(words, style) + styles.M, min(20, ghost.height))
    if any(backing.overlaps(tag) for tag in tags):
        return
    canvas.panel(backing, canvas.theme.panel, color, radius=backing.height / 2)
    canvas.text(words, style, Box.around(backing.center, backing.width, 20), "center")
