"""The pieces that a puzzle code can name. Each is one file here, and one more under `game/ui/pieces`."""

from game.puzzle.pieces.magnets import Magnets
from game.puzzle.pieces.piece import Piece
from game.puzzle.pieces.scales import Scales
from game.puzzle.pieces.short_peg import ShortPeg

KINDS: tuple[type[Piece], ...] = (Magnets, ShortPeg, Scales)
"""In the order in which a canonical code has them."""
