"""Every rule set that a puzzle code can name."""

from collections.abc import Mapping
from itertools import permutations
from types import MappingProxyType

from game.puzzle.magnetic import Magnetic
from game.puzzle.position import Move
from game.puzzle.rules import Rules
from game.text import mark_for_translation


def _only(pairs: str) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in pairs.split())


def _between_any(pegs: str) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in permutations(pegs, 2))


_NEXT_PEG = mark_for_translation("disks move only to the next peg along")
_ONE_WAY = mark_for_translation("disks move only from A to B, B to C and C to A")
_THROUGH_B = mark_for_translation("every move begins or ends on B")
_FACES = mark_for_translation(
    "a disk turns over as it moves, and lands only on the other colour or an empty peg"
)
_ROWS = (
    Rules("classic", "ABC", _between_any("ABC"), title=mark_for_translation("Classic")),
    Rules("adjacent", "ABC", _only("AB BA BC CB"), _NEXT_PEG, title=mark_for_translation("Adjacent")),
    Rules("cyclic", "ABC", _only("AB BC CA"), _ONE_WAY, title=mark_for_translation("Cyclic")),
    # More pegs need a table of every position, so memory sets these limits.
    Rules("four", "ABCD", _between_any("ABCD"), "", 14, 11, title=mark_for_translation("Four pegs")),
    Rules("five", "ABCDE", _between_any("ABCDE"), "", 9, 9, title=mark_for_translation("Five pegs")),
    # These are searched, a position at a time.
    Rules("row", "ABCD", _only("AB BA BC CB CD DC"), _NEXT_PEG, 8, 8, title=mark_for_translation("Row")),
    Rules("star", "ABCD", _only("AB BA CB BC DB BD"), _THROUGH_B, 8, 8, title=mark_for_translation("Star")),
    Magnetic("magnetic", "ABC", _between_any("ABC"), _FACES, 8, 8, title=mark_for_translation("Magnets")),
)
RULES: Mapping[str, Rules] = MappingProxyType({rules.name: rules for rules in _ROWS})
CLASSIC = RULES["classic"]
