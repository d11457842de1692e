"""In the lines of one shape, two columns are the source and the target, and a third may be the disk."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from statistics import mode
from typing import NamedTuple

from game.lists import wording
from game.lists.tidy import LARGE_NUMBER
from game.lists.tokens import TokenRow
from game.puzzle.position import PEGS

_ROWS_WEIGHED = 200
_MOST_CANDIDATES = 4
_MOSTLY = 0.7
_FEW_ROWS = 5

Numbers = Sequence[float]


class Columns(NamedTuple):
    """This says which columns of a shape hold what, counting from 0."""

    source: int
    target: int
    disk: int | None = None
    disk_is_certain: bool = False


def possible_columns(rows: Sequence[TokenRow], *, numbered: bool) -> list[Columns]:
    """Return each way to read some rows of one shape as moves, the likeliest first."""
    shape = rows[0].shape
    if wording.is_listing(shape):
        return []
    around = wording.surroundings(shape)
    numbers = _columns_of_numbers(rows)
    disks = [place for place in numbers if wording.NAMES_A_DISK.search(around[place])]
    if numbered:
        places = _numbers_that_may_be_pegs({place: numbers[place] for place in numbers if place not in disks})
    else:
        places = [place for place in range(len(around)) if place not in numbers]
    spares = [place for place, text in enumerate(around) if wording.BEFORE_A_SPARE.search(text)]
    places = [place for place in places if place not in spares]

    choices = []
    for source, target in _peg_pairs(places, around, numbers):
        if disks:
            choices.append(Columns(source, target, disks[0], disk_is_certain=True))
        else:
            others = {place: numbers[place] for place in numbers if place not in (source, target, *spares)}
            choices.append(Columns(source, target, _disk_column(others, around)))
    return choices


def _columns_of_numbers(rows: Sequence[TokenRow]) -> dict[int, Numbers]:
    columns: dict[int, list[float]] = {}
    for row in rows[:_ROWS_WEIGHED]:
        for place, value in enumerate(row.values):
            if not isinstance(value, str):
                columns.setdefault(place, []).append(value)
    return dict(columns)


def _numbers_that_may_be_pegs(numbers: dict[int, Numbers]) -> list[int]:
    return [
        place for place, column in numbers.items() if _mostly(each in range(len(PEGS) + 1) for each in column)
    ]


def _peg_pairs(places: list[int], around: list[str], numbers: dict[int, Numbers]) -> list[tuple[int, int]]:
    """Return each source and target that the wording allows. Where it is silent, the source comes first."""
    stated_source, stated_target = _stated_ends(places, around)
    if stated_source is not None and stated_target is not None:
        return [(stated_source, stated_target)]

    for is_unlikely in (_is_a_counter, _is_constant, _alternates_like_disks):
        unlikely = {place for place in numbers if is_unlikely(numbers[place])} - {
            stated_source,
            stated_target,
        }
        if len(set(places) - unlikely) >= 2:
            places = [place for place in places if place not in unlikely]
    pairs = list(combinations(places[:_MOST_CANDIDATES], 2))
    if pairs and places[0] in numbers:
        pairs.reverse()  # counts and disks tend to come before the pegs
    either_way = [*pairs, *((second, first) for first, second in pairs)]
    if stated_source is not None:
        return [pair for pair in either_way if pair[0] == stated_source]
    if stated_target is not None:
        return [pair for pair in either_way if pair[1] == stated_target]
    return pairs


def _stated_ends(places: list[int], around: list[str]) -> tuple[int | None, int | None]:
    """Return the columns that the wording calls the source and the target. It may name one, or neither."""

    def marked(sign: re.Pattern[str]) -> set[int]:
        return {place for place in places if sign.search(around[place])}

    for signpost in wording.SIGNPOSTS:
        sources = marked(signpost.source) - marked(signpost.target)
        targets = marked(signpost.target) - marked(signpost.source)
        if max(len(sources), len(targets)) == 1:
            return min(sources, default=None), min(targets, default=None)
    return None, None


def _disk_column(numbers: dict[int, Numbers], around: list[str]) -> int | None:
    """Return the column that looks most like disks, among numbers that no word explains."""
    candidates = [
        place
        for place in reversed(numbers)
        if _could_be_disks(numbers[place]) and not wording.IS_NO_DISK.search(around[place])
    ]
    return max(candidates, key=lambda place: _alternates_like_disks(numbers[place]), default=None)


def _could_be_disks(column: Numbers) -> bool:
    is_a_clock = len(column) > _FEW_ROWS and list(column) == sorted(column) and not _is_constant(column)
    is_a_counter = _is_a_counter(column) and max(column) > 2  # 1, 2 and 2, 1 may be either
    return all(each.is_integer() for each in column) and not is_a_clock and not is_a_counter


def _alternates_like_disks(column: Numbers) -> bool:
    """Tell whether every other value is the same, as the smallest disk makes it, and the rest are not."""
    if len(column) < _FEW_ROWS:
        return False
    smallest = mode(column[::2])
    return _mostly((each == smallest) == (place % 2 == 0) for place, each in enumerate(column))


def _is_constant(column: Numbers) -> bool:
    return len(column) > _FEW_ROWS and len(set(column)) == 1


def _is_a_counter(column: Numbers) -> bool:
    """Tell whether a column numbers the lines, up or down."""
    steps = [after - before for before, after in pairwise(column)]
    return (
        LARGE_NUMBER in column
        or _mostly(step == 1 for step in steps)
        or _mostly(step == -1 for step in steps)
    )


def _mostly(facts: Iterable[bool]) -> bool:
    known = list(facts)
    return sum(known) > _MOSTLY * len(known)
