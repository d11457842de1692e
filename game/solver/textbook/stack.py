"""The stack method: the recursive plan, with a list of jobs in place of the calls.

The replay steps through `CODE`, and halts at a *stop* after each push, pop and move.
Stops are numbered from 0.
"""

from collections.abc import Iterator
from functools import lru_cache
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

# The lines of `CODE` that have just run at a stop, counted from 1.
START = 1
POP = 3
PUSH = 5
MOVE = 7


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

    @property
    def stops(self) -> int:
        """How many stops it takes, with its parts.

        Every job takes two: its pop, and then its push or its move. A tower of m moves comes to m disks
        and (m − 1) / 2 towers.
        """
        return 3 * self.length - 1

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


class State(NamedTuple):
    """How a run of `CODE` stands at a stop."""

    line: int
    """The line that has just run."""
    job: Job
    """The job that the line dealt with."""
    jobs: list[Job]
    """The stack, bottom first."""
    moves_made: int


def state_at(disks: int, source: Peg, target: Peg, stop: int) -> State:
    """Return how the run stands at a stop. Finished jobs are passed whole, so any stop is quick."""
    job = tower(disks, source, target)
    jobs = [job]
    if stop == 0:
        return State(START, job, jobs, moves_made=0)

    moves_made = 0
    stops_left = stop
    while True:
        job = jobs.pop()
        if job.stops < stops_left:
            stops_left -= job.stops
            moves_made += job.length
            continue
        if stops_left == 1:
            return State(POP, job, jobs, moves_made)
        if not job.is_tower:
            return State(MOVE, job, jobs, moves_made + 1)
        jobs.extend(reversed(job.parts()))
        stops_left -= 2  # the pop and the push
        if stops_left == 0:
            return State(PUSH, job, jobs, moves_made)


@lru_cache(maxsize=2)  # a frame asks more than once
def stop_of_move(disks: int, source: Peg, target: Peg, number: int) -> int:
    """Return the stop at which a move, counted from 1, has just been made. Move 0 is the start."""
    jobs = [tower(disks, source, target)]
    stop = 0
    moves_left = number
    while moves_left:
        job = jobs.pop()
        if job.length <= moves_left:
            moves_left -= job.length
            stop += job.stops
        else:
            jobs.extend(reversed(job.parts()))
            stop += 2  # the pop and the push
    return stop
