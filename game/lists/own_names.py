"""A list may have its own names for the pegs: they are all that differs between some of its lines."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import permutations, takewhile

from game.puzzle.position import PEGS

_LINES_COMPARED = 40
# A word of a script that has spaces is one token. Any other character is a token of its own.
_TOKEN = re.compile(r"[A-Za-zÀ-ɏ\u0370-\u0dff]+|.")
_NAME = re.compile(r"[^\W\d_]{1,30}(?:[ _][^\W\d_]{1,30})?")


def find_own_names(texts: Sequence[str]) -> list[str]:
    """Return the likeliest names.

    >>> sorted(find_own_names(["1. Oslo - La Paz", "2. Oslo - Pune", "3. La Paz - Pune"]))
    ['La Paz', 'Oslo', 'Pune']
    """
    counts = Counter(re.sub("[0-9]+", "0", text) for text in texts)
    lines = [(_TOKEN.findall(line), count) for line, count in counts.most_common(_LINES_COMPARED)]
    votes: Counter[tuple[str, ...]] = Counter()
    for (line, count), (other, _) in permutations(lines, 2):
        name = _difference(line, other)
        if _NAME.fullmatch("".join(name)) and _NAME.fullmatch("".join(_difference(other, line))):
            votes[name] += count * (len(name) < len(line))
    names = [name for name, count in votes.most_common() if count]
    # `oak ash` differs from `elm oak` as a whole, but holds two names.
    smallest = [name for name in names if not any(set(other) < set(name) for other in names)]
    return ["".join(name) for name in smallest[: len(PEGS)]]


def _difference(line: list[str], other: list[str]) -> tuple[str, ...]:
    """Return the tokens of a line, without the beginning and the end that it shares with another."""
    start = _shared_length(line, other)
    end = _shared_length(line[start:][::-1], other[start:][::-1])
    return tuple(line[start : len(line) - end])


def _shared_length(line: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, line, other)))
