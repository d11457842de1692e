"""Which solver a puzzle gets: the fastest one that accepts its rules."""

from game.puzzle import RULES, Position, Puzzle, Rules
from game.solver.interface import ReportProgress, Solver, ignore_progress
from game.solver.lookup import OutwardSolver, SearchSolver, TableSolver
from game.solver.outward import count_colourings
from game.solver.reachable import check_reachable
from game.solver.three_pegs import ThreePegSolver

_ARRANGEMENTS_SEARCHED_IN_A_FRAME = 100
_POSITIONS_SEARCHED_OUTWARD_IN_A_FRAME = {3: 3_000, 4: 40_000, 5: 250_000}
"""By the number of pegs. Fewer pegs make longer routes, and the search takes a turn for each move."""


def needs_table(rules: Rules) -> bool:
    """Return whether a solver for these rules has to work out every position's distance in advance."""
    return not ThreePegSolver.accepts(rules)


def takes_a_while(puzzle: Puzzle) -> bool:
    """Return whether `solver_towards` may take longer than a frame for a puzzle."""
    rules = puzzle.rules
    if ThreePegSolver.accepts(rules):
        return False
    arrangements: int = len(rules.pegs) ** puzzle.disks
    if OutwardSolver.accepts(rules):
        positions = arrangements * count_colourings(rules)
        return positions > _POSITIONS_SEARCHED_OUTWARD_IN_A_FRAME.get(len(rules.pegs), 0)
    return arrangements > _ARRANGEMENTS_SEARCHED_IN_A_FRAME


def solver_for(puzzle: Puzzle, progress: ReportProgress = ignore_progress) -> Solver:
    """Return a solver for the puzzle's rules and goal, good from any position.

    Plain rules on three pegs are ready at once. Others build a table first, which can take seconds:
    `progress` is told the share that is done, and may raise to stop the work.

    Raise UnreachableGoalError, which is a NotationError, if no moves lead from the start to the goal.
    """
    solver = solver_towards(puzzle.rules, puzzle.goal, progress)
    check_reachable(solver, puzzle)
    return solver


def solver_towards(rules: Rules, goal: Position, progress: ReportProgress = ignore_progress) -> Solver:
    """Return a solver for a goal, with no start in mind. Use `check_reachable` on each start that it gets."""
    if ThreePegSolver.accepts(rules):
        return ThreePegSolver(rules, goal)
    # Only a puzzle that is too large for the search is worth loading numpy for.
    if TableSolver.accepts(rules) and len(rules.pegs) ** goal.disks > OutwardSolver.most_arrangements:
        return TableSolver(rules, goal, progress)
    if OutwardSolver.accepts(rules):
        return OutwardSolver(rules, goal, progress)
    return SearchSolver(rules, goal, progress)


def check_solvable(puzzle: Puzzle) -> None:
    """Raise UnreachableGoalError unless a puzzle can be solved, for a caller that has no use for a solver.

    Under the named rule sets every start reaches every goal, so those cost nothing.
    """
    if puzzle.rules not in RULES.values():
        solver_for(puzzle)
