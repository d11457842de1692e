"""If a text has a whole array of moves, the last one is the list, whatever stands round it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.lists import tidy
from game.lists.entries import Entries, NumberedText
from game.lists.family import find_family
from game.puzzle import NotationError

_MOST_ARRAYS_TRIED = 100
_ITEMS_WEIGHED = 50
_DEEPEST_ITEM = 4


def _group(depth: int) -> str:
    """Return a pattern for a pair of brackets, which may hold others to some depth."""
    inner = f"|{_group(depth - 1)}" if depth > 1 else ""
    return rf"[\[({{](?:[^\[\](){{}}]{inner}){{0,2000}}[\])}}]"


_COMMENT = r"(?:#|//|%|--|←)[^\n]{0,500}\n|/\*[^*]{0,500}\*/"
_MARKUP = r"[*>$&]|<br ?/?>|\\(?![lcv]?dots)[a-z]*(?![a-z])(?:\{\w+\})?"  # of Markdown, HTML and LaTeX
_GAP = rf"(?:[\s,;]|{_COMMENT}|{_MARKUP})*"
_ITEM = re.compile(rf"""{_GAP}({_group(_DEEPEST_ITEM)}|"[^"\n]{{0,999}}"|'[^'\n]{{0,999}}')""")
_START = re.compile(rf"""\[(?={_GAP}[\[({{"'])|\{{(?=\s*\{{)|\((?=\s*\()""")
_END = re.compile(rf"{_GAP}[\])}}]")
_NAMED_PEGS = re.compile(r"""[\[(](?:\d+, ?)*["'][^"']+["'], ?["'][^"']+["'][\])]""")  # [1, "oak", "ash"]
_ELLIPSIS = re.compile(rf"{_GAP}(?:\.\.|\\[lcv]?dots)")


class _Array(NamedTuple):
    items: list[NumberedText]
    is_whole: bool
    is_a_sketch: bool


def last_array_of_moves(text: str, peg_names: Sequence[str]) -> list[NumberedText] | None:
    """Return the items of the last whole array of moves, if there is one.

    A short sketch such as `[[1, 0, 2], ...]` is passed over. Any other array that breaks off later may be the
    real answer, and then nothing is judged.
    """
    later: list[_Array] = []
    for array in reversed(list(_arrays(text))[-_MOST_ARRAYS_TRIED:]):
        holds_moves = _holds_moves(array, peg_names)
        if array.is_whole and holds_moves:
            for other in later:
                if not other.is_a_sketch or len(other.items) >= len(array.items):
                    raise _unread(other)
            return list(_without_stacks(array.items))
        if holds_moves or any(_NAMED_PEGS.fullmatch(item) for _, item in array.items[:1]):
            later.append(array)
    if later and not later[0].is_whole:
        raise _unread(later[0])
    return None


def _arrays(text: str) -> Iterator[_Array]:
    line = 1
    offset = 0
    while start := _START.search(text, offset):
        line += text.count("\n", offset, start.end())
        offset = start.end()
        items = []
        while item := _ITEM.match(text, offset):
            items.append((line + text.count("\n", offset, item.start(1)), item[1]))
            line += text.count("\n", offset, item.end())
            offset = item.end()
        is_whole = bool(_END.match(text, offset))
        yield _Array(items, is_whole, is_a_sketch=bool(_ELLIPSIS.match(text, offset)))


def _holds_moves(array: _Array, peg_names: Sequence[str]) -> bool:
    items = array.items[:_ITEMS_WEIGHED]
    family = find_family(Entries("", _without_stacks(items)).texts, peg_names)
    if family is None:
        return False
    return not (family.numbered and len(items) > 2 and tidy.are_stacks(" ".join(item for _, item in items)))


def _without_stacks(items: list[NumberedText]) -> Iterator[NumberedText]:
    """Yield the items without the positions that they may carry beside their moves."""
    different = {item for _, item in items}
    tidied = {item: tidy.without_stacks(re.sub(r"\n\s*", "", item)) for item in different}
    return ((line, tidied[item]) for line, item in items)


def _unread(array: _Array) -> NotationError:
    line, _ = array.items[-1]
    if array.is_whole:
        return NotationError(f"The array on line {line:,} cannot be read: name its pegs with --pegs.")
    return NotationError(f"The array breaks off after line {line:,}: a move or the closing ] is missing.")
