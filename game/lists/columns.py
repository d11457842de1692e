"""In the lines of one shape, two columns are the source and the target, and a third may be the disk."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from statistics import mode
from typing import NamedTuple

from game.lists import wording
from game.lists.tidy import LARGE_NUMBER
from game.lists.tokens import Row, wording_around
from game.puzzle.position import PEGS

_ROWS_WEIGHED = 200
_MOST_CANDIDATES = 4
_MOSTLY = 0.7
_FEW_ROWS = 5
_LOOK_BACK = 40

Column = Sequence[str]


class Columns(NamedTuple):
    """This says which columns of a shape hold what, counting from 0."""

    source: int
    target: int
    disk: int | None = None
    disk_is_certain: bool = False

    def swapped(self) -> "Columns":
        """Return the same columns with the source and the target exchanged."""
        return self._replace(source=self.target, target=self.source)

    def shifted(self, by: int) -> "Columns":
        """Return the same columns in a line that has some more before them."""
        moved = self._replace(source=self.source + by, target=self.target + by)
        if self.disk is None:
            return moved
        return moved._replace(disk=self.disk + by)


def possible_columns(rows: Sequence[Row], *, numbered: bool) -> list[Columns]:
    """Return each way to read some rows of one shape as moves, the likeliest first."""
    shape = rows[0].shape
    if wording.is_listing(shape) or wording.BACKWARD_ARROW.search(shape):
        return []
    columns = columns_of(rows)
    texts = wording_around(shape)
    leads = [text[-_LOOK_BACK:] for text in texts]
    numbers = [place for place, column in enumerate(columns) if column[0].isdecimal()]
    called_disks = [place for place in numbers if _is_called_a_disk(leads[place], texts[place + 1])]
    if numbered:
        places = [place for place in numbers if place not in called_disks and _is_small(columns[place])]
    else:
        places = [place for place in range(len(columns)) if place not in numbers]

    choices = []
    for source, target in _peg_pairs(places, columns, leads):
        if called_disks:
            choice = Columns(source, target, called_disks[0], disk_is_certain=True)
        else:
            spare = [place for place in numbers if place not in (source, target)]
            spare = [place for place in spare if not wording.BEFORE_A_SPARE.search(leads[place])]
            choice = Columns(source, target, _disk_column(spare, columns))
        if wording.puts_target_first(shape):
            choice = choice.swapped()
        choices.append(choice)
    return choices


def columns_of(rows: Sequence[Row]) -> list[Column]:
    """Return the values in each column of the first rows."""
    return list(zip(*(row.values for row in rows[:_ROWS_WEIGHED]), strict=True))


def _is_called_a_disk(before: str, after: str) -> bool:
    return bool(wording.BEFORE_A_DISK.search(before) or wording.AFTER_A_DISK.match(after))


def _peg_pairs(places: list[int], columns: list[Column], leads: list[str]) -> list[tuple[int, int]]:
    """Return the pairs of columns that could be the pegs, each in the order of the line."""
    sources = [place for place in places if wording.BEFORE_A_SOURCE.search(leads[place])]
    targets = [place for place in places if wording.BEFORE_A_TARGET.search(leads[place])]
    if len(sources) == len(targets) == 1 and sources != targets:
        first, second = sorted(sources + targets)
        return [(first, second)]

    for is_unlikely in (_is_a_counter, _is_constant, alternates_like_disks):
        others = [place for place in places if not is_unlikely(columns[place])]
        if len(others) >= 2:
            places = others
    pairs = list(combinations(places[:_MOST_CANDIDATES], 2))
    if pairs and columns[places[0]][0].isdecimal():
        pairs.reverse()  # counts and disks tend to come before the pegs
    by_arrow = [(source, target) for source, target in pairs if wording.ARROW.search(leads[target])]
    return sorted(pairs, key=lambda pair: pair not in by_arrow)


def _disk_column(spare: list[int], columns: list[Column]) -> int | None:
    """Return the column that looks most like disks, among numbers that no word explains."""
    candidates = [place for place in reversed(spare) if _could_be_disks(columns[place])]
    return max(candidates, key=lambda place: alternates_like_disks(columns[place]), default=None)


def _could_be_disks(column: Column) -> bool:
    if len(column) == 1 or tuple(column) == ("2", "1"):  # too short to be told from a countdown
        return True
    if len(set(column)) == 1 or _is_a_counter(column):
        return False
    is_a_clock = len(column) > _FEW_ROWS and list(column) == sorted(column, key=int)
    return not is_a_clock


def alternates_like_disks(column: Column) -> bool:
    """Tell whether every other value is the same, as the smallest disk makes it, and the rest are not."""
    if len(column) < _FEW_ROWS or not column[0].isdecimal():
        return False
    even = column[::2]
    odd = column[1::2]
    return _has_its_own_value(even, odd) or _has_its_own_value(odd, even)


def _has_its_own_value(these: Column, others: Column) -> bool:
    commonest = mode(these)
    return _mostly(each == commonest for each in these) and _mostly(each != commonest for each in others)


def _is_small(column: Column) -> bool:
    return _mostly(int(value) <= len(PEGS) for value in column)


def _is_constant(column: Column) -> bool:
    return len(column) > _FEW_ROWS and len(set(column)) == 1


def _is_a_counter(column: Column) -> bool:
    """Tell whether a column numbers the lines, up or down."""
    if len(column) < 2 or not column[0].isdecimal():
        return False
    if str(LARGE_NUMBER) in column:
        return True
    steps = [int(after) - int(before) for before, after in pairwise(column)]
    return _mostly(step == 1 for step in steps) or _mostly(step == -1 for step in steps)


def _mostly(facts: Iterable[bool]) -> bool:
    known = list(facts)
    return sum(known) > _MOSTLY * len(known)
