"""A route as a tree: each task splits into moves of its largest disk, and tasks for the smaller ones.

Every node knows which move numbers it covers, so any move is found by one descent.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.text import listed, tr, trn


class DiskMove(NamedTuple):
    """One move of a route, with the disk that makes it. Its `number` counts from 1."""

    disk: int
    source: Peg
    target: Peg
    number: int

    def __str__(self) -> str:
        return tr(
            "Disk {disk} · {source} → {target}",
            ear="Disk {disk} from {source} to {target}",
            disk=self.disk,
            source=self.source,
            target=self.target,
        )

    @property
    def move(self) -> Move:
        """The two pegs alone."""
        return Move(self.source, self.target)

    @property
    def last(self) -> int:
        """Its number, under the name that a task has for the number of its last move."""
        return self.number


class Task(NamedTuple):
    """A task brings the smallest `disks` disks from one arrangement to another, in `length` moves.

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
        disks = self.disks
        if self.is_tower_to_tower:
            return tr(
                "Tower of {disks} · {source} → {target}",
                ear="Tower of {disks} from {source} to {target}",
                disks=disks,
                source=self.source,
                target=self.target,
            )
        if self.target:
            return trn(
                "Bring disk {n} to {peg}",
                "Bring disks 1–{n} to {peg}",
                disks,
                ear=("Bring disk {n} to peg {peg}", "Bring disks 1 through {n} to peg {peg}"),
                peg=self.target,
            )
        if self.spread_over:
            return tr(
                "Split disks 1–{n} over {pegs}",
                ear="Split disks 1 through {n} over {pegs}",
                n=disks,
                pegs=listed(self.spread_over),
            )
        return trn(
            "Arrange disk {n}",
            "Arrange disks 1–{n}",
            disks,
            ear=("Arrange disk number {n}", "Arrange disks 1 through {n}"),
        )

    @property
    def is_tower_to_tower(self) -> bool:
        """Whether its disks are known to stand together both before it and after it."""
        return self.source is not None and self.target is not None

    @property
    def last(self) -> int:
        """The number of its last move, counted from the start of the route."""
        return self.moves_before + self.length


Part = Task | DiskMove
Split = Callable[[Task], list[Part]]
"""Gives the parts of a task, in order."""


def walk(whole: Task, split: Split, should_open: Callable[[Task], bool]) -> Iterator[Part]:
    """Yield the plan from first move to last, with the tasks that are not opened left whole."""
    pending: list[Part] = [whole]
    while pending:
        part = pending.pop()
        if isinstance(part, Task) and should_open(part):
            pending.extend(reversed(split(part)))
        else:
            yield part
