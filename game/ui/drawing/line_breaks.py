"""Where a line of text may break: at a space, after a slash, or beside a Chinese or Japanese character."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from game.text import is_wide

_NEVER_FIRST = "。、，．：；！？）」』”…・ーっゃゅょぁぃぅぇぉッャュョァィゥェォ々)],.:;!? "
_NEVER_LAST = "（「『“([]0123456789ABCDE"  # a number or a peg's letter stays with the word that follows


def wrap(text: str, measure: Callable[[str], float], width: float) -> list[str]:
    """
    >>> wrap("one two three", len, 8), wrap("先看（5 号）盘。", len, 4)
    (['one two', 'three'], ['先看（5', '号）盘。'])
    """
    lines, used = [""], 0.0
    for piece in _unbreakable_pieces(text):
        if lines[-1] and used + measure(piece.rstrip(" ")) > width:
            lines, used = [*lines, ""], 0
        lines[-1] += piece
        used += measure(piece)
    return [line.rstrip(" ") for line in lines]


@lru_cache(maxsize=8)  # a text is tried at several sizes
def _unbreakable_pieces(text: str) -> list[str]:
    breaks = [index for index, pair in enumerate(pairwise(text), 1) if _may_break(*pair)]
    return [text[start:end] for start, end in pairwise([0, *breaks, len(text)])]


def _may_break(before: str, after: str) -> bool:
    if after in _NEVER_FIRST or before in _NEVER_LAST or (_is_katakana(before) and _is_katakana(after)):
        return False
    return before in " /\\" or is_wide(before) or is_wide(after)


def _is_katakana(char: str) -> bool:
    """A run of them is one word."""
    return "ァ" <= char <= "ー"
