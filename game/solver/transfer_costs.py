"""The one fact behind the three-peg solver, and the costs that follow from it.

On a shortest route, the largest disk that has to move never returns to a peg. So it goes straight
to its target, or stops once on the third peg. Each time it moves, all smaller disks form a tower
on the peg that it does not touch.
"""

from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from game.puzzle import Rules
from game.puzzle.position import Peg

THREE_PEGS = "ABC"


class Transfer(NamedTuple):
    """A transfer is one way for a disk to change pegs: straight, or by a detour."""

    before: Peg
    """Where the smaller disks stand when it sets off."""
    cost: int
    """The moves from then until it arrives, its own included."""
    after: Peg
    """Where the smaller disks stand when it arrives."""
    via: Peg | None
    """The peg on which it stops, if it takes the detour."""


Ways = dict[tuple[Peg, Peg], list[Transfer]]
"""For a source and another peg, one disk's ways between them, with the straight one first."""
TowerCosts = dict[tuple[Peg, Peg], int]
"""For a source and a target, the fewest moves that take one tower between them."""


class TransferCosts:
    """What it costs to move each disk, and each tower, under one rule set.

    `disk[k]` has the ways of disk k, and `tower[k]` the costs of a tower of k. Each is worked out from
    `tower[k - 1]`, beginning with the tower of no disks, which costs nothing.

    >>> from game.puzzle import RULES
    >>> TransferCosts(RULES["adjacent"], disks=2).tower[2]["A", "C"]
    8
    """

    def __init__(self, rules: Rules, disks: int) -> None:
        free: TowerCosts = dict.fromkeys(product(THREE_PEGS, THREE_PEGS), 0)
        self.disk: list[Ways] = [{}]
        self.tower: list[TowerCosts] = [free]
        for _ in range(disks):
            smaller = self.tower[-1]
            ways: Ways = {}
            costs = dict(free)  # a tower that stays on its peg remains free
            for source, target in permutations(THREE_PEGS, 2):
                options = _ways(rules, source, target, smaller)
                ways[source, target] = options
                costs[source, target] = min(
                    smaller[source, way.before] + way.cost + smaller[way.after, target] for way in options
                )
            self.disk.append(ways)
            self.tower.append(costs)


@lru_cache(maxsize=8)
def transfer_costs(rules: Rules, disks: int) -> TransferCosts:
    """Return the costs for up to this many disks. They are shared, since they do not depend on the goal."""
    return TransferCosts(rules, disks)


def third_peg(one: Peg, other: Peg) -> Peg:
    """Return the peg, of A, B and C, that is neither of these two."""
    return THREE_PEGS.replace(one, "").replace(other, "")


def _ways(rules: Rules, source: Peg, target: Peg, smaller: TowerCosts) -> list[Transfer]:
    """Return the ways that the rules leave a disk, given the costs of the tower of all smaller ones."""
    spare = third_peg(source, target)
    ways = []
    if (source, target) in rules.moves:
        ways.append(Transfer(before=spare, cost=1, after=spare, via=None))
    if (source, spare) in rules.moves and (spare, target) in rules.moves:
        # The disk goes to the spare peg, the smaller ones leave its target, and it moves again.
        cost = 1 + smaller[target, source] + 1
        ways.append(Transfer(before=target, cost=cost, after=source, via=spare))
    return ways
