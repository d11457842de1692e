"""Setting a board up for a puzzle, and keeping it moving."""

from game.play.puzzles.levels import LEGEND
from game.puzzle import Position, Puzzle
from game.storage.settings import ANIMATION_SPEEDS, Settings
from game.ui.board.board import Board
from game.ui.board.disks import Stand
from game.ui.context import Context
from game.ui.drawing import DISKS, GOLDEN_DISKS, Color
from game.ui.stand import stand_for

_LONGER_THAN_ANY_ANIMATION = 1e9


def new_board(context: Context, puzzle: Puzzle, position: Position, keys: bool = False) -> Board:
    """Make a board whose disks are heard as they land. With `keys`, pegs show their keys once one is used."""

    def landed(disks: range, home: bool) -> None:
        context.speaker.land(disks, puzzle.disks)
        if home:
            context.speaker.play("home")

    board = Board(stand_for(puzzle.rules), puzzle.goal, position, landed)
    board.shows_keys = lambda: keys and context.display.shows_peg_keys
    board.palette = _palette_for(puzzle, board.stand)
    return board


def animate(context: Context, board: Board, seconds: float) -> None:
    """Let the disks in flight move on, at the speed that the player has chosen."""
    if board.motion.busy:
        settings = context.progress.settings
        speed = ANIMATION_SPEEDS[settings.animation]
        board.motion.advance(motion_seconds(settings, seconds * speed))
        context.display.redraw()


def motion_seconds(settings: Settings, seconds: float) -> float:
    """Return how far to advance an animation. With reduced motion, every one ends at once."""
    if settings.reduced_motion:
        return _LONGER_THAN_ANY_ANIMATION
    return seconds


def _palette_for(puzzle: Puzzle, stand: Stand) -> tuple[Color, ...]:
    for look in stand.looks:
        if look.palette:
            return look.palette
    if puzzle == LEGEND:
        return GOLDEN_DISKS
    return DISKS
