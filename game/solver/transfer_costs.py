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


class Transfer(NamedTuple):
    """One way for a disk to change pegs."""

    before: Peg
    """Where the smaller disks stand when it sets off."""
    cost: int
    """The moves from then until it arrives, its own included."""
    after: Peg
    """Where the smaller disks stand when it arrives."""
    via: Peg | None


class TransferCosts:
    """For one rule set: `disk[disk][a, b]`, the ways from a to b with the straight one first,
    and `tower[disks][a, b]`, the fewest moves that take a whole tower there.
    """

    def __init__(self, rules: Rules, disks: int) -> None:
        pairs = [Move(*pair) for pair in permutations(THREE_PEGS, 2)]
        staying = {(peg, peg): 0 for peg in THREE_PEGS}
        self.disk: list[dict[tuple[Peg, Peg], list[Transfer]]] = [{}]
        self.tower: list[dict[tuple[Peg, Peg], int]] = [staying | dict.fromkeys(pairs, 0)]
        for _ in range(disks):
            smaller = self.tower[-1]
            ways = {(a, b): _ways(rules, a, b, smaller[b, a]) for a, b in pairs}
            self.disk.append(ways)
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
def transfer_costs(rules: Rules, disks: int) -> TransferCosts:
    return TransferCosts(rules, disks)


def third_peg(one: Peg, other: Peg) -> Peg:
    return THREE_PEGS.replace(one, "").replace(other, "")


def _ways(rules: Rules, source: Peg, target: Peg, smaller_back: int) -> list[Transfer]:
    spare = third_peg(source, target)
    ways = []
    if (source, target) in rules.moves:
        ways.append(Transfer(before=spare, cost=1, after=spare, via=None))
    if (source, spare) in rules.moves and (spare, target) in rules.moves:
        ways.append(Transfer(before=target, cost=1 + smaller_back + 1, after=source, via=spare))
    return ways
