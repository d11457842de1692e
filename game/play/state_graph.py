"""The map of a three-peg puzzle: every position a dot, every move a line. It is a Sierpiński triangle."""

from functools import cache
from itertools import product
from math import sqrt

from game.puzzle import Position, Rules

MOST_DISKS_IN_FULL = 6
_DISKS_WHEN_COARSE = 5
HEIGHT = sqrt(3) / 2
_CORNERS = {"A": (0.5, 0.0), "B": (0.0, HEIGHT), "C": (1.0, HEIGHT)}


def disks_mapped(disks: int) -> int:
    return disks if disks <= MOST_DISKS_IN_FULL else _DISKS_WHEN_COARSE


def region_of(position: Position) -> str:
    """The dot of a position. With many disks, all positions that share their largest disks share a dot."""
    return position.letters[: disks_mapped(position.disks)]


@cache
def dots(disks: int) -> dict[str, tuple[float, float]]:
    """Where each position lies, in a triangle whose side is 1."""
    return {letters: _place(letters) for letters in map("".join, product("ABC", repeat=disks))}


@cache
def lines(rules: Rules, disks: int) -> frozenset[tuple[str, str]]:
    """Every move, as the positions before and after it."""
    return frozenset(
        (position.letters, rules.play(position, move).letters)
        for position in rules.positions(disks)
        for move in rules.legal_moves(position)
    )


def _place(letters: str) -> tuple[float, float]:
    """Each disk chooses a corner of a triangle half the size, in which the other two corners swap names."""
    corners = dict(_CORNERS)
    x = y = 0.0
    for index, peg in enumerate(letters, 1):
        share = 2 ** (len(letters) - index) / (2 ** len(letters) - 1)
        x, y = x + corners[peg][0] * share, y + corners[peg][1] * share
        one, other = (name for name in corners if name != peg)
        corners[one], corners[other] = corners[other], corners[one]
    return x, y
