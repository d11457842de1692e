"""Counts and dates as the file holds them. Reading one that makes no sense gives None."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from game.play.scoring import Aid, Tally

_AIDS_BY_NAME = {aid.value: aid for aid in Aid}
_MOST_DIGITS = 98
_MOST_SECONDS = 1e9


def aids_text(aids: Iterable[Aid]) -> str:
    """Spell a set of aids."""
    return " ".join(sorted(aid.value for aid in aids))


def read_tally(counts: Sequence[Any]) -> Tally | None:
    """Read the moves, seconds, hints, undos, aids, and whether a tower was carried."""
    moves, seconds, hints, undos, aid_names, carried = counts
    if not (_is_count(moves, _MOST_DIGITS) and _is_count(hints, 9) and _is_count(undos, 9)):
        return None
    if not (isinstance(seconds, float) and 0 <= seconds < _MOST_SECONDS):
        return None
    aids = frozenset(_AIDS_BY_NAME[name] for name in str(aid_names).split() if name in _AIDS_BY_NAME)
    return Tally(int(moves), seconds, int(hints), int(undos), aids, bool(carried))


def read_day(text: object) -> date | None:
    """Read an ISO date that has a day on each side."""
    try:
        day = date.fromisoformat(str(text))
    except ValueError:
        return None
    return day if date.min < day < date.max else None


def _is_count(value: object, most_digits: int) -> bool:
    digits = str(value)
    return digits.isascii() and digits.isdecimal() and len(digits) <= most_digits
