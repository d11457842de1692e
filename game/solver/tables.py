"""Exact distances on four and five pegs, by breadth-first search in numpy.

A position is a number with one digit a disk, in the base of the number of pegs: on four pegs, BAD is 103 in
base 4. Disk 1 is the last digit, so a smaller disk has a smaller place value. A table holds one byte of
distance for each number. Every move can be undone here, so a search outward from the goal finds distances
to it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.puzzle import Position
from game.solver.interface import ReportProgress

Numbers = NDArray[np.int32]
Table = NDArray[np.uint8]
Seeds = dict[int, list[int]]
"""For a distance, the positions that enter a search at it."""

_UNSEEN = 255
_NO_DISK = 2**30
"""The top of an empty peg: a place value larger than that of any disk."""
_BATCH = 2**15  # small enough for the processor's cache, and for a prompt answer to a cancel


class PatternDistances:
    """The distances to any goal, from one table of every position."""

    def __init__(self, pegs: str, goal: Position, progress: ReportProgress) -> None:
        self._base = len(pegs)
        self._digits = _digits_of(pegs)
        total = self._base**goal.disks
        search = _Search(self._base, goal.disks, mirrored=False)
        seeds = {0: [self._number(goal)]}
        self._table = search.run(seeds, report_seen=lambda seen: progress(seen / total))

    def distance(self, position: Position) -> int:
        """Return the fewest moves from a position to the goal."""
        return int(self._table[self._number(position)])

    def _number(self, position: Position) -> int:
        return int(position.letters.translate(self._digits), self._base)


class TowerDistances:
    """The distances to a tower, in a third of the memory.

    The largest disk that is not home moves exactly once, and the pegs other than home are alike.
    So one table for each disk is enough: that disk on peg 0, and the smaller ones anywhere. To look a
    position up, the pegs are renumbered so that this disk's peg is 0, and home is the last.
    """

    def __init__(self, pegs: str, goal: Position, progress: ReportProgress) -> None:
        self._base = len(pegs)
        self._home = goal.peg_of(1)
        self._other_pegs = pegs.replace(self._home, "")
        self._digits_from = {}
        for peg in self._other_pegs:
            spares = self._other_pegs.replace(peg, "")
            self._digits_from[peg] = _digits_of(peg + spares + self._home)

        self._tables: list[Table] = []  # by the number of smaller disks
        total = sum(self._base**smaller_disks for smaller_disks in range(goal.disks))

        def report_seen(seen: int) -> None:
            finished = sum(table.size for table in self._tables)
            progress(min(1, (finished + seen) / total))

        for smaller_disks in range(goal.disks):
            search = _Search(self._base, smaller_disks, mirrored=True)
            self._tables.append(search.run(self._seeds(smaller_disks), report_seen))

    def distance(self, position: Position) -> int:
        """Return the fewest moves from a position to the goal."""
        return self._look_up(position.letters)

    def _seeds(self, smaller_disks: int) -> Seeds:
        """Return the positions from which a disk can go home at once: all smaller ones are on spare pegs.

        After that move only the smaller disks are left, and the earlier tables have their distance.
        """
        source = self._other_pegs[0]
        spares = self._other_pegs.replace(source, "")
        seeds: Seeds = defaultdict(list)
        for pegs in product(spares, repeat=smaller_disks):
            smaller = "".join(pegs)
            distance = 1 + self._look_up(smaller)
            seeds[distance].append(self._number(source + smaller))
        return seeds

    def _look_up(self, letters: str) -> int:
        unfinished = letters.lstrip(self._home)  # the largest disks that are home never move again
        if not unfinished:
            return 0
        table = self._tables[len(unfinished) - 1]
        return int(table[self._number(unfinished)])

    def _number(self, letters: str) -> int:
        """Return the place of some disks in the table of the largest, whose own digit is always 0."""
        peg_of_largest = letters[0]
        return int(letters.translate(self._digits_from[peg_of_largest]), self._base)


def _digits_of(pegs: str) -> dict[int, int]:
    """Return a table for `str.translate` that numbers the pegs from 0, in this order."""
    return str.maketrans(pegs, "01234"[: len(pegs)])


class _Search:
    """A search over the positions of some disks, a whole batch of positions at a time.

    If `mirrored`, swapping pegs 1 and 2 keeps every distance, so only one of each such pair is followed.
    """

    def __init__(self, base: int, disks: int, mirrored: bool) -> None:
        self._table: Table = np.full(base**disks, _UNSEEN, np.uint8)
        self._base = base
        self._mirrored = mirrored
        # Looking up each half of a number is much faster than taking it apart digit by digit.
        low_disks = disks // 2
        self._low_arrangements = base**low_disks
        self._low = _describe_half(base, places=range(low_disks))
        self._high = _describe_half(base, places=range(low_disks, disks))

    def run(self, seeds: Seeds, report_seen: Callable[[int], None]) -> Table:
        """Fill the table and return it. `report_seen` is told about how many positions are done."""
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
        return self._table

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
