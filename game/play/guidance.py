"""The plan without the move: what nudges and lessons say, and mark on the board."""

from typing import NamedTuple

from game.puzzle import Move, Position
from game.puzzle.position import Step
from game.solver import Hint
from game.solver.hint import Group
from game.text import tr, trn

LONGEST_REASON = 165
"""The characters that fit the message box of the smallest window."""


class Guidance(NamedTuple):
    title: str
    text: str
    groups: tuple[Group, ...] = ()
    """Disks to outline, each group with the peg that it is going to."""
    circle: tuple[Move, ...] = ()
    """The steps that the smallest disk takes."""


def nudge(hint: Hint) -> Guidance:
    largest = hint.chain[0]
    disk, peg = largest.disk, largest.move.target
    if len(hint.chain) == 1:
        title = tr("Look at disk {disk}", disk=disk)
        return Guidance(title, tr("It is the biggest disk that still has to move, and now is its turn."))
    title = tr("Make way for disk {disk} to go to {peg}", disk=disk, peg=peg)
    if hint.split:
        return Guidance(title, hint.waiting_places(), hint.split)
    spare = largest.waiting_peg
    text = trn(
        "Disk {n} must be on {peg} first.", "Disks 1–{n} must gather on {peg} first.", disk - 1, peg=spare
    )
    return Guidance(title, text, (Group(tuple(range(1, disk)), spare),))


def what_it_blocks(position: Position, wrong: Step, hint: Hint) -> str:
    """On three pegs, why a step that wastes moves fails."""
    disk, peg = position.lowest_of(wrong) or 0, wrong.target
    waiting = next((goal for goal in reversed(hint.chain) if goal.disk > disk), None)
    if not waiting or peg not in waiting.move:
        return tr(
            "Disk {disk} is not needed on {peg}, and would only have to leave again.", disk=disk, peg=peg
        )
    values = {"disk": disk, "peg": peg, "larger": waiting.disk}
    if peg == waiting.source:
        return tr("On {peg}, disk {disk} would cover disk {larger}, which has to move.", **values)
    return tr("On {peg}, disk {disk} would block disk {larger}, which has to go there.", **values)
