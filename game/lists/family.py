"""A program prints its moves in one shape: they are the family of lines that differ only in their columns."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.lists import wording
from game.lists.columns import columns_of, possible_columns
from game.lists.entries import Entries
from game.lists.own_names import find_own_names
from game.lists.peg_names import common_words, given_words
from game.lists.tokens import LETTERS, NUMBER, NUMBERS, PEG, Row, Vocabulary, wording_around, words_of
from game.puzzle import Puzzle

_SAMPLE = 2000


class _Likeness(NamedTuple):
    """This says how much some lines look like a program's moves. An earlier field outweighs a later one."""

    varied: bool
    not_a_trace: bool
    signposted: bool
    lines: int
    not_a_title: bool
    brevity: int


class Family(NamedTuple):
    """A family is the lines of one shape, when split with one vocabulary."""

    vocabulary: Vocabulary
    shape: str
    likeness: _Likeness

    @property
    def numbered(self) -> bool:
        """Whether the pegs are called by numbers."""
        return self.vocabulary is NUMBERS


def find_family(entries: Entries, puzzle: Puzzle, given_names: Sequence[str]) -> Family | None:
    """Return the family that looks most like moves, if any could be. No move is played to find it."""
    texts = _sample(entries)
    if given_names:
        return _best_family(texts, given_words(given_names))

    lettered = _best_family(texts, LETTERS)
    if lettered and lettered.likeness.varied and lettered.likeness.lines == len(texts):
        return lettered
    named = [lettered, _best_family(texts, common_words(puzzle))]
    own_names = find_own_names(texts, len(puzzle.rules.pegs))
    if own_names:
        named.append(_best_family(texts, own_names))
    # Brevity is left out, so that between equals the better known names win.
    best = max(filter(None, named), key=lambda family: family.likeness._replace(brevity=0), default=None)
    if best and best.likeness.varied:
        return best

    # Numbers come last, since lines that name their pegs often count moves and disks too.
    unlettered = [text for text in texts if len(LETTERS.row_of(text).names) < 2]
    if best:
        unlettered = [text for text in unlettered if not _ends_in_two_names(best.vocabulary.row_of(text))]
    numbered = _best_family(unlettered, NUMBERS)
    return max(filter(None, [best, numbered]), key=lambda family: family.likeness, default=None)


def _ends_in_two_names(row: Row) -> bool:
    """Tell whether a line ends as `3 1 left right` does, in which the numbers cannot be the pegs."""
    return row.shape.endswith(f"{NUMBER} {PEG} {PEG}")


def _sample(entries: Entries) -> list[str]:
    """Return the texts of a short list, or those at both ends of a long one."""
    indexes = entries.order
    if len(indexes) > 2 * _SAMPLE:
        indexes = indexes[:_SAMPLE] + indexes[-_SAMPLE:]
    return [entries.texts[index] for index in indexes]


def _best_family(texts: list[str], vocabulary: Vocabulary) -> Family | None:
    rows = {text: vocabulary.row_of(text) for text in set(texts)}
    by_shape: defaultdict[str, list[Row]] = defaultdict(list)
    for text in texts:
        by_shape[rows[text].shape].append(rows[text])
    families = []
    for shape, members in by_shape.items():
        likeness = _likeness(members, numbered=vocabulary is NUMBERS)
        if likeness:
            families.append(Family(vocabulary, shape, likeness))
    return max(families, key=lambda family: family.likeness, default=None)


def _likeness(rows: list[Row], *, numbered: bool) -> _Likeness | None:
    """Weigh the lines of one shape, or return None if they cannot be moves."""
    shape = rows[0].shape
    choices = possible_columns(rows, numbered=numbered)
    if not choices or _show_positions(rows):
        return None
    about_a_tower = wording.is_about_a_tower(shape) and not wording.QUESTION.search(shape)
    pairs = {(row.values[choices[0].source], row.values[choices[0].target]) for row in rows}
    if about_a_tower and len(rows) == 1 and words_of(shape) != {"move"}:
        return None
    is_a_lone_sentence = len(rows) == 1 and _is_a_sentence(rows[0])
    return _Likeness(
        varied=len(pairs) > 1,
        not_a_trace=not about_a_tower,
        signposted=wording.is_signposted(shape) and not is_a_lone_sentence,
        lines=len(rows),
        not_a_title=not is_a_lone_sentence,
        brevity=-len(shape),
    )


def _is_a_sentence(row: Row) -> bool:
    """Tell whether a line has two values among words of its own. A prompt's words do not count."""
    lead, *_ = wording_around(row.shape)
    words = words_of(row.shape) - wording.PLAIN_WORDS
    if wording.QUESTION.search(lead):
        words -= words_of(lead)
    return bool(words) and len(row.values) == 2


def _show_positions(rows: list[Row]) -> bool:
    """Tell whether lines label the pegs, or give the peg of each disk and so change one column at a time."""
    first = rows[0]
    if len(first.values) < 3 or wording.ARROW.search(first.shape) or "from" in words_of(first.shape):
        return False
    if len(first.names) > 2 and len(rows) > 1 and all(row.names == first.names for row in rows):
        return True
    if words_of(first.shape):
        return False
    if len(set(rows)) == 1:
        return len(first.names) > 2 or len(rows) > 1
    changing_columns = sum(len(set(column)) > 1 for column in columns_of(rows))
    if changing_columns == 1:
        return False  # it counts the moves or names the disks
    return len(rows) > 3 and all(_changes(before, after) == 1 for before, after in pairwise(rows))


def _changes(before: Row, after: Row) -> int:
    return sum(old != new for old, new in zip(before.values, after.values, strict=True))
