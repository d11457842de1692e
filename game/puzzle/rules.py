"""Rule sets, each a row of data, and the one place where a move is judged."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations
from types import MappingProxyType

from game.puzzle.errors import IllegalMoveError
from game.puzzle.position import Move, Position

MOST_DISKS = 64


@dataclass(frozen=True)
class Rules:
    name: str
    pegs: str
    moves: tuple[Move, ...]
    restriction: str = ""
    """Why a move that is not among `moves` is refused."""
    most_disks: int = MOST_DISKS
    most_disks_to_pattern: int = MOST_DISKS
    """The limit when the goal is not a tower."""

    @property
    def one_way(self) -> bool:
        """Whether some move cannot be played backwards."""
        return any((target, source) not in self.moves for source, target in self.moves)

    def allows(self, position: Position, move: Move) -> bool:
        # The later a letter, the smaller its disk. An empty peg is found at -1, before them all.
        return move in self.moves and position.letters.rfind(move.source) > position.letters.rfind(
            move.target
        )

    def legal_moves(self, position: Position) -> list[Move]:
        return [move for move in self.moves if self.allows(position, move)]

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move, or IllegalMoveError with the reason.

        >>> RULES["classic"].play(Position("AAC"), Move("B", "C"))
        Traceback (most recent call last):
        game.puzzle.errors.IllegalMoveError: Peg B is empty: there is no disk to move.
        """
        if not self.allows(position, move):
            raise IllegalMoveError(self._why_not(position, move))
        larger, _, smaller = position.letters.rpartition(move.source)
        return Position(larger + move.target + smaller)

    def _why_not(self, position: Position, move: Move) -> str:
        if move not in self.moves:
            return self._why_forbidden(move)
        disk, covered = position.top(move.source), position.top(move.target)
        if disk is None:
            return f"Peg {move.source} is empty: there is no disk to move."
        return f"Disk {disk} cannot go on disk {covered}: a larger disk never rests on a smaller one."

    def _why_forbidden(self, move: Move) -> str:
        for peg in move:
            if peg not in list(self.pegs):
                return f"There is no peg {peg}: the pegs are A to {self.pegs[-1]}."
        if move.source == move.target:
            return f"A move needs two different pegs, not {move.source} twice."
        return f"No disk may go from {move.source} to {move.target}: {self.restriction}."


def _only(pairs: str) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in pairs.split())


def _between_any(pegs: str) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in permutations(pegs, 2))


_ROWS = (
    Rules("classic", "ABC", _between_any("ABC")),
    Rules("adjacent", "ABC", _only("AB BA BC CB"), "disks move only to the next peg along"),
    Rules("cyclic", "ABC", _only("AB BC CA"), "disks move only from A to B, B to C and C to A"),
    # More pegs need a table of every position, so memory sets these limits.
    Rules("four", "ABCD", _between_any("ABCD"), most_disks=14, most_disks_to_pattern=11),
    Rules("five", "ABCDE", _between_any("ABCDE"), most_disks=9, most_disks_to_pattern=9),
)
RULES: Mapping[str, Rules] = MappingProxyType({rules.name: rules for rules in _ROWS})
CLASSIC = RULES["classic"]
