"""What the board is told of the rules."""

from game.puzzle import Move, Piece, Rules
from game.ui.board.disks import Stand
from game.ui.board.look import PieceLook
from game.ui.pieces import VIEWS


def stand_for(rules: Rules) -> Stand:
    """Return the stand for a rule set. It has bridges only if some move between two pegs is not allowed."""
    peg_count = len(rules.pegs)
    possible_moves = peg_count * (peg_count - 1)
    ways: tuple[Move, ...] = ()
    if len(rules.moves) < possible_moves:
        ways = rules.moves
    return Stand(rules.pegs, ways, tuple(look_of(piece) for piece in rules.pieces))


def look_of(piece: Piece) -> PieceLook:
    """Return a piece's look. One that the window does not know is played on a plain board."""
    view = VIEWS.get(type(piece))
    return view.look(piece) if view else PieceLook()


def goal_stand_for(rules: Rules) -> Stand:
    """Return the stand for showing a goal. A goal is reached with any faces up, so its disks are plain."""
    stand = stand_for(rules)
    return stand._replace(looks=tuple(look for look in stand.looks if not look.turns_disks))
