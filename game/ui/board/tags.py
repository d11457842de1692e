"""Finding room for a disk's tag, where it covers no disk."""

from collections.abc import Sequence

from game.puzzle.position import Position
from game.ui.board.geometry import Geometry
from game.ui.board.marks import boxes_of
from game.ui.drawing import Box, styles

_TIGHT_GAP = 2


def resting_disks(geometry: Geometry, position: Position) -> list[Box]:
    """Return the box of every disk of a position."""
    return boxes_of(geometry, position, range(1, position.disks + 1))


def places_beside(geometry: Geometry, tag: Box, disk: Box, stack: Sequence[Box]) -> list[Box]:
    """Return the places for a tag beside a disk of a stack that are within the board, the best first."""
    # A tag may be taller than its disk, and must then clear the wider ones below.
    level_with_tag = [disk, *(box for box in stack if box.overlaps(tag._replace(x=box.x)))]
    widest = max(level_with_tag, key=lambda box: box.width)
    places = [
        tag._replace(x=widest.right + styles.S),
        tag._replace(x=widest.right + _TIGHT_GAP),
        tag._replace(x=widest.x - styles.S - tag.width),
        tag._replace(x=widest.x - _TIGHT_GAP - tag.width),
    ]
    return [place for place in places if geometry.box.x <= place.x and place.right <= geometry.box.right]


def place_above(geometry: Geometry, tag: Box, taken: Sequence[Box]) -> Box:
    """Return the lowest place over a tag's own that is clear of all that is `taken`."""
    board = geometry.box
    place = tag._replace(x=max(board.x, min(tag.x, board.right - tag.width)))
    for box in sorted(taken, key=lambda box: box.y, reverse=True):
        if place.overlaps(box.inset(0, -_TIGHT_GAP)):
            place = place._replace(y=box.y - _TIGHT_GAP - place.height)
    return place


def is_clear(tag: Box, taken: Sequence[Box]) -> bool:
    """Return whether a tag covers none of some boxes. It may touch them."""
    return not any(tag.inset(0.5).overlaps(box) for box in taken)
