"""A puzzle's trick, worked out from its shortest routes: something unexpected that all of them do."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from game.play.traps import successors_under
from game.puzzle import Move, Position, Puzzle, Rules
from game.text import tr

MOST_ROUTES = 6
"""A puzzle with more shortest routes than this has no one trick."""


class Hop(NamedTuple):
    """One move of a route, with the disk that makes it and the position before it."""

    before: Position
    disk: int
    move: Move


Hops = tuple[Hop, ...]
Distance = Callable[[Position], int]


class Trick(NamedTuple):
    """What a disk does on every shortest route."""

    kind: Literal["leaves home", "stops", "waits"]
    disk: int
    detail: str | int = ""
    """The peg that it stops on, or the smaller disk that it waits for."""

    def sentence(self) -> str:
        """Put it into words."""
        if self.kind == "leaves home":
            return tr("Disk {disk} starts in its place, but has to step aside and come back.", disk=self.disk)
        if self.kind == "stops":
            return tr("Disk {disk} goes the long way round, by {peg}.", disk=self.disk, peg=self.detail)
        return tr(
            "Disk {small} settles in its place before disk {big} does.", small=self.detail, big=self.disk
        )


def shortest_routes(rules: Rules, start: Position, distance: Distance) -> Iterator[Hops]:
    """Yield every shortest way from a position to the goal."""
    moves_left = distance(start)
    if moves_left == 0:
        yield ()
        return
    for move, after in successors_under(rules)(start).items():
        if distance(after) < moves_left:
            hop = Hop(start, min(start.stack(move.source)), move)
            for rest in shortest_routes(rules, after, distance):
                yield (hop, *rest)


def trick_of(puzzle: Puzzle, distance: Distance) -> Trick | None:
    """Return the trick of the biggest disk that has one, if the puzzle has few routes and any trick."""
    routes = list(islice(shortest_routes(puzzle.rules, puzzle.start, distance), MOST_ROUTES + 1))
    if len(routes) > MOST_ROUTES:
        return None
    moved = set.intersection(*({hop.disk for hop in route} for route in routes))
    # A small disk wanders in any puzzle, so its detour is no trick.
    for disk in sorted(moved, reverse=True)[:2]:
        if disk in puzzle.start.in_place(puzzle.goal):
            return Trick("leaves home", disk)
        if stops := _stops_off_the_way(puzzle, routes, disk):
            return Trick("stops", disk, min(stops))
    return _waiting(routes, moved)


def hops_between(rules: Rules, source: str, target: str) -> int:
    """Return how many moves would take a disk from one peg to another, if it were the only disk."""
    reached = {source}
    hops = 0
    while target not in reached:
        reached |= {move.target for move in rules.moves if move.source in reached}
        hops += 1
    return hops


def _stops_off_the_way(puzzle: Puzzle, routes: list[Hops], disk: int) -> set[str]:
    """Return the pegs that a disk visits on every route, although no direct way home passes them."""
    rules = puzzle.rules
    source = puzzle.start.peg_of(disk)
    home = puzzle.goal.peg_of(disk)
    if source == home:  # it has to make room for a disk that belongs under it, which is no surprise
        return set()
    visited = set.intersection(*({hop.move.target for hop in route if hop.disk == disk} for route in routes))
    direct = hops_between(rules, source, home)
    return {
        peg for peg in visited if hops_between(rules, source, peg) + hops_between(rules, peg, home) > direct
    }


def _waiting(routes: list[Hops], moved: set[int]) -> Trick | None:
    """Find a smaller disk that on every route makes its last move before the biggest one does."""
    last_turns = [{hop.disk: turn for turn, hop in enumerate(route)} for route in routes]
    for small in sorted(moved, reverse=True):
        if all(turns[small] < turns[max(moved)] for turns in last_turns):
            return Trick("waits", max(moved), small)
    return None
