"""Which solver a puzzle gets."""

from collections.abc import Callable

from game.puzzle import Puzzle, Rules
from game.solver.interface import Solver
from game.solver.lookup import SearchSolver, TableSolver
from game.solver.three_pegs import ThreePegSolver

_SEARCHED_IN_A_FRAME = 100


def needs_table(rules: Rules) -> bool:
    return not ThreePegSolver.accepts(rules)


def takes_a_while(puzzle: Puzzle) -> bool:
    """Whether its solver may take longer than a frame to make. Importing numpy alone does."""
    rules = puzzle.rules
    return TableSolver.accepts(rules) or (
        needs_table(rules) and len(rules.pegs) ** puzzle.disks > _SEARCHED_IN_A_FRAME
    )


def solver_for(puzzle: Puzzle, progress: Callable[[float], None] = lambda share: None) -> Solver:
    """A solver for the puzzle's rules and goal, good from any position.

    Plain rules on three pegs are ready at once. Others build a table first, which can take seconds:
    `progress` is told the share that is done, and may raise to stop the work.
    """
    if ThreePegSolver.accepts(puzzle.rules):
        return ThreePegSolver(puzzle.rules, puzzle.goal)
    kind = TableSolver if TableSolver.accepts(puzzle.rules) else SearchSolver
    return kind(puzzle.rules, puzzle.goal, progress)
