"""Which of the three layouts a window gets, and how many pixels make a unit in it."""

from enum import Enum

from game.ui.drawing.box import Size

# A window larger than one of these gets the same layout, enlarged.
_ROOMY_ACROSS = (1280, 720)
_ROOMY_UPRIGHT = (440, 800)
_LARGE_TEXT = 1.25
# A window of 640 by 480 keeps the regular layout, with its board across the whole width.
_MOST_SHRUNK = 0.8
_ROUNDING = 1e-9  # a scale that was worked out to fit exactly may come out a hair too large


class Shape(Enum):
    """A layout, with the least width and height that it needs. A window gets the first that fits."""

    REGULAR = (800, 600)
    UPRIGHT = (360, 640)
    LOW = (640, 360)


def shape_of(size: Size, scale: float) -> Shape:
    """Return the layout for a window of so many pixels, drawn at a scale.

    >>> shape_of((390, 844), scale=1).name, shape_of((844, 390), scale=1).name
    ('UPRIGHT', 'LOW')
    """
    for shape in (Shape.REGULAR, Shape.UPRIGHT):
        if _scale_to_fit(shape.value, size) >= scale - _ROUNDING:
            return shape
    return Shape.LOW


def scale_for(size: Size) -> float:
    """Return the pixels to a unit. It is less than one only in a window a little too small for its layout.

    >>> scale_for((360, 640)), scale_for((640, 360)), scale_for((1024, 768)), scale_for((3840, 2160))
    (1.0, 1.0, 1.0, 3.0)
    """
    largest_that_fits = max(_scale_to_fit(shape.value, size) for shape in Shape)
    regular = _scale_to_fit(Shape.REGULAR.value, size)
    if regular >= _MOST_SHRUNK:
        largest_that_fits = regular
    least = min(largest_that_fits, 1.0)
    return max(least, _scale_to_fit(_ROOMY_ACROSS, size), _scale_to_fit(_ROOMY_UPRIGHT, size))


def scales_for_large_text(size: Size, scale: float) -> tuple[float, float]:
    """Return the scale that large text asks for, and as much of it as the window's layout has room for."""
    wanted = scale * _LARGE_TEXT
    room = _scale_to_fit(shape_of(size, scale).value, size)
    return wanted, min(wanted, room)


def _scale_to_fit(layout: Size, size: Size) -> float:
    width, height = size
    layout_width, layout_height = layout
    return min(width / layout_width, height / layout_height)
