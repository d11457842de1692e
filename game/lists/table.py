"""A table holds every entry of a list as a row, and groups the rows by their shape."""

from collections import Counter, defaultdict
from itertools import chain

from game.lists.columns import Columns, possible_columns
from game.lists.entries import Entries
from game.lists.family import Family
from game.lists.tokens import Row
from game.lists.wording import QUESTION

_SAMPLE = 2000


class Table:
    """The table splits each different text of a list with its family's vocabulary."""

    def __init__(self, entries: Entries, family: Family) -> None:
        self.entries = entries
        self.family = family
        self.rows = [family.vocabulary.row_of(text) for text in entries.texts]
        """The row of each different text."""
        self.counts: Counter[str] = Counter()
        """How many entries have each shape."""
        self.indexes: defaultdict[str, list[int]] = defaultdict(list)
        """The texts of each shape."""
        for index, count in Counter(entries.order).items():
            shape = self.rows[index].shape
            self.counts[shape] += count
            self.indexes[shape].append(index)

        self.samples: defaultdict[str, list[Row]] = defaultdict(list)
        """For each shape, its rows early in the list, in order, and then any that come only later."""
        early = entries.order[:_SAMPLE]
        for index in chain(early, range(max(early) + 1, len(self.rows))):
            self.samples[self.rows[index].shape].append(self.rows[index])
        self._add_prompted_move_to_sample()

    def _add_prompted_move_to_sample(self) -> None:
        """Count a first move that shares its line with a question, which matters in a short list."""
        shape = self.family.shape
        first = self.first_of(shape)
        if first == 0:
            return
        previous = self.rows[first - 1]
        if previous.shape.endswith(shape) and QUESTION.search(previous.shape.removesuffix(shape)):
            width = len(self.rows[first].values)
            self.samples[shape].insert(0, Row(shape, previous.values[-width:]))

    def first_of(self, shape: str) -> int:
        """Return the index of the first text that has a shape."""
        return self.indexes[shape][0]

    def choices(self, shape: str) -> list[Columns]:
        """Return each way to read a shape as moves, the likeliest first."""
        return possible_columns(self.samples[shape], numbered=self.family.numbered)

    def shapes_among_family(self) -> set[str]:
        """Return the shapes that stand somewhere between the family's first line and its last."""
        members = set(self.indexes[self.family.shape])
        order = self.entries.order
        first = order.index(self.first_of(self.family.shape))
        last = next(place for place in reversed(range(len(order))) if order[place] in members)
        return {self.rows[index].shape for index in set(order[first:last])}

    def comes_first(self, shape: str) -> bool:
        """Tell whether a shape appears before the family does."""
        return self.first_of(shape) < self.first_of(self.family.shape)
