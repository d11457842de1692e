"""The stack method: the recursive plan, with a list of jobs in place of the calls."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.solver.plan import DiskMove, Task
from game.solver.transfer_costs import third_peg


class Job(NamedTuple):
    """Move one disk, or the whole tower that stands on it."""

    disk: int
    source: Peg
    target: Peg
    whole_tower: bool

    def __str__(self) -> str:
        return str(Task(*self[:3], 0, 0) if self.whole_tower else DiskMove(*self[:3], 0))


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """
    >>> [str(move) for move in moves(2, "A", "C")]
    ['A -> B', 'A -> C', 'B -> C']
    """
    stack = [_tower(disks, source, target)]
    while stack:
        job = stack.pop()
        if job.whole_tower:
            stack.extend(reversed(_parts(job)))
        else:
            yield Move(job.source, job.target)


def stack_after(disks: int, source: Peg, target: Peg, count: int) -> list[Job]:
    """The stack of `moves`, bottom first, after this many. A finished job is passed in one step."""
    stack = [_tower(disks, source, target)]
    while count:
        job = stack.pop()
        length = 2**job.disk - 1 if job.whole_tower else 1
        if length <= count:
            count -= length
        else:
            stack.extend(reversed(_parts(job)))
    return stack


def _tower(disks: int, source: Peg, target: Peg) -> Job:
    return Job(disks, source, target, whole_tower=disks > 1)


def _parts(tower: Job) -> list[Job]:
    disk, source, target, _ = tower
    spare = third_peg(source, target)
    return [
        _tower(disk - 1, source, spare),
        Job(disk, source, target, False),
        _tower(disk - 1, spare, target),
    ]
