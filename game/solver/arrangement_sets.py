"""Sets of arrangements, each kept as one large integer, so that a move is made in all of them at once.

An arrangement says which peg each disk is on. Its number has one digit a disk, in the base of the number of
pegs, and disk 1 is the last digit. A set has bit n on if it holds arrangement n. So `&` is what two sets
share, and `|` is both together. Moving one disk between two pegs adds the same amount to every number,
which is a shift of the bits.
"""

from collections import defaultdict
from typing import NamedTuple

from game.puzzle import Move, Rules
from game.puzzle.pieces.limit import Limit
from game.puzzle.position import Peg

ArrangementSet = int


class Hop(NamedTuple):
    """One disk's move from one peg to another."""

    allowed_in: ArrangementSet
    adds: int
    """What the move adds to an arrangement's number. It is negative for a move to the left."""


def after_any(hops: list[Hop], arrangements: ArrangementSet) -> ArrangementSet:
    """Return every arrangement to which one of the hops leads from one of these."""
    reached = 0
    for allowed_in, adds in hops:
        if adds > 0:
            reached |= (arrangements & allowed_in) << adds
        else:
            reached |= (arrangements & allowed_in) >> -adds
    return reached


def without(arrangements: ArrangementSet, unwanted: ArrangementSet) -> ArrangementSet:
    """Return the arrangements of one set that are not in another."""
    return arrangements ^ (arrangements & unwanted)  # faster than `& ~`, which makes a negative number


class Arrangements:
    """Every arrangement of some disks, and the sets of them that the rules care about."""

    def __init__(self, rules: Rules, disks: int) -> None:
        self._pegs = rules.pegs
        self._disks = range(1, disks + 1)
        self._digits = str.maketrans(rules.pegs, "01234"[: len(rules.pegs)])
        self.count: int = len(rules.pegs) ** disks
        self._all = _first(self.count)
        self._on = {(disk, peg): self._with_disk_on(disk, peg) for disk in self._disks for peg in self._pegs}
        self.fitting = self._all
        """The arrangements that are within every limit."""
        for piece in rules.pieces:
            if isinstance(piece, Limit):
                self.fitting &= self._within(piece)

    def number(self, letters: str) -> int:
        """Return the number of the arrangement that a position's letters spell."""
        return int(letters.translate(self._digits), len(self._pegs))

    def only(self, letters: str) -> ArrangementSet:
        """Return the set that holds just one arrangement."""
        return 1 << self.number(letters)

    def with_empty(self, peg: Peg) -> ArrangementSet:
        """Return the arrangements that have no disk on a peg."""
        empty = self._all
        for disk in self._disks:
            empty = without(empty, self._on[disk, peg])
        return empty

    def hops(self, move: Move) -> list[Hop]:
        """Return a move as each disk makes it, where no smaller disk is on either of the two pegs."""
        pegs_along = self._pegs.index(move.target) - self._pegs.index(move.source)
        hops = []
        clear = self._all
        for disk in self._disks:
            on_source = self._on[disk, move.source]
            hops.append(Hop(allowed_in=clear & on_source, adds=pegs_along * self._place_value(disk)))
            clear = without(clear, on_source | self._on[disk, move.target])
        return hops

    def _within(self, limit: Limit) -> ArrangementSet:
        by_total = {0: self._all}  # of the shares of the disks so far
        for disk in self._disks:
            with_disk: dict[int, ArrangementSet] = defaultdict(int)
            for total, arrangements in by_total.items():
                for peg in self._pegs:
                    with_disk[total + limit.share(disk, peg)] |= arrangements & self._on[disk, peg]
            by_total = with_disk
        # No arrangement has two totals, so adding the sets joins them.
        return sum(arrangements for total, arrangements in by_total.items() if abs(total) <= limit.most)

    def _place_value(self, disk: int) -> int:
        place_value: int = len(self._pegs) ** (disk - 1)
        return place_value

    def _with_disk_on(self, disk: int, peg: Peg) -> ArrangementSet:
        """As the numbers count up, a disk's digit stays for a run of them, and comes round again."""
        run = self._place_value(disk)
        found = _first(run) << (run * self._pegs.index(peg))
        covered = run * len(self._pegs)
        while covered < self.count:
            found |= found << covered
            covered *= 2
        return found & self._all


def _first(count: int) -> ArrangementSet:
    """Return the set of the arrangements whose numbers are below `count`."""
    return (1 << count) - 1
