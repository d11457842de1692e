"""One true sentence on why a move is best."""

from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle import Move, Position, Rules
from game.puzzle.position import Peg
from game.puzzle.words import disks_up_to
from game.solver.plan import DiskMove
from game.solver.ways import third_peg


class SubGoal(NamedTuple):
    """On three pegs: a disk has to reach a peg, perhaps by way of the third."""

    disk: int
    source: Peg
    target: Peg
    via: Peg | None

    @property
    def move(self) -> Move:
        return Move(self.source, self.via or self.target)

    @property
    def waiting_peg(self) -> Peg:
        """Where the smaller disks must be before this one can set off."""
        return third_peg(*self.move)


def explain_chain(chain: Sequence[SubGoal], rules: Rules, last_disk: bool) -> str:
    """The reason for the last sub-goal's move, where each sub-goal clears the way for the one before."""
    outer, mover = chain[0], chain[-1]
    if len(chain) == 1:
        return _explain_largest(mover, rules, last_disk)
    verb = "get to" if outer.disk == 2 else "gather on"
    plan = (
        f"Disk {outer.disk} has to reach {_destination(outer)}, "
        f"so {disks_up_to(outer.disk - 1)} must {verb} {outer.waiting_peg} first"
    )
    if (freed := chain[-2]) is not outer:
        return f"{plan}; this move makes way for disk {freed.disk} to go to {freed.move.target}."
    return f"{plan}; disk {mover.disk} goes there by way of {mover.via}." if mover.via else f"{plan}."


def _explain_largest(goal: SubGoal, rules: Rules, last_disk: bool) -> str:
    disk, source, target, via = goal
    if via and (source, target) in rules.moves:
        return (
            f"Disk {disk} belongs on {target}, and a detour by {via} is shorter "
            f"than clearing {disks_up_to(disk - 1)} off {target} for a straight move."
        )
    if via:
        return f"Disk {disk} belongs on {target} and may not go straight there, so it goes by way of {via}."
    if last_disk:
        return f"Disk {disk} is the last one out of place, and it goes home to {target}."
    return f"Disk {disk} is the largest one out of place, and its way home to {target} is clear."


def _destination(goal: SubGoal) -> str:
    return f"{goal.target} by way of {goal.via}" if goal.via else goal.target


def explain_route(moves: Sequence[DiskMove], goal: Position) -> str:
    """The reason for the first move of a route on any number of pegs, read off the moves that follow."""
    first, *rest = moves
    for later in rest:
        if later.disk > first.disk and first.source in later.move:
            obstacle = "is covering it" if later.source == first.source else "is in its way"
            return (
                f"Disk {later.disk} has to go from {later.source} to {later.target} "
                f"on this shortest route, and disk {first.disk} {obstacle}."
            )
    if all(later.disk != first.disk for later in rest):
        return f"Disk {first.disk} goes home to {first.target}, and need not move again."
    home = goal.peg_of(first.disk)
    if home == first.target:
        return f"Disk {first.disk} waits on {home} for now, and this shortest route moves it again later."
    return (
        f"Disk {first.disk} belongs on {home}, and a shortest route takes it there by way of {first.target}."
    )
