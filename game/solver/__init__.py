"""Exact answers from any position.

distance  the fewest moves from a position to the goal
route     a shortest sequence of moves, computed as it is needed
hint      the first move of a route, and the reason for it

>>> from game.puzzle import Puzzle
>>> puzzle = Puzzle.parse("ABB-BAA")
>>> solver = solver_for(puzzle)
>>> solver.distance(puzzle.start)
5
>>> print(solver.hint(puzzle.start).move)
A -> C
>>> print(solver.route(puzzle.start).position_at(2))
CBC
"""

from game.solver.choose import solver_for
from game.solver.hint import Hint
from game.solver.interface import Solver
from game.solver.reachable import UnreachableGoalError, check_reachable
from game.solver.route import Route

__all__ = ["Hint", "Route", "Solver", "UnreachableGoalError", "check_reachable", "solver_for"]
