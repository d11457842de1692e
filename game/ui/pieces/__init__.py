"""How each piece looks on the board, and is chosen in the editor. Each is one file here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.puzzles.draft import Draft
from game.puzzle import Piece
from game.puzzle.pieces.magnets import Magnets
from game.puzzle.pieces.scales import Scales
from game.puzzle.pieces.short_peg import ShortPeg
from game.ui.board.look import PieceLook
from game.ui.pieces import magnets, scales, short_peg
from game.ui.tree import Node


class PieceView(NamedTuple):
    """What the window has for one kind of piece."""

    look: Callable[[Any], PieceLook]
    """Is given a piece of that kind."""
    editor_controls: Callable[[Draft, Callable[[Draft], None]], list[Node]]
    """Is given the draft, and what to call with a changed one."""


VIEWS: dict[type[Piece], PieceView] = {
    Magnets: PieceView(magnets.MagnetsLook, magnets.editor_controls),
    ShortPeg: PieceView(short_peg.ShortPegLook, short_peg.editor_controls),
    Scales: PieceView(scales.ScalesLook, scales.editor_controls),
}
