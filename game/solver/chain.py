"""The chain of reasons on three pegs: each disk has to move so that the next larger one can."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.solver.transfer_costs import third_peg
from game.text import mark_for_translation, spans, tr, trn

NEEDS = mark_for_translation("Disk {disk} needs to get to {target}.")
BEFORE_THAT = mark_for_translation("Before that, disk {disk} has to get to {target}.")
TOWER_BEFORE_THAT = mark_for_translation("Before that, the tower of {disk} goes to {target}.")
LAST_HOME = mark_for_translation("Disk {disk} is the last one out of place, and it goes home to {target}.")
LARGEST_HOME = mark_for_translation(
    "Disk {disk} is the biggest one out of place, and its way home to {target} is clear."
)
TOWER_ALONE = mark_for_translation(
    "No bigger disk has to move, and the tower of {disk} is needed on {target}."
)
_SO = mark_for_translation("So disk {disk} must go to {target} first.")
_SO_BY_WAY_OF = mark_for_translation("So disk {disk} must go to {target}, by way of {via}.")
_IN_THE_WAY = mark_for_translation("Disk {disk} is in the way, so it must go to {target}.")
_TOWER_CLEARS = mark_for_translation("So the tower of {disk} must go to {target} first.")
_TOWER_ON_ITS_WAY = mark_for_translation("So the tower of {disk} must move on, and {target} is on its way.")

NameDisk = Callable[[int], str]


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
