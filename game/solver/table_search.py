"""Filling a table of distances, by breadth-first search in numpy. `tables` says how positions are numbered.

Every move can be undone here, so a search outward from the goal finds distances to it.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int32]

_UNSEEN = 255
_NO_DISK = 2**30
"""The top of an empty peg: a place value larger than that of any disk."""
_BATCH = 2**15  # small enough for the processor's cache, and for a prompt answer to a cancel


class Search:
    """A search over the positions of some disks, a whole batch of positions at a time.

    If `mirrored`, swapping pegs 1 and 2 keeps every distance, so only one of each such pair is followed.
    """

    def __init__(self, base: int, disks: int, mirrored: bool) -> None:
        self._bytes = bytearray(base**disks)
        self._table = np.frombuffer(self._bytes, np.uint8)
        self._table.fill(_UNSEEN)
        self._base = base
        self._mirrored = mirrored
        # Looking up each half of a number is much faster than taking it apart digit by digit.
        low_disks = disks // 2
        self._low_arrangements = base**low_disks
        self._low = _describe_half(base, places=range(low_disks))
        self._high = _describe_half(base, places=range(low_disks, disks))

    def run(self, seeds: dict[int, list[int]], report_seen: Callable[[int], None]) -> bytearray:
        """Fill the table and return it.

        `seeds` gives, for a distance, the positions that enter the search at it. `report_seen` is told
        about how many positions are done.
        """
        positions_for_each_followed = 2 if self._mirrored else 1
        frontier: Numbers = np.empty(0, np.int32)
        distance = min(seeds)
        seen = 0
        while frontier.size or distance <= max(seeds):
            entering = np.array(seeds.get(distance, []), np.int32)
            found = [self._mark_unseen(entering, distance)]
            for start in range(0, frontier.size, _BATCH):
                batch = frontier[start : start + _BATCH]
                for reached in self._neighbours(batch):
                    found.append(self._mark_unseen(reached, distance))
                seen += batch.size * positions_for_each_followed
                report_seen(seen)
            frontier = np.concatenate(found)
            distance += 1
        return self._bytes

    def _neighbours(self, numbers: Numbers) -> Iterator[Numbers]:
        """Yield, for each pair of pegs, where the one legal move between them takes each position.

        The smaller top disk crosses over, which changes its digit by the gap between the pegs.
        """
        high, low = self._halves(numbers)
        tops = np.minimum(self._low.tops.take(low, axis=1), self._high.tops.take(high, axis=1))
        for left, right in combinations(range(self._base), 2):
            place_value = np.minimum(tops[left], tops[right])
            direction = np.sign(tops[right] - tops[left])  # 1 is rightward, and 0 means both are empty
            yield numbers + direction * place_value * (right - left)

    def _mark_unseen(self, numbers: Numbers, distance: int) -> Numbers:
        """Give this distance to the positions that have none yet, and return those."""
        unseen: Numbers = numbers.compress(self._table.take(numbers) == _UNSEEN)
        self._table[unseen] = distance
        if self._mirrored:
            high, low = self._halves(unseen)
            mirror_images = self._low.mirror.take(low) + self._high.mirror.take(high)
            self._table[mirror_images] = distance
        return unseen

    def _halves(self, numbers: Numbers) -> tuple[Numbers, Numbers]:
        """Return the arrangements of the larger disks, and those of the smaller ones."""
        high = numbers // self._low_arrangements
        low = numbers - high * self._low_arrangements
        return high, low


class _Half(NamedTuple):
    """What a search needs to know of each arrangement of half of the disks."""

    tops: Numbers
    """By peg and arrangement, the place value of the smallest of these disks on that peg."""
    mirror: Numbers
    """By arrangement, what these disks add to a position's number once pegs 1 and 2 are swapped."""


def _describe_half(base: int, places: range) -> _Half:
    """Describe every arrangement of the disks whose digits are at these places."""
    arrangements = np.arange(base ** len(places), dtype=np.int32)
    tops = np.full((base, arrangements.size), _NO_DISK, np.int32)
    mirror = np.zeros_like(arrangements)
    mirrored_peg = np.array([0, 2, 1, *range(3, base)], np.int32)
    for place in reversed(places):  # largest first, so that a smaller disk takes over as its peg's top
        place_in_half = place - places.start
        pegs = (arrangements // base**place_in_half) % base
        tops[pegs, arrangements] = base**place
        mirror += mirrored_peg[pegs] * base**place
    return _Half(tops, mirror)
