"""When a tower may be carried as one piece.

A tower of k is built once disk k has moved, and disks 1 to k have then stood together on one peg.
Any tower up to the largest built so far may be carried.
"""

from __future__ import annotations

from typing import NamedTuple

from game.puzzle.position import Position, Step
from game.puzzle.puzzle import Puzzle
from game.puzzle.rules import IllegalMoveError
from game.text import tr

FEWEST_DISKS = 6
_RULES_WITH_CARRYING = ("classic", "adjacent", "cyclic")


def offers_carrying(puzzle: Puzzle) -> bool:
    return puzzle.disks >= FEWEST_DISKS and puzzle.rules.name in _RULES_WITH_CARRYING


class Built(NamedTuple):
    """What a line of play has earned."""

    largest: int = 0
    moved: int = 0
    """Bit k is set once disk k has moved."""

    def after(self, disk: int, position: Position) -> Built:
        moved = self.moved | 1 << disk
        together = moved & (2 << position.small_tower) - 1
        return Built(max(self.largest, together.bit_length() - 1), moved)

    def carries(self, puzzle: Puzzle, position: Position) -> list[Step]:
        """Every carry that is allowed, largest first. Every other disk is larger, so any peg will do."""
        source, most = position.peg_of(1), min(self.largest, position.small_tower)
        targets = puzzle.rules.pegs.replace(source, "") if offers_carrying(puzzle) else ""
        return [Step(source, target, disks) for disks in range(most, 1, -1) for target in targets]

    def carry(self, puzzle: Puzzle, position: Position, step: Step) -> Position:
        """Raises IllegalMoveError if the carry is not allowed."""
        if step not in self.carries(puzzle, position):
            raise IllegalMoveError(tr("Only a tower that you have built can be carried."))
        return position.after(step)
