"""What stands around a move on its line: a number before it, and a comment or the pegs' contents after."""

import re
from contextlib import suppress
from functools import lru_cache

from game.lists.move_line import Spelled, read_moves
from game.puzzle.position import NotationError

NO_NUMBER = -1

_COMMENT = re.compile(r"(?<!move )(?<!step )(?<!disk )#(?!\d)|//|/\*|^[;%]|^-- ", re.IGNORECASE)
_NUMBERING = re.compile(
    r"""(?: \#?\d+\s*[.):](?!\d+$)
          | (?:move|step|turn)\s*\#?\s*\d+(?:\s*(?:of|/)\s*\d+)?\s*(?:[.):]|-\ (?=\D))
          | \#\d+ | \[\d+\](?!\ ?\[\d*\]) | \(\d+\)
        )\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_BARE_NUMBER = re.compile(r"\|?\s*(?:(?:move|step)\s+)?(\d{1,9})[\s,;|]+(?!\s|dis[ck] from)", re.IGNORECASE)
_OWN_TRACE = re.compile(r"([A-E] -> [A-E]) (?: [A-E]\[[\d,]*\])+")

_GROUP = r"[\[(][\d ,]*[\])]"
_NAMED_GROUP = re.compile(
    rf"(?:(?:peg|rod|tower) )?['\"]?\b[a-e]['\"]? ?(?:[:=]|->)? ?{_GROUP}", re.IGNORECASE
)
_GROUPS = re.compile(rf"[\[(]?{_GROUP}(?:[ ,|]{{0,4}}{_GROUP}){{2,4}}[\])]?$")
_NAMED_PEGS = re.compile(
    r"""(?: (?:(?:peg|rod|tower|pole|stack)\ ?\w|[a-e]|source|target|aux\w*|spare|helper|dest\w*)
            \ ?(?:[:=]|\|(?=\ ?\d|$))[-\d\ ,\[\]()|;]*(?:empty\ ?)?
        )+""",
    re.IGNORECASE | re.VERBOSE,
)


@lru_cache(maxsize=4096)
def read_line(line: str) -> tuple[int, tuple[Spelled, ...]]:
    """The bare number in front of the moves, which may be the line's or the disk's, and the moves."""
    if numbering := _NUMBERING.match(line):
        rest = line[numbering.end() :]
        if rest.isdecimal() and len(rest) == 2:
            raise NotationError  # `4. 31` is a move that lost its separator, not a count
        return NO_NUMBER, _read_rest(rest)
    if traced := _OWN_TRACE.fullmatch(line):
        return NO_NUMBER, read_moves(traced[1])
    if number := _BARE_NUMBER.match(line):
        with suppress(NotationError):  # then the number belongs to the move, as in `1 -> 3`
            if moves := _read_rest(line[number.end() :]):
                return int(number[1]), moves
    return NO_NUMBER, _read_rest(line)


def without_pegs(text: str) -> str:
    """Groups of numbers list the pegs if no number comes twice. In three moves or more, one always does."""
    if groups := _GROUPS.search(text):
        numbers = re.findall(r"\d+", groups[0])
        if len(set(numbers)) == len(numbers):
            return text[: groups.start()]
    return text


@lru_cache(maxsize=4096)
def _read_rest(text: str) -> tuple[Spelled, ...]:
    if comment := _COMMENT.search(text):
        text = text[: comment.start()].strip()
    if "[" in text or "(" in text:
        text = without_pegs(_NAMED_GROUP.sub("", text))
    return () if _NAMED_PEGS.fullmatch(text) else read_moves(text)
