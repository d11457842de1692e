"""The plan without the move: what nudges and lessons say, and mark on the board."""

from typing import NamedTuple

from game.puzzle import Move, Position
from game.puzzle.position import Step
from game.solver import Hint
from game.solver.hint import Group, SubGoal
from game.text import tr, trn

LONGEST_REASON = 165
"""The characters that fit the message box of the smallest window."""


class Guidance(NamedTuple):
    """A message for the player, and the marks on the board that go with it."""

    title: str
    text: str
    groups: tuple[Group, ...] = ()
    """Disks to outline, each group with the peg that it is going to."""
    circle: tuple[Move, ...] = ()
    """The steps that the smallest disk takes."""


def nudge(hint: Hint) -> Guidance:
    """Return the aim behind a hint, without giving its move away."""
    largest = hint.chain[0]
    disk = largest.disk
    if len(hint.chain) == 1:
        title = tr("Look at disk {disk}", disk=disk)
        text = tr("It is the biggest disk that still has to move, and now is its turn.")
        return Guidance(title, text)
    title = tr("Make way for disk {disk} to go to {peg}", disk=disk, peg=largest.move.target)
    if hint.split:
        return Guidance(title, hint.waiting_places(), groups=hint.split)
    smaller = Group(disks=tuple(range(1, disk)), peg=largest.waiting_peg)
    text = trn(
        "Disk {n} must be on {peg} first.",
        "Disks 1–{n} must gather on {peg} first.",
        len(smaller.disks),
        peg=smaller.peg,
    )
    return Guidance(title, text, groups=(smaller,))


def what_it_blocks(position: Position, wrong: Step, hint: Hint) -> str:
    """Return a sentence that says why a legal step wastes moves. It holds only for three pegs."""
    disk = position.lowest_of(wrong)
    assert disk is not None, "a legal step moves a disk"
    peg = wrong.target
    waiting = _next_larger_goal(hint, disk)
    if waiting is None or peg not in (waiting.move.source, waiting.move.target):
        return tr(
            "Disk {disk} is not needed on {peg}, and would only have to leave again.", disk=disk, peg=peg
        )
    values = {"disk": disk, "peg": peg, "larger": waiting.disk}
    if peg == waiting.source:
        return tr("On {peg}, disk {disk} would cover disk {larger}, which has to move.", **values)
    return tr("On {peg}, disk {disk} would block disk {larger}, which has to go there.", **values)


def _next_larger_goal(hint: Hint, disk: int) -> SubGoal | None:
    """Return the hint's sub-goal for the smallest disk that is larger than this one."""
    for goal in reversed(hint.chain):
        if goal.disk > disk:
            return goal
    return None
