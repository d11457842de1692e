"""The map of a three-peg puzzle: every position a dot, every move a line. It is a Sierpiński triangle."""

from functools import cache
from itertools import product
from math import dist, sqrt

from game.puzzle import Position, Puzzle, Rules
from game.solver.choose import needs_table

MOST_DISKS_IN_FULL = 6
_DISKS_WHEN_COARSE = 5
HEIGHT = sqrt(3) / 2
"""The height of a triangle whose sides are 1."""
_CORNERS = {"A": (0.5, 0.0), "B": (0.0, HEIGHT), "C": (1.0, HEIGHT)}


def has_map(puzzle: Puzzle) -> bool:
    """Tell whether a puzzle's positions make this triangle, as those of plain rules on three pegs do."""
    return not needs_table(puzzle.rules)


def disks_mapped(disks: int) -> int:
    """Return how many of a puzzle's largest disks the map tells apart."""
    return disks if disks <= MOST_DISKS_IN_FULL else _DISKS_WHEN_COARSE


def region_of(position: Position) -> str:
    """Return the name of a position's dot. With many disks, only the largest ones decide it."""
    return position.letters[: disks_mapped(position.disks)]


@cache
def dots(disks: int) -> dict[str, tuple[float, float]]:
    """Return where each position lies, in a triangle whose sides are 1."""
    places = {}
    for pegs in product("ABC", repeat=disks):
        letters = "".join(pegs)
        places[letters] = _place(letters)
    return places


def nearest_dot(disks: int, point: tuple[float, float]) -> str:
    """Return the name of the dot that is nearest to a point.

    A triangle's three parts mirror each other, so that dot is in the part at the nearest corner.
    """
    places = dots(disks)
    letters = ""
    for disks_left in range(disks, 0, -1):
        corners = {peg: places[letters + peg * disks_left] for peg in "ABC"}
        letters += min(corners, key=lambda peg: dist(corners[peg], point))
    return letters


@cache
def lines(rules: Rules, disks: int) -> frozenset[tuple[str, str]]:
    """Return every move, as the letters of the positions before and after it."""
    found = []
    for before in rules.positions(disks):
        for move in rules.legal_moves(before):
            after = rules.play(before, move)
            found.append((before.letters, after.letters))
    return frozenset(found)


def _place(letters: str) -> tuple[float, float]:
    """Return where a position lies.

    Each disk, largest first, chooses the triangle of half the size that is at its peg's corner.
    Within that triangle, the other two corners swap names.
    """
    corners = dict(_CORNERS)
    moves_a_side = 2 ** len(letters) - 1
    x = 0.0
    y = 0.0
    for index, peg in enumerate(letters):
        disk = len(letters) - index
        share = 2 ** (disk - 1) / moves_a_side
        corner_x, corner_y = corners[peg]
        x += corner_x * share
        y += corner_y * share
        one, other = (name for name in corners if name != peg)
        corners = {peg: corners[peg], one: corners[other], other: corners[one]}
    return x, y
