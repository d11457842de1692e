"""A route as a tree: each task splits into moves of its largest disk, and tasks for the smaller ones.

Every node knows which move numbers it covers, so any move is found by one descent.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.text import listed, tr, trn


class DiskMove(NamedTuple):
    """One move of a route, counted from 1."""

    disk: int
    source: Peg
    target: Peg
    number: int

    def __str__(self) -> str:
        return tr("Disk {disk} · {source} → {target}", **self._asdict())

    @property
    def move(self) -> Move:
        return Move(self.source, self.target)

    @property
    def last(self) -> int:
        return self.number


class Task(NamedTuple):
    """Bring the smallest `disks` disks from one arrangement to another, in `length` moves.

    A peg stands for a tower on it. None stands for any other arrangement.
    """

    disks: int
    source: Peg | None
    target: Peg | None
    moves_before: int
    length: int
    spread_over: str = ""
    """The pegs that the disks end on, on a route that keeps its positions."""

    def __str__(self) -> str:
        disks, pegs = self.disks, listed(self.spread_over)
        if self.source and self.target:
            return tr("Tower of {disks} · {source} → {target}", **self._asdict())
        if self.target:
            return trn("Bring disk {n} to {peg}", "Bring disks 1–{n} to {peg}", disks, peg=self.target)
        if pegs:
            return tr("Split disks 1–{n} over {pegs}", n=disks, pegs=pegs)
        return trn("Arrange disk {n}", "Arrange disks 1–{n}", disks)

    @property
    def last(self) -> int:
        return self.moves_before + self.length


Part = Task | DiskMove
Split = Callable[[Task], list[Part]]


class Status(Enum):
    DONE = auto()
    OPEN = auto()
    CURRENT = auto()
    WAITING = auto()


class Row(NamedTuple):
    part: Part
    depth: int
    status: Status


def outline(whole: Task, split: Split, number: int) -> list[Row]:
    """The plan in reading order, opened only as far as the move with this number (0: the start).

    A task of one move is shown as that move.
    """
    rows = []
    pending: list[tuple[Part, int]] = [(whole, 0)]
    while pending:
        part, depth = pending.pop()
        if isinstance(part, Task) and part.length == 1:
            (part,) = split(part)
        if part.last < number:
            status = Status.DONE
        elif isinstance(part, DiskMove):
            status = Status.CURRENT if part.number == number else Status.WAITING
        elif part.moves_before < number or part is whole:
            status = Status.OPEN
            pending += [(child, depth + 1) for child in reversed(split(part))]
        else:
            status = Status.WAITING
        rows.append(Row(part, depth, status))
    return rows


def walk(whole: Task, split: Split, should_open: Callable[[Task], bool]) -> Iterator[Part]:
    """The plan from first move to last, with the tasks that are not opened left whole."""
    pending: list[Part] = [whole]
    while pending:
        part = pending.pop()
        if isinstance(part, Task) and should_open(part):
            pending.extend(reversed(split(part)))
        else:
            yield part
