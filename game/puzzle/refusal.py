"""Why a move cannot be played: a kind for the program, and a sentence for the player."""

from enum import Enum, auto
from typing import NamedTuple

from game.puzzle.pieces.piece import Piece


class RefusalKind(Enum):
    """Which rule a move broke, if it was no piece's. Code reads this, and never the sentence."""

    NO_SUCH_PEG = auto()
    SAME_PEG = auto()
    NO_BRIDGE = auto()
    """The rules have no move from the one peg to the other."""
    EMPTY_PEG = auto()
    SMALLER_DISK = auto()
    """The disk would land on a smaller one."""
    NOT_BUILT = auto()
    """A tower was to be carried before the player had built it."""
    SOLVED = auto()
    """The puzzle is over."""
    OTHER = auto()
    """Anything else, such as a list that names the wrong disk."""


class Refusal(NamedTuple):
    """The answer to a move that is not allowed. The sentence is in the player's language."""

    kind: RefusalKind | Piece
    sentence: str


class IllegalMoveError(ValueError):
    """A well-formed move cannot be played in this position. `str(error)` is the sentence that says why."""

    def __init__(self, sentence: str = "", kind: RefusalKind | Piece = RefusalKind.OTHER) -> None:
        super().__init__(sentence)
        self.kind = kind

    @property
    def refusal(self) -> Refusal:
        """The kind and the sentence, as one value."""
        return Refusal(self.kind, str(self))
