"""Short pegs and magnets can wall a start off from its goal. This is where that is found out, and said."""

from game.puzzle import NotationError, Puzzle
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
    if rules.short_pegs and rules.magnetic:
        return tr("The goal cannot be reached: the short pegs and the magnets block every way.")
    if rules.short_pegs:
        return tr("The goal cannot be reached: the short pegs leave too little room.")
    if rules.magnetic:
        return tr("The goal cannot be reached: the magnets block every way.")
    return tr("The goal cannot be reached: these rules allow no way there.")
