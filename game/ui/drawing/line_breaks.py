"""Where a line of text may break: at a space, after a slash, or beside a Chinese or Japanese character."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from game.text import is_wide

_NEVER_FIRST = "。、，．：；！？）」』”…・ーっゃゅょぁぃぅぇぉッャュョァィゥェォ々)],.:;!? "
_NEVER_LAST = "（「『“([]0123456789ABCDE"  # a number or a peg's letter stays with the word that follows


def wrap(text: str, measure: Callable[[str], float], width: float) -> list[str]:
    """Break a text into lines no wider than `width`. A piece that cannot be broken may stick out.

    >>> wrap("one two three", len, 8)
    ['one two', 'three']
    >>> wrap("先看（5 号）盘。", len, 4)
    ['先看（5', '号）盘。']
    """
    lines = []
    line = ""
    line_width = 0.0
    for piece in unbreakable_pieces(text):
        # A space at the end of a line takes no room.
        if line and line_width + measure(piece.rstrip(" ")) > width:
            lines.append(line.rstrip(" "))
            line = ""
            line_width = 0.0
        line += piece
        line_width += measure(piece)
    lines.append(line.rstrip(" "))
    return lines


@lru_cache(maxsize=256)  # a text is measured at each layout
def unbreakable_pieces(text: str) -> list[str]:
    """Return the words of a text, each with any space that follows it."""
    pieces = []
    start = 0
    for index, (before, after) in enumerate(pairwise(text), start=1):
        if _may_break(before, after):
            pieces.append(text[start:index])
            start = index
    pieces.append(text[start:])
    return pieces


def _may_break(before: str, after: str) -> bool:
    if after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    if _is_katakana(before) and _is_katakana(after):
        return False  # a run of katakana is one word
    return before in " /\\" or is_wide(before) or is_wide(after)


def _is_katakana(char: str) -> bool:
    return "ァ" <= char <= "ー"
