"""A program prints its moves in one shape: they are the family of lines that differ only in their columns."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.lists import wording
from game.lists.columns import Columns, possible_columns
from game.lists.own_names import find_own_names
from game.lists.peg_names import given_words, sides_and_roles
from game.lists.tokens import LETTERS, NUMBERS, TokenRow, Vocabulary

_SAMPLE = 2000


class _Likeness(NamedTuple):
    """This says how much some lines look like a program's moves. An earlier field outweighs a later one."""

    not_about_a_tower: bool
    signposted: bool
    varied: bool
    lines: int


class Family(NamedTuple):
    """A family is the lines of one shape, when split with one vocabulary."""

    vocabulary: Vocabulary
    shape: str
    choices: list[Columns]
    likeness: _Likeness

    @property
    def numbered(self) -> bool:
        """Whether the pegs are called by numbers."""
        return self.vocabulary is NUMBERS

    def columns_of(self, rows: Sequence[TokenRow]) -> Columns | None:
        """Return the likeliest columns of any shape, or None if it does not name two pegs."""
        return next(iter(possible_columns(rows, numbered=self.numbered)), None)


def find_family(texts: Sequence[str], given_names: Sequence[str]) -> Family | None:
    """Return the family that looks most like moves, if any could be. No move is played to find it."""
    texts = texts[:_SAMPLE]
    best = None
    for vocabulary in vocabularies(texts, given_names):
        if vocabulary is NUMBERS and best and (best.likeness.varied or best.vocabulary is LETTERS):
            # Lines that name their pegs often count moves and disks too.
            texts = [text for text in texts if len(best.vocabulary.row_of(text).names) < 2]
        for rows in rows_by_shape(texts, vocabulary).values():
            family = _family_of(rows, vocabulary)
            if family and (best is None or family.likeness > best.likeness):
                best = family
    return best


def vocabularies(texts: Sequence[str], given_names: Sequence[str]) -> list[Vocabulary]:
    """Return the ways in which a list may name its pegs. Between equals, the earlier is the likelier."""
    if given_names:
        return [given_words(given_names)]
    own_names = Vocabulary({name: name for name in find_own_names(texts)}, any_case=False)
    return [LETTERS, own_names, sides_and_roles(), NUMBERS]


def rows_by_shape(texts: Sequence[str], vocabulary: Vocabulary) -> dict[str, list[TokenRow]]:
    """Split some entries, and group them."""
    rows = {text: vocabulary.row_of(text) for text in set(texts)}
    by_shape: defaultdict[str, list[TokenRow]] = defaultdict(list)
    for text in texts:
        by_shape[rows[text].shape].append(rows[text])
    return by_shape


def _family_of(rows: list[TokenRow], vocabulary: Vocabulary) -> Family | None:
    shape = rows[0].shape
    choices = possible_columns(rows, numbered=vocabulary is NUMBERS)
    if not choices:
        return None
    moves = {(row.values[choices[0].source], row.values[choices[0].target]) for row in rows}
    likeness = _Likeness(
        varied=len(moves) > 1,
        not_about_a_tower=not wording.is_about_a_tower(shape),
        signposted=wording.is_signposted(shape) and len(rows) > 1,
        lines=len(rows),
    )
    return Family(vocabulary, shape, choices, likeness)
