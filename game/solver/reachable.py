"""Pieces can wall a start off from its goal. This is where that is found out, and said."""

from game.puzzle import NotationError, Puzzle
from game.puzzle.pieces.piece import Words
from game.solver.interface import Solver
from game.text import tr


class UnreachableGoalError(NotationError):
    """No moves lead from a puzzle's start to its goal. `str(error)` is the sentence that says why."""


def check_reachable(solver: Solver, puzzle: Puzzle) -> None:
    """Raise UnreachableGoalError unless a puzzle can be solved. `solver` is one for its rules and goal."""
    if not solver.reaches_goal(puzzle.start):
        raise UnreachableGoalError(_cause(puzzle))


def _cause(puzzle: Puzzle) -> str:
    rules = puzzle.rules
    if not rules.legal_moves(puzzle.start):
        return tr("The goal cannot be reached: no disk can move from this start.")
    causes = {piece.words.no_way for piece in rules.pieces}
    if len(causes) == 1:
        return tr(causes.pop())
    return tr(Words().no_way)
