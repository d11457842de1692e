"""What a step costs, and the best step for a player who may carry towers."""

from collections.abc import Sequence
from dataclasses import replace

from game.puzzle import Position, Rules
from game.puzzle.position import Step
from game.puzzle.rules import MOST_DISKS
from game.solver.chain import SubGoal, last_links, opening
from game.solver.claims import TOWER_ALONE, Claim
from game.solver.hint import Hint
from game.solver.interface import Solver, wasted_by
from game.solver.transfer_costs import transfer_costs
from game.solver.waypoints import Waypoint, waypoints_after


def cost_of(rules: Rules, step: Step) -> int:
    """Return how many moves a step counts as. For a carry, that is the fewest that take its tower there."""
    if not step.is_carry:
        return 1
    return transfer_costs(rules, MOST_DISKS).tower[step.disks][step.move]


def best_step(
    solver: Solver, position: Position, carries: Sequence[Step], shown: Sequence[Waypoint] = ()
) -> Hint | None:
    """Return the largest carry that wastes nothing, and otherwise the best move. None means solved.

    Among equally short routes, it keeps to the waypoints that were last `shown`.
    """
    hint = solver.hint_keeping_to(position, shown)
    if hint is None or not carries:
        return hint
    if carry := _largest_best_carry(solver, position, carries):
        hint = _hint_to_carry(solver, position, carry)
    rest = solver.route(position.after(hint.step))
    tower = max(each.disks for each in carries)
    return replace(hint, waypoints=waypoints_after(cost_of(solver.rules, hint.step), rest, carried=tower))


def _largest_best_carry(solver: Solver, position: Position, carries: Sequence[Step]) -> Step | None:
    distance = solver.distance(position)
    # A carry begins with a move of disk 1, so where no such move is best, none need be tried.
    if not _smallest_disk_gains(solver, position, distance):
        return None

    def size_and_cost(carry: Step) -> tuple[int, int]:
        return carry.disks, cost_of(solver.rules, carry)

    for carry in sorted(carries, key=size_and_cost, reverse=True):
        cost = cost_of(solver.rules, carry)
        if cost <= distance and wasted_by(distance, solver.distance(position.after(carry)), cost) == 0:
            return carry
    return None


def _smallest_disk_gains(solver: Solver, position: Position, distance: int) -> bool:
    """Return whether some move of disk 1 brings the goal nearer than `distance`."""
    rules = solver.rules
    for move in rules.legal_moves(position):
        if move.source == position.peg_of(1) and solver.distance(rules.play(position, move)) < distance:
            return True
    return False


def _hint_to_carry(solver: Solver, position: Position, carry: Step) -> Hint:
    """Explain a carry by the larger disks that it makes way for."""
    larger_goals = []
    if next_hint := solver.hint(position.after(carry)):
        larger_goals = [goal for goal in next_hint.chain if goal.disk > carry.disks]
    chain = (*larger_goals, SubGoal(carry.disks, carry.source, carry.target))
    hint = Hint(carry.move, carry.disks, chain=chain, is_carry=True)
    if larger_goals:
        claims = last_links(solver.rules, chain, lifts_disk_1=True)
        return replace(hint, claims=claims, opening=opening(solver.rules, chain))
    return replace(hint, claims=(Claim(TOWER_ALONE, carry.disks, carry.target),))
