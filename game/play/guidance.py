"""What lessons say, and mark on the board."""

from typing import NamedTuple

from game.puzzle import Move, Position
from game.puzzle.position import Peg, Step
from game.solver import Hint
from game.solver.chain import SubGoal
from game.text import mark_for_translation, tr

LONGEST_REASON = 165
"""The characters that fit the message box of the smallest window."""


class Group(NamedTuple):
    """Disks that are going to one peg."""

    disks: tuple[int, ...]
    peg: Peg


class Guidance(NamedTuple):
    """A message for the player, and the marks on the board that go with it."""

    title: str
    text: str
    group: Group | None = None
    """The disks to outline."""
    circle: tuple[Move, ...] = ()
    """The steps that the smallest disk takes."""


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
    if peg == waiting.source:
        says = mark_for_translation("On {peg}, disk {disk} would cover disk {larger}, which has to move.")
    else:
        says = mark_for_translation("On {peg}, disk {disk} would block disk {larger}, which has to go there.")
    return tr(says, disk=disk, peg=peg, larger=waiting.disk)


def _next_larger_goal(hint: Hint, disk: int) -> SubGoal | None:
    """Return the hint's sub-goal for the smallest disk that is larger than this one."""
    for goal in reversed(hint.chain):
        if goal.disk > disk:
            return goal
    return None
