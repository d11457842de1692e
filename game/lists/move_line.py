"""One line of a list of moves, as programs print it and people type it."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.puzzle.position import NotationError


class Spelled(NamedTuple):
    """A move whose pegs may still be digits, since only the whole list tells whether they count from 0."""

    source: str
    target: str
    disk: int | None = None


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SOURCE_WORDS = _words("from movefrom frompeg fromrod source src")
_TARGET_WORDS = _words("to onto into moveto topeg torod target destination dest dst")
_KNOWN_WORDS = (
    _SOURCE_WORDS
    | _TARGET_WORDS
    | _words("move moved moving take put shift transfer process step the top topmost of on and it is then")
    | _words("disk disc ring peg rod tower pole stack post pillar column pin")
)

_ARROW = r"(?:[-=–—]>|[→⟶➜➔⇒])"
_BACKWARD_ARROW = r"(?:<[-=]|[←⟵⇐])"
# Chinese, Japanese and Korean put no space between a word and a peg's letter.
_TOKEN = re.compile(rf"[^\W\d_\u2e80-\uffff]+|[^\W\d_\x00-\u2e7f]+|\d+|{_BACKWARD_ARROW}")
_PEG = re.compile("[a-e0-5]")
_PAIR = re.compile("[a-e]{2}")
_NAMED_DISK = re.compile(
    r"\b(?:dis[ck]|ring|plate)(?:[ _]?(?:number|num|no|size)\b| of size)?[\s\"'#:=.(\[]{0,6}(\d{1,9})\b"
)
_NOT_A_PEG_OR_DISK = re.compile(
    r"""\b(?:a|one|1)\ (?=dis[ck]\ (?:from|to|on)\b)  # "a disk from"
    | ["'](?:step|move|number|n)["']:\ ?\d+           # a JSON object's own number""",
    re.VERBOSE,
)
_SEVERAL = re.compile(rf"(?:[a-e0-5] ?(?:[-=]?{_ARROW}|-|to) ?[a-e0-5](?:[ ,;]+|\.?$)){{2,}}")

_BEGINS_AS_MOVE = re.compile(rf"\W*\w\s*[-=]?(?:{_ARROW}|{_BACKWARD_ARROW})")
_COUNT_OR_TIME = re.compile(r"\W*(?:\d+(?:\.\d+)?|\d{1,3}(?:,\d{3})+)\W*")
_ABOUT_THE_WHOLE = re.compile(r"\b(?:dis[ck]s|rings|towers? of|(?:the|whole) tower (?:from|is|of))\b")
_PLACE = r"(?:\w|left|right|middle|cent(?:er|re)|source|target|spare|aux\w*|dest\w*)"
_MOVE_LIKE = re.compile(
    rf"""\b{_PLACE}\s*(?:[-=]*{_ARROW}|{_BACKWARD_ARROW}-?|\ too?\ )\s*{_PLACE}\b
    | \w\s*-?{_ARROW}\s*$ | ^\s*-?{_ARROW}\s*\w$      # an arrow with one end missing
    | \bfrom\ (?:\w+\ ){{1,3}}to\b
    | ^\W*mov(?:e|ed|ing)\ (?:the\ )?dis[ck]\b
    | ^\W*\w+\s*{_ARROW}\s*\w+\W*$""",
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def read_moves(text: str) -> tuple[Spelled, ...]:
    """The moves in a line without its numbering; none if it says something else.

    Raises NotationError if it looks like a move and cannot be read.

    >>> read_moves("Move disk 1 from A to C"), read_moves("Tower of Hanoi, 3 disks")
    ((Spelled(source='a', target='c', disk=1),), ())
    """
    text = _NOT_A_PEG_OR_DISK.sub("", text.lower().strip())
    if _COUNT_OR_TIME.fullmatch(text) or (_ABOUT_THE_WHOLE.search(text) and not _BEGINS_AS_MOVE.match(text)):
        return ()
    named = _NAMED_DISK.search(text)
    tokens = _TOKEN.findall(_NAMED_DISK.sub(" ", text, count=1))
    values = [token for token in tokens if token not in _KNOWN_WORDS]
    if move := _one_move(values, int(named[1]) if named else None):
        roles = [token in _SOURCE_WORDS for token in tokens if token in _SOURCE_WORDS | _TARGET_WORDS]
        return (Spelled(move.target, move.source, move.disk) if roles == [False, True] else move,)
    if values and not named and all(map(_PAIR.fullmatch, values)):
        return tuple(Spelled(pair[0], pair[1]) for pair in values)
    if _SEVERAL.fullmatch(text):
        pegs = _PEG.findall(text)
        return tuple(map(Spelled, pegs[::2], pegs[1::2]))
    if _looks_like_move(text, values):
        raise NotationError
    return ()


def _one_move(values: list[str], disk: int | None) -> Spelled | None:
    """Two pegs, perhaps run together, perhaps after the disk's number."""
    if values and _PAIR.fullmatch(values[-1]):
        values = [*values[:-1], *values[-1]]
    if len(values) == 3 and disk is None and values[0].isdecimal() and len(values[0]) < 10:
        disk, values = int(values[0]), values[1:]
    if len(values) == 2 and all(map(_PEG.fullmatch, values)) and values[0].isalpha() == values[1].isalpha():
        return Spelled(values[0], values[1], disk)
    return None


def _looks_like_move(text: str, values: list[str]) -> bool:
    if _BEGINS_AS_MOVE.match(text) or _MOVE_LIKE.search(text):
        return True
    if len(values) >= 3 and "abcde".startswith("".join(values)) and all(len(value) == 1 for value in values):
        return False  # the pegs' names under a drawing
    letters = [value for value in values if value in list("abcde")]
    if len(letters) >= 2 and set(letters) != {"a"}:
        return True
    if re.search(r"[:=]\s*\d+$", text) or (len(values) == 1 and values[0].isdecimal() and " to" not in text):
        return False  # a setting or a count, such as "n = 3" or "Step 1"
    # A stray letter, too many pegs, or a pair with one letter mistyped.
    return bool(values) and all(re.fullmatch(r".|\d+|[a-e]+|[a-e].|.[a-e]", value) for value in values)
