"""A puzzle's trick, worked out from its shortest routes: something unexpected that all of them do."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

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
    """A move that looks wrong, and that every shortest route makes."""

    disk: int
    target: str | None
    """The peg that it goes to, although it could go nearer its place. None if it leaves its place."""

    def sentence(self) -> str:
        """Put it into words."""
        if self.target is None:
            return tr("Disk {disk} has to leave its place, and come back later.", disk=self.disk)
        return tr(
            "When disk {disk} could head for its place, send it to {peg}.", disk=self.disk, peg=self.target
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


def tricks_of(puzzle: Puzzle, distance: Distance) -> list[Trick]:
    """Return a puzzle's tricks, those of the biggest disk first. One with many shortest routes has none."""
    routes = list(islice(shortest_routes(puzzle.rules, puzzle.start, distance), MOST_ROUTES + 1))
    if len(routes) > MOST_ROUTES:
        return []
    on_every_route = set.intersection(*(set(_surprises(puzzle, route)) for route in routes))
    return sorted(on_every_route, key=lambda trick: (-trick.disk, trick.target or ""))


def hops_between(rules: Rules, source: str, target: str) -> int:
    """Return how many moves would take a disk from one peg to another, if it were the only disk."""
    reached = {source}
    hops = 0
    while target not in reached:
        reached |= {move.target for move in rules.moves if move.source in reached}
        hops += 1
    return hops


def _surprises(puzzle: Puzzle, route: Hops) -> Iterator[Trick]:
    """Yield each move that turns down a plain step forward. A detour that is forced surprises nobody."""
    for hop in route:
        if hop.disk == 1:  # which wanders in any puzzle
            continue
        if hop.disk in hop.before.in_place(puzzle.goal):
            yield Trick(hop.disk, None)
            continue
        forward = _steps_forward(puzzle, hop)
        if forward and hop.move not in forward:
            yield Trick(hop.disk, hop.move.target)


def _steps_forward(puzzle: Puzzle, hop: Hop) -> list[Move]:
    """Return the legal moves that would bring a hop's disk nearer its peg in the goal."""
    rules = puzzle.rules
    home = puzzle.goal.peg_of(hop.disk)
    hops_left = hops_between(rules, hop.move.source, home)
    own_moves = [move for move in successors_under(rules)(hop.before) if move.source == hop.move.source]
    return [move for move in own_moves if hops_between(rules, move.target, home) < hops_left]
