"""The stack method: the recursive plan, with a list of jobs in place of the calls."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.solver.plan import DiskMove, Task
from game.solver.textbook.recursive import moves_in_tower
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
"""The line of `CODE` that makes a move, counted from 1."""


class Job(NamedTuple):
    """A job is to move one disk, or the whole tower that stands on it."""

    disk: int
    source: Peg
    target: Peg
    is_tower: bool

    def __str__(self) -> str:
        # A job is worded like a part of a plan, whose move numbers are not shown.
        if self.is_tower:
            return str(Task(self.disk, self.source, self.target, moves_before=0, length=0))
        return str(DiskMove(self.disk, self.source, self.target, number=0))

    @property
    def length(self) -> int:
        """How many moves it takes."""
        if self.is_tower:
            return moves_in_tower(self.disk)
        return 1

    def parts(self) -> list["Job"]:
        """Return the three jobs that a tower comes to, in the order in which they are done."""
        spare = third_peg(self.source, self.target)
        return [
            tower(self.disk - 1, self.source, spare),
            Job(self.disk, self.source, self.target, is_tower=False),
            tower(self.disk - 1, spare, self.target),
        ]


def tower(disks: int, source: Peg, target: Peg) -> Job:
    """Return the job of moving a tower. A tower of one is only a disk."""
    return Job(disks, source, target, is_tower=disks > 1)


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """Yield the moves that take a tower from one peg to another.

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
    """Return the stack of `moves`, bottom first, as it is after `count` moves.

    A job that is over by then is passed in one step, so any count is quick.
    """
    stack = [tower(disks, source, target)]
    moves_to_pass = count
    while moves_to_pass:
        job = stack.pop()
        if job.length <= moves_to_pass:
            moves_to_pass -= job.length
        else:
            stack.extend(reversed(job.parts()))
    return stack
