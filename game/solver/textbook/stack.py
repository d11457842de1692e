"""The stack method: the recursive plan, with a list of jobs in place of the calls."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.solver.plan import DiskMove, Task
from game.solver.transfer_costs import third_peg

CODE = """\
jobs = [tower(n, source, target)]
while jobs:
  job = jobs.pop()
  if job.is_tower:
    jobs += reversed(job.parts())
  else:
    move(job.disk, job.source, job.target)"""
MOVE = 7


class Job(NamedTuple):
    """Move one disk, or the whole tower that stands on it."""

    disk: int
    source: Peg
    target: Peg
    is_tower: bool

    def __str__(self) -> str:
        return str(Task(*self[:3], 0, 0) if self.is_tower else DiskMove(*self[:3], 0))

    def parts(self) -> list["Job"]:
        disk, source, target, _ = self
        spare = third_peg(source, target)
        return [
            tower(disk - 1, source, spare),
            Job(disk, source, target, False),
            tower(disk - 1, spare, target),
        ]


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """
    >>> [str(move) for move in moves(2, "A", "C")]
    ['A -> B', 'A -> C', 'B -> C']
    """
    stack = [tower(disks, source, target)]
    while stack:
        job = stack.pop()
        if job.is_tower:
            stack.extend(reversed(job.parts()))
        else:
            yield Move(job.source, job.target)


def stack_after(disks: int, source: Peg, target: Peg, count: int) -> list[Job]:
    """The stack of `moves`, bottom first, after this many. A finished job is passed in one step."""
    stack = [tower(disks, source, target)]
    while count:
        job = stack.pop()
        length = 2**job.disk - 1 if job.is_tower else 1
        if length <= count:
            count -= length
        else:
            stack.extend(reversed(job.parts()))
    return stack


def tower(disks: int, source: Peg, target: Peg) -> Job:
    return Job(disks, source, target, is_tower=disks > 1)
