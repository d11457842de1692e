"""Which solver a puzzle gets."""

from collections.abc import Callable

from game.puzzle import Puzzle, Rules
from game.solver.interface import Solver
from game.solver.three_pegs import ThreePegSolver


def needs_table(rules: Rules) -> bool:
    return len(rules.pegs) > 3


def solver_for(puzzle: Puzzle, progress: Callable[[float], None] = lambda share: None) -> Solver:
    """A solver for the puzzle's rules and goal, good from any position.

    Three pegs are ready at once. More pegs build a table first, which can take seconds:
    `progress` is told the share that is done, and may raise to stop the work.
    """
    if not needs_table(puzzle.rules):
        return ThreePegSolver(puzzle.rules, puzzle.goal)
    from game.solver.more_pegs import TableSolver  # numpy is slow to import, and few games need it

    return TableSolver(puzzle.rules, puzzle.goal, progress)
