"""The one fact behind the three-peg solver.

On a shortest route, the largest disk that has to move never returns to a peg. So it goes straight
to its target, or stops once on the third peg. Each time it moves, all smaller disks form a tower
on the peg that it does not touch.
"""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.puzzle import Move, Rules
from game.puzzle.position import Peg

THREE_PEGS = "ABC"


class Way(NamedTuple):
    """One way for a disk to change pegs."""

    before: Peg
    """Where the smaller disks stand when it sets off."""
    cost: int
    """The moves from then until it arrives, its own included."""
    after: Peg
    """Where the smaller disks stand when it arrives."""
    via: Peg | None


class Ways:
    """For one rule set: `of[disk][a, b]`, the ways from a to b with the straight one first,
    and `tower[disks][a, b]`, the fewest moves that take a whole tower there.
    """

    def __init__(self, rules: Rules, disks: int) -> None:
        pairs = [Move(*pair) for pair in permutations(THREE_PEGS, 2)]
        staying = {(peg, peg): 0 for peg in THREE_PEGS}
        self.of: list[dict[tuple[Peg, Peg], list[Way]]] = [{}]
        self.tower: list[dict[tuple[Peg, Peg], int]] = [staying | dict.fromkeys(pairs, 0)]
        for _ in range(disks):
            smaller = self.tower[-1]
            ways = {(a, b): _ways(rules, a, b, smaller[b, a]) for a, b in pairs}
            self.of.append(ways)
            self.tower.append(
                staying
                | {
                    (a, b): min(
                        smaller[a, way.before] + way.cost + smaller[way.after, b] for way in ways[a, b]
                    )
                    for a, b in pairs
                }
            )


@lru_cache(maxsize=8)
def ways_under(rules: Rules, disks: int) -> Ways:
    return Ways(rules, disks)


def third_peg(one: Peg, other: Peg) -> Peg:
    return THREE_PEGS.replace(one, "").replace(other, "")


def _ways(rules: Rules, source: Peg, target: Peg, smaller_back: int) -> list[Way]:
    spare = third_peg(source, target)
    ways = []
    if (source, target) in rules.moves:
        ways.append(Way(before=spare, cost=1, after=spare, via=None))
    if (source, spare) in rules.moves and (spare, target) in rules.moves:
        ways.append(Way(before=target, cost=1 + smaller_back + 1, after=source, via=spare))
    return ways
