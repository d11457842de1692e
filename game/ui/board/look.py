"""How a piece shows on the board. The board asks these questions, and so need know no rule."""

from typing import NamedTuple

from game.puzzle.position import Peg, Position
from game.ui.board.geometry import Geometry
from game.ui.drawing import Box, Canvas, Color


class DiskFace(NamedTuple):
    """How one disk is to be drawn."""

    position: Position
    disk: int
    turned: bool = False
    """Whether it is the other way up than `position` has it, as it is in the hand."""
    numbered: bool = False
    """Whether its number will be written on it."""
    ticked: bool = False


class PegNote(NamedTuple):
    """A few words to follow a peg's name, and fewer for a narrow board."""

    full: str
    brief: str
    figure: str = ""
    """The number alone, if `brief` has more than that."""


class PieceLook:
    """The look of a piece that changes nothing on the board. A subclass answers what it does change."""

    turns_disks = False
    """Whether it draws the disks itself, with two faces. They turn over as they are lifted, and repel."""
    palette: tuple[Color, ...] | None = None
    """The disks' colours in a goal and in a hint, if they are not the usual ones."""
    own_pegs = ""
    """The pegs for which it draws something of its own to stand on."""
    room_below: float = 0
    """The height that it needs under the base."""

    def draw_disk(self, canvas: Canvas, box: Box, face: DiskFace) -> None:
        """Draw a disk without its number, if it `turns_disks`."""

    def capacity(self, peg: Peg) -> int | None:
        """Return for how many disks a peg's rod is tall enough, or None if it has the full height."""
        return None

    def note(self, position: Position, peg: Peg) -> PegNote | None:
        """Return what to write after a peg's name."""
        return None

    def sinking(self, position: Position) -> dict[Peg, float]:
        """Return how far some pegs sink, from 1 for fully down to -1 for fully up."""
        return {}

    def draw_behind(self, canvas: Canvas, geometry: Geometry) -> None:
        """Draw whatever lies behind the pegs."""

    def draw_foot(self, canvas: Canvas, geometry: Geometry, peg: Peg) -> None:
        """Draw what one of its `own_pegs` stands on."""
