"""Waypoints: the few positions of a shortest route that a person can plan by.

The position just before the first move of the biggest disk that moves is a waypoint. The same rule,
applied to the stretch before it, gives a nearer one, and so on. Any shortest way to a waypoint is part of a
shortest solution, so a player may get there as they like.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle import Position
from game.puzzle.position import Peg
from game.solver.plan import DiskMove, Task
from game.solver.route import Route


class Waypoint(NamedTuple):
    """A position to aim for."""

    position: Position
    moves: int
    """How far away it is."""
    disk: int | None
    """The disk that can go then. None means that this is the goal."""
    peg: Peg = ""
    """Where that disk can go."""


def waypoints_after(step_cost: int, rest: Route, carried: int = 0) -> tuple[Waypoint, ...]:
    """Return the nearest waypoint that is at least two steps off, the farthest, and the goal.

    `rest` is the route that follows the next step, so a disk that moves at once is looked past. A player who
    can carry a tower of `carried` disks needs no waypoint within it.
    """
    milestones = [move for move in first_moves(rest) if move.disk > carried]
    chosen = set(milestones[:1])
    beyond_the_next_step = [move for move in milestones if move.number > 1]
    if beyond_the_next_step:
        chosen.add(min(beyond_the_next_step, key=_number))

    waypoints = []
    for move in sorted(chosen, key=_number):
        moves_before = move.number - 1
        position = rest.position_at(moves_before)
        waypoints.append(Waypoint(position, step_cost + moves_before, move.disk, move.target))
    goal = Waypoint(rest.position_at(rest.length), step_cost + rest.length, disk=None)
    return (*waypoints, goal)


def first_moves(route: Route) -> Iterator[DiskMove]:
    """Yield the biggest disk's first move, then that of the biggest that moves before it, and so on.

    The last of them is the route's very first move. If that disk soon moves again, that move comes too.
    """
    task = route.plan
    while task.length:
        parts = route.split(task)
        moves = [part for part in parts if isinstance(part, DiskMove)]
        if not isinstance(parts[0], Task):
            yield from moves[:2]
            return
        yield moves[0]
        task = parts[0]


def _number(move: DiskMove) -> int:
    return move.number
