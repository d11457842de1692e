"""A magnet: a red face marked with plus signs, and a hatched blue face marked with minus signs."""

from game.puzzle.looks import DiskLook
from game.ui.drawing import BLACK, CREAM, DISK_INK, FACES, Box, Canvas, Color, Point, mix

_RED_FACE, _BLUE_FACE = FACES
_UPPER_SHARE = 0.56
"""The upper face is the thicker, since it is the one that a disk is said to show."""
_ROUNDNESS = 0.3
_THINNEST_SIGNED = 12
_HATCH_GAP = 5


def faces_of(look: DiskLook) -> tuple[Color, Color]:
    """Return the colours of a magnet's upper and lower faces."""
    if look is DiskLook.PLUS_UP:
        return _RED_FACE, _BLUE_FACE
    return _BLUE_FACE, _RED_FACE


def draw_magnet(
    canvas: Canvas, box: Box, look: DiskLook, numbered: bool = False, ticked: bool = False
) -> None:
    """Draw a magnet, with a plate for its number if `numbered`, and its right end left bare if `ticked`."""
    canvas.kept(box, _draw_magnet, look, numbered, ticked)


def _draw_magnet(canvas: Canvas, look: DiskLook, numbered: bool, ticked: bool) -> None:
    box = canvas.box
    radius = box.height * _ROUNDNESS
    end_width = min(box.height * 0.8, box.width * 0.3)
    faces = box.cut_top(box.height * _UPPER_SHARE)
    for face, color in zip(faces, faces_of(look), strict=True):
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
