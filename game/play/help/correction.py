"""Why a lesson takes a step back."""

from game.play.words.instructions import how_to_carry
from game.play.words.message import Message, Tone
from game.puzzle.position import Position, Step
from game.solver import Hint, Solver
from game.solver.carries import cost_of
from game.solver.chain import SubGoal
from game.solver.interface import wasted_by
from game.text import joined, mark_for_translation, tr


def correction(solver: Solver, position: Position, step: Step, best: Hint) -> Message | None:
    """Explain what is wrong with a legal step, or return None if it is as good as the best."""
    if best.step.is_carry and not step.is_carry:
        return Message(tr("Try carrying it in one piece"), how_to_carry(), Tone.ADVICE)

    distance_before = solver.distance(position)
    distance_after = solver.distance(position.after(step))
    if not wasted_by(distance_before, distance_after, cost_of(solver.rules, step)):
        return None

    fault = _what_it_blocks(position, step, best)
    instead = tr("{instruction}.", instruction=best.instruction())
    return Message(tr("Not there, so it goes back"), joined(fault, instead), Tone.ADVICE)


def _what_it_blocks(position: Position, wrong: Step, hint: Hint) -> str:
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
