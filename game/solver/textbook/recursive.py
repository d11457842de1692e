"""The recursive method: move the smaller tower aside, move the largest disk, move the tower back on."""

from collections.abc import Iterator

from game.puzzle.position import Move, Peg
from game.solver.plan import DiskMove, Part, Row, Task, outline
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


def calls_at(disks: int, source: Peg, target: Peg, number: int) -> list[Row]:
    """The calls that are open as `moves` makes a move, each with what it has done and has yet to do."""
    return outline(Task(disks, source, target, 0, 2**disks - 1), _body, number)


def _body(call: Task) -> list[Part]:
    disks, source, target, done, length, _ = call
    assert source and target, "every call moves a tower"
    spare, half = third_peg(source, target), length // 2
    largest = DiskMove(disks, source, target, done + half + 1)
    if disks == 1:
        return [largest]
    return [
        Task(disks - 1, source, spare, done, half),
        largest,
        Task(disks - 1, spare, target, done + half + 1, half),
    ]
