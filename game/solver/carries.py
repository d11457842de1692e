"""What a step costs, and the best step for a player who may carry towers."""

from collections.abc import Iterable
from functools import partial

from game.puzzle import Position, Rules
from game.puzzle.position import Step
from game.puzzle.rules import MOST_DISKS
from game.solver.hint import Cause, Hint, SubGoal
from game.solver.interface import Solver
from game.solver.transfer_costs import transfer_costs


def cost_of(rules: Rules, step: Step) -> int:
    """A carry counts as the fewest moves that take its tower there."""
    return transfer_costs(rules, MOST_DISKS).tower[step.disks][step.move] if step.is_carry else 1


def best_step(solver: Solver, position: Position, carries: Iterable[Step]) -> Hint | None:
    """The largest carry that wastes nothing, and otherwise the best move."""
    distance, cost = solver.distance(position), partial(cost_of, solver.rules)
    # A carry begins with a move of disk 1, so where no such move is best, none need be tried.
    openings = [move for move in solver.rules.legal_moves(position) if move.source == position.peg_of(1)]
    if all(solver.distance(solver.rules.play(position, move)) >= distance for move in openings):
        return solver.hint(position)
    for step in sorted(carries, key=lambda step: (step.disks, cost(step)), reverse=True):
        if cost(step) <= distance and solver.distance(position.after(step)) == distance - cost(step):
            following = solver.hint(position.after(step))
            chain = [goal for goal in following.chain if goal.disk > step.disks] if following else []
            return Hint.because(Cause.CARRY, *chain, SubGoal(step.disks, step.source, step.target))
    return solver.hint(position)
