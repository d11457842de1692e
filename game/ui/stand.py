"""What the board is told of the rules."""

from game.puzzle import Move, Rules
from game.ui.board.pieces import Stand


def stand_for(rules: Rules) -> Stand:
    """Return the stand for a rule set. It has bridges only if some move between two pegs is not allowed."""
    return goal_stand_for(rules)._replace(look_of=rules.look_of)


def goal_stand_for(rules: Rules) -> Stand:
    """Return the stand for showing a goal. A goal is reached with any faces up, so its disks are plain."""
    peg_count = len(rules.pegs)
    possible_moves = peg_count * (peg_count - 1)
    ways: tuple[Move, ...] = ()
    if len(rules.moves) < possible_moves:
        ways = rules.moves
    return Stand(rules.pegs, ways, capacity=rules.capacity)
