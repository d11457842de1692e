"""When a tower may be carried as one piece.

A tower of k is built once disk k has moved, and disks 1 to k have then stood together on one peg.
Any tower up to the largest built so far may be carried.
"""

from __future__ import annotations

from typing import NamedTuple

from game.puzzle.position import Position, Step
from game.puzzle.puzzle import Puzzle
from game.puzzle.refusal import IllegalMoveError, RefusalKind
from game.text import tr

FEWEST_DISKS = 6
"""A smaller puzzle is short enough to play a disk at a time."""


def offers_carrying(puzzle: Puzzle) -> bool:
    """Return whether towers can be carried in this puzzle, once they are built."""
    return puzzle.disks >= FEWEST_DISKS and puzzle.rules.carries


class Built(NamedTuple):
    """What a line of play has earned: the towers that may be carried."""

    largest: int = 0
    """How many disks the largest tower built so far has."""
    moved: int = 0
    """The disks that have moved, as bit k for disk k. Every step of a history keeps one, so it is no set."""

    def after(self, disk: int, position: Position) -> Built:
        """Return what is earned once `disk` has moved, and left the disks in `position`."""
        moved = _with_disk(self.moved, disk)
        just_built = _largest_disk(moved, up_to=position.small_tower)
        return Built(max(self.largest, just_built), moved)

    def has_moved(self, disk: int) -> bool:
        """Return whether a disk has moved by itself, or at the bottom of a tower."""
        return _with_disk(self.moved, disk) == self.moved

    def carries(self, puzzle: Puzzle, position: Position) -> list[Step]:
        """Return every carry that is allowed, largest tower first."""
        if not offers_carrying(puzzle):
            return []
        source = position.peg_of(1)
        # Every disk outside the tower is larger than those in it, so any other peg will do.
        targets = puzzle.rules.pegs.replace(source, "")
        tallest = min(self.largest, position.small_tower)
        carries: list[Step] = []
        for disks in range(tallest, 1, -1):
            carries.extend(Step(source, target, disks) for target in targets)
        return carries

    def carry(self, puzzle: Puzzle, position: Position, step: Step) -> Position:
        """Return the position after a carry. Raise IllegalMoveError if it is not allowed."""
        if step not in self.carries(puzzle, position):
            sentence = tr("Only a tower that you have built can be carried.")
            raise IllegalMoveError(sentence, RefusalKind.NOT_BUILT)
        return position.after(step)


def _with_disk(disk_bits: int, disk: int) -> int:
    """Add a disk to a set of disks that is kept as bits."""
    return disk_bits | (1 << disk)


def _largest_disk(disk_bits: int, up_to: int) -> int:
    """Return the largest disk, no larger than `up_to`, in a set that is kept as bits. 0 means none.

    >>> _largest_disk(0b101010, up_to=4)
    3
    """
    bits_up_to = (1 << (up_to + 1)) - 1
    candidates = disk_bits & bits_up_to
    if not candidates:
        return 0
    return candidates.bit_length() - 1
