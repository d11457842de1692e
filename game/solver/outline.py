"""A route's plan as a list of rows, which shows how far the route has come."""

from enum import Enum, auto
from typing import NamedTuple

from game.solver.plan import DiskMove, Part, Split, Task


class RowStatus(Enum):
    """How far a route has come with a part of its plan."""

    DONE = auto()
    OPEN = auto()
    """A task that is under way, and is shown with its parts."""
    CURRENT = auto()
    """The move that was just made."""
    WAITING = auto()


class OutlineRow(NamedTuple):
    """One line of an outline. Its `depth` is the number of tasks that it lies within."""

    part: Part
    depth: int
    status: RowStatus


def outline(whole: Task, split: Split, number: int) -> list[OutlineRow]:
    """Return the plan in reading order, opened only as far as the move with this number.

    Number 0 is the start. A task of one move is shown as that move.
    """
    rows = []
    pending: list[tuple[Part, int]] = [(whole, 0)]
    while pending:
        part, depth = pending.pop()
        if isinstance(part, Task) and part.length == 1:
            (part,) = split(part)
        if part.last < number:
            status = RowStatus.DONE
        elif isinstance(part, DiskMove):
            status = RowStatus.CURRENT if part.number == number else RowStatus.WAITING
        elif part.moves_before < number or part is whole:
            status = RowStatus.OPEN
            pending += [(child, depth + 1) for child in reversed(split(part))]
        else:
            status = RowStatus.WAITING
        rows.append(OutlineRow(part, depth, status))
    return rows
