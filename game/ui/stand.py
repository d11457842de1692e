"""What the board is told of the rules."""

from game.puzzle import Rules
from game.ui.board.pieces import Stand


def stand_for(rules: Rules) -> Stand:
    """Arrows are drawn only where some pegs are not joined."""
    pegs = len(rules.pegs)
    return Stand(rules.pegs, rules.moves if len(rules.moves) < pegs * (pegs - 1) else (), rules.turned_pegs)
