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


_GAP = r"(?:[\s,;\\&]|(?:#|//)[^\n]{0,500}\n)*"  # commas, comments, and the line breaks of LaTeX
_ITEM = re.compile(rf"""{_GAP}({_group(_DEEPEST_ITEM)}|"[^"\n]{{0,999}}"|'[^'\n]{{0,999}}')""")
_START = re.compile(rf"""\[(?={_GAP}[\[({{"'])""")
_END = re.compile(rf"{_GAP}\]")


class _Array(NamedTuple):
    items: list[NumberedText]
    is_whole: bool
    ends_the_text: bool


def last_array_of_moves(text: str, peg_names: Sequence[str]) -> list[NumberedText] | None:
    """Return the items of the last whole array of moves, if there is one.

    A sketch such as `[[1, 0, 2], ...]` is passed over. But an array that breaks off may be the real answer,
    if it ends the text or is as long as the whole one, and then nothing is judged.
    """
    broken: list[_Array] = []
    for array in reversed(list(_arrays(text))[-_MOST_ARRAYS_TRIED:]):
        if not _holds_moves(array, peg_names):
            continue
        if array.is_whole:
            _refuse([each for each in broken if each.ends_the_text or len(each.items) >= len(array.items)])
            return list(_without_stacks(array.items))
        broken.append(array)
    _refuse(broken)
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
        yield _Array(items, is_whole, ends_the_text=text.find("]", offset) < 0)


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


def _refuse(broken: list[_Array]) -> None:
    if broken:
        line, _ = broken[0].items[-1]
        raise NotationError(f"The array breaks off after line {line:,}: a move or the closing ] is missing.")
