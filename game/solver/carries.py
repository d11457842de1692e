"""What a step costs, and the best step for a player who may carry towers."""

from collections.abc import Iterable

from game.puzzle import Position, Rules
from game.puzzle.position import Step
from game.puzzle.rules import MOST_DISKS
from game.solver.hint import Cause, Hint, SubGoal
from game.solver.interface import Solver, wasted_by
from game.solver.transfer_costs import transfer_costs


def cost_of(rules: Rules, step: Step) -> int:
    """Return how many moves a step counts as. For a carry, that is the fewest that take its tower there."""
    if not step.is_carry:
        return 1
    return transfer_costs(rules, MOST_DISKS).tower[step.disks][step.move]


def best_step(solver: Solver, position: Position, carries: Iterable[Step]) -> Hint | None:
    """Return the largest carry that wastes nothing, and otherwise the best move. None means solved."""
    distance = solver.distance(position)
    # A carry begins with a move of disk 1, so where no such move is best, none need be tried.
    if not _smallest_disk_gains(solver, position, distance):
        return solver.hint(position)

    def size_and_cost(carry: Step) -> tuple[int, int]:
        return carry.disks, cost_of(solver.rules, carry)

    for carry in sorted(carries, key=size_and_cost, reverse=True):
        cost = cost_of(solver.rules, carry)
        if cost > distance:
            continue
        after = position.after(carry)
        if wasted_by(distance, solver.distance(after), cost) == 0:
            return _hint_to_carry(solver, carry, after)
    return solver.hint(position)


def _smallest_disk_gains(solver: Solver, position: Position, distance: int) -> bool:
    """Return whether some move of disk 1 brings the goal nearer than `distance`."""
    rules = solver.rules
    for move in rules.legal_moves(position):
        if move.source == position.peg_of(1) and solver.distance(rules.play(position, move)) < distance:
            return True
    return False


def _hint_to_carry(solver: Solver, carry: Step, after: Position) -> Hint:
    """Explain a carry by the larger disks that it makes way for."""
    larger_goals = []
    next_hint = solver.hint(after)
    if next_hint:
        larger_goals = [goal for goal in next_hint.chain if goal.disk > carry.disks]
    return Hint.because(Cause.CARRY, *larger_goals, SubGoal(carry.disks, carry.source, carry.target))
