"""The rule sets that have a name of their own. All others are one of these with pieces added."""

from collections.abc import Mapping
from itertools import permutations
from types import MappingProxyType

from game.puzzle.pieces.magnets import Magnets
from game.puzzle.position import Move
from game.puzzle.rules import MOST_DISKS_SEARCHED, Rules
from game.text import mark_for_translation


def _only(pairs: str) -> tuple[Move, ...]:
    """Return the moves that are spelled out, as in "AB BC"."""
    return tuple(Move(*pair) for pair in pairs.split())


def _between_any(pegs: str) -> tuple[Move, ...]:
    """Return the moves from each peg to each other one."""
    return tuple(Move(source, target) for source, target in permutations(pegs, 2))


_NEXT_PEG_ONLY = mark_for_translation("disks move only to the next peg along")

CLASSIC = Rules(
    name="classic",
    title=mark_for_translation("Classic"),
    pegs="ABC",
    moves=_between_any("ABC"),
    carries=True,
)
_ADJACENT = Rules(
    name="adjacent",
    title=mark_for_translation("Adjacent"),
    pegs="ABC",
    moves=_only("AB BA BC CB"),
    restriction=_NEXT_PEG_ONLY,
    carries=True,
)
_CYCLIC = Rules(
    name="cyclic",
    title=mark_for_translation("Cyclic"),
    pegs="ABC",
    moves=_only("AB BC CA"),
    restriction=mark_for_translation("disks move only from A to B, B to C and C to A"),
    carries=True,
)

# More pegs need a table of every position, so memory sets these limits.
_FOUR = Rules(
    name="four",
    title=mark_for_translation("Four pegs"),
    pegs="ABCD",
    moves=_between_any("ABCD"),
    most_disks=14,
    most_disks_to_pattern=11,
)
_FIVE = Rules(
    name="five",
    title=mark_for_translation("Five pegs"),
    pegs="ABCDE",
    moves=_between_any("ABCDE"),
    most_disks=9,
    most_disks_to_pattern=9,
)

# The rest are searched without numpy, so time sets their limit.
_ROW = Rules(
    name="row",
    title=mark_for_translation("Row"),
    pegs="ABCD",
    moves=_only("AB BA BC CB CD DC"),
    restriction=_NEXT_PEG_ONLY,
    most_disks=MOST_DISKS_SEARCHED,
    most_disks_to_pattern=MOST_DISKS_SEARCHED,
)
_STAR = Rules(
    name="star",
    title=mark_for_translation("Star"),
    pegs="ABCD",
    moves=_only("AB BA CB BC DB BD"),
    restriction=mark_for_translation("every move begins or ends on B"),
    most_disks=MOST_DISKS_SEARCHED,
    most_disks_to_pattern=MOST_DISKS_SEARCHED,
)
_MAGNETIC = CLASSIC.with_pieces(Magnets())

_IN_ORDER = (CLASSIC, _ADJACENT, _CYCLIC, _FOUR, _FIVE, _ROW, _STAR, _MAGNETIC)
RULES: Mapping[str, Rules] = MappingProxyType({rules.name: rules for rules in _IN_ORDER})
