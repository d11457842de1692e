"""The chain of reasons on three pegs: each disk has to move so that the next larger one can."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.puzzle import Rules
from game.puzzle.position import Move, Peg
from game.solver import claims
from game.solver.claims import Claim, NameDisk
from game.solver.transfer_costs import third_peg
from game.text import mark_for_translation, spans, tr, trn

BEFORE_THAT = mark_for_translation("Before that, disk {disk} has to get to {target}.")
TOWER_BEFORE_THAT = mark_for_translation("Before that, the tower of {disk} goes to {target}.")
_SO = mark_for_translation("So disk {disk} must go to {target} first.")
_SO_BY_WAY_OF = mark_for_translation("So disk {disk} must go to {target}, by way of {via}.")
_IN_THE_WAY = mark_for_translation("Disk {disk} is in the way, so it must go to {target}.")
_TOWER_CLEARS = mark_for_translation("So the tower of {disk} must go to {target} first.")
_TOWER_ON_ITS_WAY = mark_for_translation("So the tower of {disk} must move on, and {target} is on its way.")


class SubGoal(NamedTuple):
    """A sub-goal says that a disk has to reach a peg, perhaps by way of another."""

    disk: int
    source: Peg
    target: Peg
    via: Peg | None = None

    @property
    def move(self) -> Move:
        """The disk's first move on that way."""
        if self.via:
            return Move(self.source, self.via)
        return Move(self.source, self.target)

    @property
    def waiting_peg(self) -> Peg:
        """Where the smaller disks must be before this one can set off."""
        return third_peg(*self.move)

    def fill(self, sentence: str, name: NameDisk) -> str:
        """Return a sentence about this sub-goal, in the player's language."""
        return tr(sentence, disk=name(self.disk), target=self.target, via=self.via)


def opening(rules: Rules, chain: Sequence[SubGoal]) -> Claim:
    """Say where a chain's largest disk is going, and why it stops on its way if it does."""
    largest = chain[0]
    if largest.via:
        has_bridge = (largest.source, largest.target) in rules.moves
        says = claims.SHORTER if has_bridge else claims.NO_BRIDGE
        return Claim(says, largest.disk, largest.via, aim=largest.target)
    says = claims.NEEDS if len(chain) > 1 else claims.HOME_FOR_GOOD
    return Claim(says, largest.disk, largest.target)


def last_links(rules: Rules, chain: Sequence[SubGoal], lifts_disk_1: bool) -> tuple[Claim, ...]:
    """Say what a chain's last step does for the next larger disk, and why that goes anywhere but home."""
    if len(chain) == 1:
        return (opening(rules, chain),)
    *larger_goals, helped, step = chain
    favour = Claim(claims.ON_ITS_WAY, step.disk, step.move.target, helped.waiting_peg, helped.disk)
    if step.move.target != helped.waiting_peg:
        return (favour,)

    if step.source == helped.move.target:
        says = claims.CLEARS
    else:
        # Any smaller disk is waiting on the very peg that the helped one is going to.
        says = claims.KEEPS_FREE if lifts_disk_1 else claims.UNCOVERS
    favour = favour._replace(says=says, aim=helped.move.target)
    if larger_goals:
        return favour, Claim(claims.MAKES_WAY, helped.disk, helped.move.target, other=larger_goals[-1].disk)
    if helped.via:
        return favour, opening(rules, chain)
    return (favour,)


def links(chain: Sequence[SubGoal], ends_in_a_carry: bool, name: NameDisk) -> Iterator[str]:
    """Yield the sentences that lead from a chain's first sub-goal down to its last."""
    for larger, goal in pairwise(chain):
        staying = range(goal.disk + 1, larger.disk)
        if staying:
            yield _stay_on(larger.waiting_peg, staying, name)
        if ends_in_a_carry and goal is chain[-1]:
            sentence = _TOWER_CLEARS if goal.target == larger.waiting_peg else _TOWER_ON_ITS_WAY
        elif goal.via:
            sentence = _SO_BY_WAY_OF
        else:
            sentence = _IN_THE_WAY if staying else _SO
        yield goal.fill(sentence, name)


def _stay_on(peg: Peg, disks: range, name: NameDisk) -> str:
    """Return the sentence for disks that are already where they must wait."""
    named = spans(disks)
    if len(disks) == 1:
        named = name(disks.start)
    return trn(
        "Disk {disks} stays on {peg}.", "Disks {disks} stay on {peg}.", len(disks), disks=named, peg=peg
    )
