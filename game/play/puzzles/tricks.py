"""A puzzle's trick, worked out from its shortest routes: something unexpected that all of them do."""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

from game.play.puzzles.traps import successors_under
from game.puzzle import Move, Position, Puzzle, Rules
from game.text import tr

MOST_ROUTES = 6
"""A puzzle with more shortest routes than this has no one trick."""


class RouteMove(NamedTuple):
    """One move of a route, with the disk that makes it and the position before it."""

    before: Position
    disk: int
    move: Move


RouteMoves = tuple[RouteMove, ...]
Distance = Callable[[Position], int]


class Kind(IntEnum):
    """The ways in which a move can look wrong, the most striking first."""

    LEAVES = auto()
    """A disk that starts in its place leaves it."""
    DETOUR = auto()
    """The biggest disk that moves stops on a peg that no direct way passes."""
    DECLINES = auto()
    """A disk could go nearer its place, and goes elsewhere."""


class Trick(NamedTuple):
    """A move that looks wrong, and that every shortest route makes."""

    kind: Kind
    disk: int
    peg: str = ""

    def sentence(self) -> str:
        """Put it into words."""
        if self.kind is Kind.LEAVES:
            return tr("Disk {disk} has to leave its place, and come back later.", disk=self.disk)
        if self.kind is Kind.DETOUR:
            return tr("Disk {disk} goes the long way round, by {peg}.", disk=self.disk, peg=self.peg)
        return tr(
            "When disk {disk} could head for its place, send it to {peg}.", disk=self.disk, peg=self.peg
        )


def shortest_routes(rules: Rules, start: Position, distance: Distance) -> Iterator[RouteMoves]:
    """Yield every shortest way from a position to the goal."""
    moves_left = distance(start)
    if moves_left == 0:
        yield ()
        return
    for move, after in successors_under(rules)(start).items():
        if distance(after) < moves_left:
            hop = RouteMove(start, min(start.stack(move.source)), move)
            for rest in shortest_routes(rules, after, distance):
                yield (hop, *rest)


def tricks_of(puzzle: Puzzle, distance: Distance) -> list[Trick]:
    """Return a puzzle's tricks, the most striking first. One with many shortest routes has none."""
    routes = list(islice(shortest_routes(puzzle.rules, puzzle.start, distance), MOST_ROUTES + 1))
    if len(routes) > MOST_ROUTES:
        return []
    on_every_route = set.intersection(*(set(_surprises(puzzle, route)) for route in routes))
    return sorted(on_every_route, key=lambda trick: (trick.kind, -trick.disk, trick.peg))


def hops_between(rules: Rules, source: str, target: str) -> int:
    """Return how many moves would take a disk from one peg to another, if it were the only disk."""
    reached = {source}
    hops = 0
    while target not in reached:
        reached |= {move.target for move in rules.moves if move.source in reached}
        hops += 1
    return hops


def _surprises(puzzle: Puzzle, route: RouteMoves) -> Iterator[Trick]:
    """Yield what looks wrong about each move of a route."""
    in_place = puzzle.start.in_place(puzzle.goal)
    biggest = max((hop.disk for hop in route), default=0)
    for hop in route:
        forward = _steps_forward(puzzle, hop)
        if hop.disk in in_place:
            yield Trick(Kind.LEAVES, hop.disk)
        elif hop.disk == biggest and _is_off_the_way(puzzle, hop):
            yield Trick(Kind.DETOUR, hop.disk, hop.move.target)
        if forward and hop.move not in forward and hop.disk > 1:  # the smallest wanders in any puzzle
            yield Trick(Kind.DECLINES, hop.disk, hop.move.target)


def _is_off_the_way(puzzle: Puzzle, hop: RouteMove) -> bool:
    rules = puzzle.rules
    source = puzzle.start.peg_of(hop.disk)
    stop = hop.move.target
    home = puzzle.goal.peg_of(hop.disk)
    return hops_between(rules, source, stop) + hops_between(rules, stop, home) > hops_between(
        rules, source, home
    )


def _steps_forward(puzzle: Puzzle, hop: RouteMove) -> list[Move]:
    """Return the legal moves that would bring a hop's disk nearer its peg in the goal."""
    rules = puzzle.rules
    home = puzzle.goal.peg_of(hop.disk)
    hops_left = hops_between(rules, hop.move.source, home)
    own_moves = [move for move in successors_under(rules)(hop.before) if move.source == hop.move.source]
    return [move for move in own_moves if hops_between(rules, move.target, home) < hops_left]
