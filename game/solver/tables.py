"""Exact distances on four and five pegs, from tables. Filling one needs numpy, and reading it does not.

A position is a number with one digit a disk, in the base of the number of pegs: on four pegs, BAD is 103 in
base 4. Disk 1 is the last digit, so a smaller disk has a smaller place value. A table holds one byte of
distance for each number.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from itertools import product
from typing import TYPE_CHECKING

from game import lazy
from game.puzzle import Position
from game.solver.interface import ReportProgress

if TYPE_CHECKING:
    from game.solver.table_search import Search

Seeds = dict[int, list[int]]
"""For a distance, the positions that enter a search at it."""

_BYTES_TO_IMPORT_NUMPY = 100_000_000


class PatternDistances:
    """The distances to any goal, from one table of every position."""

    def __init__(self, pegs: str, goal: Position, progress: ReportProgress) -> None:
        self._base = len(pegs)
        self._digits = _digits_of(pegs)
        total = self._base**goal.disks
        search = _new_search(self._base, goal.disks, mirrored=False)
        seeds = {0: [self._number(goal)]}
        self._table = search.run(seeds, report_seen=lambda seen: progress(seen / total))

    def distance(self, position: Position) -> int:
        """Return the fewest moves from a position to the goal."""
        return self._table[self._number(position)]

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

        self._tables: list[bytearray] = []  # by the number of smaller disks
        total = sum(self._base**smaller_disks for smaller_disks in range(goal.disks))

        def report_seen(seen: int) -> None:
            finished = sum(len(table) for table in self._tables)
            progress(min(1, (finished + seen) / total))

        for smaller_disks in range(goal.disks):
            search = _new_search(self._base, smaller_disks, mirrored=True)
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
        return table[self._number(unfinished)]

    def _number(self, letters: str) -> int:
        """Return the place of some disks in the table of the largest, whose own digit is always 0."""
        peg_of_largest = letters[0]
        return int(letters.translate(self._digits_from[peg_of_largest]), self._base)


def _digits_of(pegs: str) -> dict[int, int]:
    """Return a table for `str.translate` that numbers the pegs from 0, in this order."""
    return str.maketrans(pegs, "01234"[: len(pegs)])


def _new_search(base: int, disks: int, mirrored: bool) -> Search:
    if "numpy" not in sys.modules:
        bytes(_BYTES_TO_IMPORT_NUMPY)  # raises MemoryError where the import would end the process
    search: Search = lazy.Search(base, disks, mirrored)
    return search
