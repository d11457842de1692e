"""What the board is told of the rules."""

from game.puzzle import Move, Rules
from game.ui.board.pieces import Stand


def stand_for(rules: Rules) -> Stand:
    """Return the stand for a rule set. It has arrows only if some move between two pegs is not allowed."""
    peg_count = len(rules.pegs)
    possible_moves = peg_count * (peg_count - 1)
    arrows: tuple[Move, ...] = ()
    if len(rules.moves) < possible_moves:
        arrows = rules.moves
    return Stand(rules.pegs, arrows, rules.look_of)
