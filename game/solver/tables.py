"""Exact distances on four and five pegs, by breadth-first search in numpy.

A position is a number with one digit a disk, in the base of the number of pegs. A table holds one
byte for each. All moves are allowed here, so a search outward from the goal finds distances to it.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from game.puzzle import Position

Numbers = NDArray[np.int32]
Table = NDArray[np.uint8]

_UNSEEN = 255
_NO_DISK = 2**30
_BATCH = 1 << 15  # small enough for the processor's cache, and for a prompt answer to a cancel


class PatternDistances:
    """Distances to any goal, from one table of every position."""

    def __init__(self, pegs: str, goal: Position, progress: Callable[[float], None]) -> None:
        self._base = len(pegs)
        self._digits = _digits_of(pegs)
        search = _Search(self._base, goal.disks, mirrored=False)
        seeds = {0: [self._number(goal)]}
        self._table = search.run(seeds, lambda seen: progress(seen / self._base**goal.disks))

    def distance(self, position: Position) -> int:
        return int(self._table[self._number(position)])

    def _number(self, position: Position) -> int:
        return int(position.letters.translate(self._digits), self._base)


class TowerDistances:
    """Distances to a tower, in a third of the memory.

    The largest disk that is not home moves exactly once, and the pegs other than home are alike.
    So one table for each disk is enough: that disk on the first peg, and the smaller ones anywhere.
    """

    def __init__(self, pegs: str, goal: Position, progress: Callable[[float], None]) -> None:
        self._base = base = len(pegs)
        self._home = goal.peg_of(1)
        others = pegs.replace(self._home, "")
        self._digits = {peg: _digits_of(peg + others.replace(peg, "") + self._home) for peg in others}
        self._tables: list[Table] = []
        total = sum(base**smaller for smaller in range(goal.disks))
        for smaller in range(goal.disks):
            # The disk goes home in one move when all smaller ones stand on the spare pegs.
            seeds: dict[int, list[int]] = {}
            for spread in map("".join, product(others[1:], repeat=smaller)):
                number = int("0" + spread.translate(self._digits[others[0]]), base)
                seeds.setdefault(1 + self._look_up(spread), []).append(number)
            search = _Search(base, smaller, mirrored=True)
            self._tables.append(search.run(seeds, lambda seen: progress(min(1, self._built(seen) / total))))

    def distance(self, position: Position) -> int:
        return self._look_up(position.letters)

    def _look_up(self, letters: str) -> int:
        away = letters.lstrip(self._home)
        if not away:
            return 0
        return int(self._tables[len(away) - 1][int(away.translate(self._digits[away[0]]), self._base)])

    def _built(self, seen: int) -> int:
        return seen + sum(table.size for table in self._tables)


def _digits_of(pegs: str) -> dict[int, int]:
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
        self._split = base ** (disks // 2)
        self._low_tops, self._low_mirror = _describe_half(base, range(disks // 2))
        self._high_tops, self._high_mirror = _describe_half(base, range(disks // 2, disks))

    def run(self, seeds: dict[int, list[int]], report_seen: Callable[[int], None]) -> Table:
        """Fill the table, given the positions that enter the search at each distance."""
        frontier: Numbers = np.empty(0, np.int32)
        distance, seen = min(seeds), 0
        while frontier.size or distance <= max(seeds):
            found = [self._mark(np.array(seeds.get(distance, []), np.int32), distance)]
            for start in range(0, frontier.size, _BATCH):
                batch = frontier[start : start + _BATCH]
                found.extend(self._mark(reached, distance) for reached in self._neighbours(batch))
                seen += batch.size * (2 if self._mirrored else 1)
                report_seen(seen)
            frontier = np.concatenate(found)
            distance += 1
        return self._table

    def _neighbours(self, numbers: Numbers) -> Iterator[Numbers]:
        """Between two pegs there is one legal move: the smaller top disk crosses over."""
        high, low = self._halves(numbers)
        tops = np.minimum(self._low_tops.take(low, axis=1), self._high_tops.take(high, axis=1))
        for a, b in combinations(range(self._base), 2):
            yield numbers + np.sign(tops[b] - tops[a]) * np.minimum(tops[a], tops[b]) * (b - a)

    def _mark(self, numbers: Numbers, distance: int) -> Numbers:
        new: Numbers = numbers.compress(self._table.take(numbers) == _UNSEEN)
        self._table[new] = distance
        if self._mirrored:
            high, low = self._halves(new)
            self._table[self._low_mirror.take(low) + self._high_mirror.take(high)] = distance
        return new

    def _halves(self, numbers: Numbers) -> tuple[Numbers, Numbers]:
        high = numbers // self._split
        return high, numbers - high * self._split


def _describe_half(base: int, places: range) -> tuple[Numbers, Numbers]:
    """For each arrangement of some disks: the place value of each peg's top disk, and the mirror image."""
    numbers = np.arange(base ** len(places), dtype=np.int32)
    tops = np.full((base, numbers.size), _NO_DISK, np.int32)
    mirror = np.zeros_like(numbers)
    swap = np.array([0, 2, 1, *range(3, base)], np.int32)
    for place in reversed(places):
        digits = numbers // base ** (place - places.start) % base
        tops[digits, numbers] = base**place
        mirror += swap[digits] * base**place
    return tops, mirror
