"""The recursive method: move the smaller tower aside, move the largest disk, move the tower back on."""

from collections.abc import Iterator

from game.puzzle.position import Move, Peg
from game.solver.transfer_costs import third_peg


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """
    >>> [str(move) for move in moves(2, "A", "C")]
    ['A -> B', 'A -> C', 'B -> C']
    """
    if disks == 1:
        yield Move(source, target)
        return
    spare = third_peg(source, target)
    yield from moves(disks - 1, source, spare)
    yield Move(source, target)
    yield from moves(disks - 1, spare, target)
