"""The solvers are measured against these programs, which do the same work in the ordinary way."""

from collections import deque
from itertools import combinations

PLAIN_RECURSION = """
def solve(disks, source, spare, target):
    if disks:
        solve(disks - 1, source, target, spare)
        print(source, "->", target)
        solve(disks - 1, spare, source, target)
solve(21, "A", "B", "C")
"""


def plain_search(disks: int) -> None:
    """Search every position on four pegs, breadth first.

    A position is a number, in which each disk has two bits for its peg, the smallest disk lowest.
    The loop calls no helpers, since a slower baseline would flatter the game.
    """
    distances = bytearray(4**disks)
    distances[0] = 1  # counted from 1, so that 0 can mean "not reached"
    queue = deque([0])
    every_disk = int("01" * disks, base=2)
    while queue:
        here = queue.popleft()
        low_bits = here & every_disk
        high_bits = (here >> 1) & every_disk
        disks_on = (
            every_disk & ~(low_bits | high_bits),
            low_bits & ~high_bits,
            high_bits & ~low_bits,
            low_bits & high_bits,
        )
        for peg, other_peg in combinations(range(4), 2):
            # Between two pegs only the smallest disk can move, and `x & -x` is the lowest bit of x.
            on_either = disks_on[peg] | disks_on[other_peg]
            smallest = on_either & -on_either
            # Flipping the bits in which the two pegs differ takes that disk from either to the other.
            there = here ^ (smallest * (peg ^ other_peg))
            if not distances[there]:
                distances[there] = distances[here] + 1
                queue.append(there)
