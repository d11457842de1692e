"""Every rule set that a puzzle code can name."""

from collections.abc import Mapping
from itertools import permutations
from types import MappingProxyType

from game.puzzle.position import Move
from game.puzzle.rules import Rules
from game.text import later


def _only(pairs: str) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in pairs.split())


def _between_any(pegs: str) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in permutations(pegs, 2))


_NEXT_PEG = later("disks move only to the next peg along")
_ONE_WAY = later("disks move only from A to B, B to C and C to A")
_ROWS = (
    Rules("classic", "ABC", _between_any("ABC"), title=later("Classic")),
    Rules("adjacent", "ABC", _only("AB BA BC CB"), _NEXT_PEG, title=later("Adjacent")),
    Rules("cyclic", "ABC", _only("AB BC CA"), _ONE_WAY, title=later("Cyclic")),
    # More pegs need a table of every position, so memory sets these limits.
    Rules("four", "ABCD", _between_any("ABCD"), "", 14, 11, title=later("Four pegs")),
    Rules("five", "ABCDE", _between_any("ABCDE"), "", 9, 9, title=later("Five pegs")),
)
RULES: Mapping[str, Rules] = MappingProxyType({rules.name: rules for rules in _ROWS})
CLASSIC = RULES["classic"]
