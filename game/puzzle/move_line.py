"""One line of a list of moves, as programs print it and people type it."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.puzzle.errors import NotationError


class Spelled(NamedTuple):
    """A move whose pegs may still be digits, since only the whole list tells whether they count from 0."""

    source: str
    target: str
    disk: int | None = None


_DISK = re.compile(
    r"\b(?:dis[ck]|ring|plate)(?:[ _]?(?:number|num|no|size)\b)?(?: of size)?[\s\"'#:=.(\[]{0,6}(\d{1,9})\b"
)
_TOKEN = re.compile(r"[^\W\d_]+|\d+|<[-=]|[←⟵⇐]")
_SOURCE_WORDS = {"from", "movefrom", "frompeg", "fromrod", "source", "src"}
_TARGET_WORDS = {"to", "onto", "into", "moveto", "topeg", "torod", "target", "destination", "dest", "dst"}
_MOVE_WORDS = {"move", "moved", "moving", "take", "put", "shift", "transfer", "process", "step"}
_THING_WORDS = {
    "disk",
    "disc",
    "ring",
    "peg",
    "rod",
    "tower",
    "pole",
    "stack",
    "post",
    "pillar",
    "column",
    "pin",
}
_FILLER = _MOVE_WORDS | _THING_WORDS | {"the", "top", "topmost", "of", "on", "and", "it", "is", "then"}
_KNOWN = _FILLER | _SOURCE_WORDS | _TARGET_WORDS
_PEG = re.compile("[a-e0-5]")
_PAIR = re.compile("[a-e]{2}")
_ARROW = r"(?:[-=–—]>|[→⟶➜➔⇒]|<[-=]|[←⟵⇐])"
_SEVERAL = re.compile(rf"(?:[a-e0-5] ?[-=]?{_ARROW} ?[a-e0-5](?:[ ,;]+|\.?$)){{2,}}")
_BEGINS_AS_MOVE = re.compile(rf"\W*\w\s*[-=]?{_ARROW}")
_ABOUT_THE_LIST = re.compile(
    r"\b(?:dis[ck]s|rings|moves|steps|hanoi|solution|solving|solved|total|time|elapsed|seconds|ms)\b"
    r"|^\w+\s*(?:[:=]|is)\s*\d+$"
)
_MOVE_LIKE = re.compile(rf"{_ARROW}|\bfrom\b.*\bto\b|^\W*mov(?:e|ed|ing)\b")


@lru_cache(maxsize=4096)
def read_moves(text: str) -> tuple[Spelled, ...]:
    """The moves in a line without its numbering; none if it says something else.

    Raises NotationError if it looks like a move and cannot be read.

    >>> read_moves("Move disk 1 from A to C"), read_moves("Tower of Hanoi, 3 disks")
    ((Spelled(source='a', target='c', disk=1),), ())
    """
    text = re.sub(r"\b(?:a|one) (?=dis[ck]\b)", "", text.lower().strip())
    named = _DISK.search(text)
    tokens = _TOKEN.findall(_DISK.sub(" ", text, count=1))
    if move := _one_move(tokens, int(named[1]) if named else None):
        return (move,)
    if tokens and not named and all(_PAIR.fullmatch(token) for token in tokens):
        return tuple(Spelled(token[0], token[1]) for token in tokens)
    if _SEVERAL.fullmatch(text) and all(_PEG.fullmatch(token) for token in tokens):
        return tuple(map(Spelled, tokens[::2], tokens[1::2]))
    if named or _looks_like_move(text, tokens):
        raise NotationError
    return ()


def _one_move(tokens: list[str], disk: int | None) -> Spelled | None:
    values = [token for token in tokens if token not in _KNOWN]
    if len(values) == 1 and _PAIR.fullmatch(values[0]):
        values = list(values[0])
    elif len(values) == 2 and disk is None and values[0].isdecimal() and _PAIR.fullmatch(values[1]):
        values = [values[0], *values[1]]
    if len(values) == 3 and disk is None and values[0].isdecimal() and len(values[0]) < 10:
        disk = int(values.pop(0))
    if len(values) != 2 or not all(map(_PEG.fullmatch, values)) or values[0].isalpha() != values[1].isalpha():
        return None
    roles = [token in _SOURCE_WORDS for token in tokens if token in _SOURCE_WORDS | _TARGET_WORDS]
    source, target = reversed(values) if roles == [False, True] else values
    return Spelled(source, target, disk)


def _looks_like_move(text: str, tokens: list[str]) -> bool:
    if _BEGINS_AS_MOVE.match(text):
        return True
    values = [token for token in tokens if token not in _KNOWN]
    if not values or _ABOUT_THE_LIST.search(text) or (len(tokens) == 1 and tokens[0].isdecimal()):
        return False
    # A stray letter, three pegs, or a pair with one letter mistyped.
    only_pegs = all(
        len(value) == 1 or value.isdecimal() or re.fullmatch("[a-e]+|[a-e].|.[a-e]", value)
        for value in values
    )
    return only_pegs or bool(_MOVE_LIKE.search(text))
