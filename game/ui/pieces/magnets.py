"""Magnets: a red face marked with plus signs, and a hatched blue face marked with minus signs."""

from collections.abc import Callable

from game.play.puzzles.draft import Draft
from game.puzzle.pieces.magnets import Magnets, blue_pegs
from game.text import tr
from game.ui.board.look import DiskFace, PieceLook
from game.ui.controls import Button
from game.ui.drawing import BLACK, CREAM, DISK_INK, Box, Canvas, Point, mix
from game.ui.drawing.theme import rgb
from game.ui.tree import Node

FACES = rgb("ff8a76 7fc4ff")
_RED_FACE, _BLUE_FACE = FACES
_UPPER_SHARE = 0.56
"""The upper face is the thicker, since it is the one that a disk is said to show."""
_ROUNDNESS = 0.3
_THINNEST_SIGNED = 12
_HATCH_GAP = 5


class MagnetsLook(PieceLook):
    """Disks with two faces."""

    turns_disks = True
    palette = (CREAM,)  # a disk's faces have the colours, so its goal and its chip in a hint have none

    def __init__(self, magnets: Magnets) -> None:
        """All magnets look alike."""

    def draw_disk(self, canvas: Canvas, box: Box, face: DiskFace) -> None:
        rests_blue_up = face.position.peg_of(face.disk) in blue_pegs(face.position)
        canvas.kept(box, _draw_magnet, rests_blue_up != face.turned, face.numbered, face.ticked)


def editor_controls(draft: Draft, edit: Callable[[Draft], None]) -> list[Node]:
    """Return the button that makes the disks magnets, or plain again."""
    is_on = Magnets() in draft.rules.pieces
    toggled = None if is_on else Magnets()
    return [
        Button(
            "magnets",
            tr("Magnets"),
            lambda: edit(draft.with_piece_changed(Magnets(), toggled)),
            switched_on=is_on,
        )
    ]


def _draw_magnet(canvas: Canvas, blue_up: bool, numbered: bool, ticked: bool) -> None:
    """It has a plate for its number if `numbered`, and its right end is left bare if `ticked`."""
    colors = (_BLUE_FACE, _RED_FACE) if blue_up else (_RED_FACE, _BLUE_FACE)
    box = canvas.box
    radius = box.height * _ROUNDNESS
    end_width = min(box.height * 0.8, box.width * 0.3)
    faces = box.cut_top(box.height * _UPPER_SHARE)
    for face, color in zip(faces, colors, strict=True):
        with canvas.clipped(face):
            canvas.panel(box, color, radius=radius)
            if color == _BLUE_FACE:
                _draw_hatching(canvas, face.inset(end_width, 0))
        if box.height < _THINNEST_SIGNED:
            continue
        reach = min(box.height * 0.13, end_width * 0.28)
        _draw_sign(canvas, face.left_part(end_width).center, reach, is_plus=color == _RED_FACE)
        if not ticked:
            _draw_sign(canvas, face.right_part(end_width).center, reach, is_plus=color == _RED_FACE)
    if box.height >= _THINNEST_SIGNED:
        canvas.panel(box, fill=None, border=DISK_INK, radius=radius)
    if numbered:
        plate = box.at_most(min(24, box.width - 2 * end_width + 2), min(24, box.height - 2))
        canvas.panel(plate, CREAM, radius=plate.height * _ROUNDNESS)


def _draw_hatching(canvas: Canvas, box: Box) -> None:
    slant = box.height / 2
    color = mix(_BLUE_FACE, BLACK, 0.42)
    for x in range(round(box.x), round(box.right - slant) + 1, _HATCH_GAP):
        canvas.line([(x, box.bottom), (x + slant, box.y)], color, thickness=1.3)


def _draw_sign(canvas: Canvas, center: Point, reach: float, is_plus: bool) -> None:
    x, y = center
    thickness = max(1.4, reach * 0.45)
    canvas.line([(x - reach, y), (x + reach, y)], DISK_INK, thickness)
    if is_plus:
        canvas.line([(x, y - reach), (x, y + reach)], DISK_INK, thickness)
