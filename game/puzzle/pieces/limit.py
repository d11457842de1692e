"""The kind of piece that limits how the disks may stand, whatever move brings them there."""

from abc import abstractmethod

from game.puzzle.pieces.piece import Piece
from game.puzzle.position import Move, Peg, Position, letters_after


class Limit(Piece):
    """Each disk adds a share to a total, by the peg that it is on. The total stays within `most` of zero.

    Only the position after a move counts, so every move can be undone.
    """

    most: int

    @abstractmethod
    def share(self, disk: int, peg: Peg) -> int:
        """Return what a disk on a peg adds to the total."""

    def admits(self, letters: str) -> bool:
        total = sum(self.share(disk, peg) for disk, peg in enumerate(reversed(letters), start=1))
        return abs(total) <= self.most

    def forbids(self, position: Position, move: Move) -> bool:
        return not self.admits(letters_after(position.letters, move))
