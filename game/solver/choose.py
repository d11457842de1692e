"""Which solver a puzzle gets: the fastest one that accepts what its rules declare."""

from game.puzzle import Puzzle, Rules
from game.solver.interface import ReportProgress, Solver, ignore_progress
from game.solver.lookup import SearchSolver, TableSolver
from game.solver.three_pegs import ThreePegSolver

_ARRANGEMENTS_SEARCHED_IN_A_FRAME = 100


def needs_table(rules: Rules) -> bool:
    """Return whether a solver for these rules has to work out every position's distance in advance."""
    return not ThreePegSolver.accepts(rules)


def takes_a_while(puzzle: Puzzle) -> bool:
    """Return whether a puzzle's solver may take longer than a frame to make."""
    rules = puzzle.rules
    if ThreePegSolver.accepts(rules):
        return False
    if TableSolver.accepts(rules):
        return True  # importing numpy alone takes that long
    arrangements: int = len(rules.pegs) ** puzzle.disks
    return arrangements > _ARRANGEMENTS_SEARCHED_IN_A_FRAME


def solver_for(puzzle: Puzzle, progress: ReportProgress = ignore_progress) -> Solver:
    """Return a solver for the puzzle's rules and goal, good from any position.

    Plain rules on three pegs are ready at once. Others build a table first, which can take seconds:
    `progress` is told the share that is done, and may raise to stop the work.
    """
    if ThreePegSolver.accepts(puzzle.rules):
        return ThreePegSolver(puzzle.rules, puzzle.goal)
    if TableSolver.accepts(puzzle.rules):
        return TableSolver(puzzle.rules, puzzle.goal, progress)
    return SearchSolver(puzzle.rules, puzzle.goal, progress)
