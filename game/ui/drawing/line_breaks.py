"""Where a line of text may break: at a space, after a slash, or beside a Chinese or Japanese character."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from game.text import is_wide

_NEVER_FIRST = "。、，．：；！？）」』”…・ーっゃゅょぁぃぅぇぉッャュョァィゥェォ々)],.:;!? "
_NEVER_LAST = "（「『“([]0123456789ABCDE"  # a number or a peg's letter stays with the word that follows


def wrap(text: str, measure: Callable[[str], float], width: float) -> list[str]:
    """
    >>> wrap("one two three", len, 8), wrap("先看（5 号）盘。", len, 4)
    (['one two', 'three'], ['先看（5', '号）盘。'])
    """
    if measure(text) <= width:
        return [text]
    first, *pieces = _unbreakable_pieces(text)
    lines = [first]
    for piece in pieces:
        if measure((lines[-1] + piece).rstrip(" ")) <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip(" ") for line in lines]


def _unbreakable_pieces(text: str) -> Iterator[str]:
    start = 0
    for index, (before, after) in enumerate(pairwise(text), 1):
        if _may_break(before, after):
            yield text[start:index]
            start = index
    yield text[start:]


def _may_break(before: str, after: str) -> bool:
    if after in _NEVER_FIRST or before in _NEVER_LAST or (_is_katakana(before) and _is_katakana(after)):
        return False
    return before in " /\\" or is_wide(before) or is_wide(after)


def _is_katakana(char: str) -> bool:
    """A run of them is one word."""
    return "ァ" <= char <= "ー"
