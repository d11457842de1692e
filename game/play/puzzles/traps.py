"""Whether a puzzle punishes the habit that the lessons teach.

The habit is to bring the biggest disk home as fast as can be, then the next. A puzzle has a trap if that
takes more than the fewest moves, even with every tie broken in the habit's favour.

The search visits positions one at a time, so it is for small puzzles.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from game.puzzle import Move, Position, Puzzle, Rules


def habit_moves(puzzle: Puzzle) -> int | None:
    """Return how many moves the habit takes, or None if it gets stuck.

    >>> habit_moves(Puzzle.parse("ABCCA-ACBBB"))
    14
    """
    for moves, positions in enumerate(_follow_habit(puzzle)):
        if any(puzzle.is_solved_by(position) for position in positions):
            return moves
    return None


def has_trap(puzzle: Puzzle, optimum: int) -> bool:
    """Return whether the habit fails to solve a puzzle in `optimum` moves, which are its fewest."""
    for moves, positions in enumerate(_follow_habit(puzzle)):
        if moves == optimum:
            return not any(puzzle.is_solved_by(position) for position in positions)
    return True


@lru_cache(maxsize=4)
def successors_under(rules: Rules) -> Callable[[Position], dict[Move, Position]]:
    """Return a function that gives a position's legal moves and where they lead. It remembers its answers."""

    @cache
    def successors(position: Position) -> dict[Move, Position]:
        return {move: rules.play(position, move) for move in rules.legal_moves(position)}

    return successors


def _follow_habit(puzzle: Puzzle) -> Iterator[set[Position]]:
    """Yield where the habit may be after no move, after one, and so on, until it is done or stuck."""
    positions = {puzzle.start}
    yield positions
    for disks_home in range(1, puzzle.disks + 1):
        wanted = puzzle.goal.letters[:disks_home]
        seen = set(positions)
        while not _beginning_with(wanted, positions):
            positions = _one_move_on(puzzle.rules, positions) - seen
            if not positions:
                return
            seen |= positions
            yield positions
        positions = _beginning_with(wanted, positions)


def _beginning_with(letters: str, positions: set[Position]) -> set[Position]:
    """Return the positions whose biggest disks stand as `letters` says."""
    return {position for position in positions if position.letters.startswith(letters)}


def _one_move_on(rules: Rules, positions: set[Position]) -> set[Position]:
    """Return every position that one move from any of these leads to."""
    successors = successors_under(rules)
    return {after for position in positions for after in successors(position).values()}
