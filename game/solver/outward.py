"""Exact distances where every move can be undone, by a breadth-first search outward from the goal.

The search takes a whole set of arrangements one move further at a time: see `arrangement_sets`.

Magnets fit in by giving each peg a colour, and letting an empty peg change its colour for free. A move then
needs two pegs of different colours, and changes neither. So there is one set for each colouring of the pegs.
"""

from functools import cached_property
from itertools import combinations

from game.puzzle import Move, Position, Rules
from game.puzzle.pieces.magnets import Magnets, blue_pegs
from game.puzzle.pieces.scales import Scales
from game.puzzle.pieces.short_peg import ShortPeg
from game.solver.arrangement_sets import Arrangements, ArrangementSet, Hop, after_any, without
from game.solver.interface import ReportProgress

PIECES_HANDLED = (Magnets, ShortPeg, Scales)

Colouring = frozenset[str]
"""The pegs whose colour is not the first peg's. Swapping red and blue everywhere changes no distance."""
Positions = dict[Colouring, ArrangementSet]

_ALL_ALIKE: Colouring = frozenset()


def count_colourings(rules: Rules) -> int:
    """Return how many sets of arrangements a search under these rules keeps."""
    return len(_colourings(rules))


class OutwardDistances:
    """The distances to one goal, from every position that can reach it."""

    def __init__(self, rules: Rules, goal: Position, progress: ReportProgress) -> None:
        self._rules = rules
        self._has_magnets = Magnets() in rules.pieces
        self._arrangements = Arrangements(rules, goal.disks)
        self._colourings = _colourings(rules)
        self._hops = self._hops_by_colouring()
        self._recolourings = self._free_changes_of_colour()
        self._unseen = dict.fromkeys(self._colourings, self._arrangements.fitting)
        self._distances = {
            colouring: _DistanceTable(self._arrangements.count) for colouring in self._colourings
        }
        self._search(goal, progress)

    def distance(self, position: Position) -> int | None:
        """Return the fewest moves from a position to the goal, or None if there is no way."""
        colouring = _ALL_ALIKE
        if self._has_magnets:
            colouring = self._colouring_of(frozenset(blue_pegs(position)))
        return self._distances[colouring].look_up(self._arrangements.number(position.letters))

    def _search(self, goal: Position, progress: ReportProgress) -> None:
        total = self._arrangements.fitting.bit_count() * len(self._colourings)
        seen = 0
        distance = 0
        # The goal is reached with any faces up.
        frontier = dict.fromkeys(self._colourings, self._arrangements.only(goal.letters))
        while any(frontier.values()):
            for colouring, arrangements in frontier.items():
                self._distances[colouring].record(arrangements, distance)
                self._unseen[colouring] = without(self._unseen[colouring], arrangements)
                seen += arrangements.bit_count()
            progress(seen / total)
            frontier = self._one_move_beyond(frontier)
            distance += 1

    def _one_move_beyond(self, frontier: Positions) -> Positions:
        """Return the positions, not yet seen, that are one move from these."""
        reached = {}
        for colouring, arrangements in frontier.items():
            reached[colouring] = after_any(self._hops[colouring], arrangements) & self._unseen[colouring]
        for before, after, peg_is_empty in self._recolourings:
            reached[after] |= reached[before] & peg_is_empty
        return reached

    def _hops_by_colouring(self) -> dict[Colouring, list[Hop]]:
        hops: dict[Colouring, list[Hop]] = {colouring: [] for colouring in self._colourings}
        for move in self._rules.moves:
            hops_of_move = self._arrangements.hops(move)
            for colouring in self._colourings:
                if not self._repels(colouring, move):
                    hops[colouring] += hops_of_move
        return hops

    def _repels(self, colouring: Colouring, move: Move) -> bool:
        same_colour = (move.source in colouring) == (move.target in colouring)
        return self._has_magnets and same_colour

    def _free_changes_of_colour(self) -> list[tuple[Colouring, Colouring, ArrangementSet]]:
        """Return each change of one peg's colour, with the arrangements in which that peg is empty.

        They are listed peg by peg, so that one pass also changes several empty pegs together.
        """
        if not self._has_magnets:
            return []
        changes = []
        for peg in self._rules.pegs:
            peg_is_empty = self._arrangements.with_empty(peg)
            for before in self._colourings:
                after = self._colouring_of(before.symmetric_difference(peg))
                changes.append((before, after, peg_is_empty))
        return changes

    def _colouring_of(self, pegs_of_one_colour: frozenset[str]) -> Colouring:
        pegs = self._rules.pegs
        if pegs[0] in pegs_of_one_colour:
            return frozenset(pegs) - pegs_of_one_colour
        return pegs_of_one_colour


def _colourings(rules: Rules) -> list[Colouring]:
    if Magnets() not in rules.pieces:
        return [_ALL_ALIKE]
    other_pegs = rules.pegs[1:]
    colourings: list[Colouring] = []
    for count in range(len(rules.pegs)):
        colourings.extend(frozenset(pegs) for pegs in combinations(other_pegs, count))
    return colourings


class _DistanceTable:
    """A distance for each arrangement, kept in binary so that a whole set is recorded at once.

    For each power of two, it keeps the set of the arrangements whose distance has that binary digit.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._recorded: ArrangementSet = 0
        self._with_digit: dict[int, ArrangementSet] = {}

    def record(self, arrangements: ArrangementSet, distance: int) -> None:
        self._recorded |= arrangements
        for place in range(distance.bit_length()):
            power = 2**place
            if distance & power:
                self._with_digit[power] = self._with_digit.get(power, 0) | arrangements

    def look_up(self, number: int) -> int | None:
        byte, bit = divmod(number, 8)
        if not self._as_bytes[0][byte] >> bit & 1:
            return None
        return sum(power for power, members in self._as_bytes.items() if members[byte] >> bit & 1)

    @cached_property
    def _as_bytes(self) -> dict[int, bytes]:
        """The finished sets, by their powers, with all that is recorded under 0.

        One bit of a large integer takes as long to read as all of them, and one of some bytes does not.
        """
        sets = {0: self._recorded, **self._with_digit}
        return {power: members.to_bytes(self._count // 8 + 1, "little") for power, members in sets.items()}
