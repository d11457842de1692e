"""Why a lesson takes a step back."""

from game.play.device import how_to_carry
from game.play.guidance import what_it_blocks
from game.play.message import Message, Tone
from game.puzzle.position import Position, Step
from game.solver import Hint, Solver
from game.solver.carries import cost_of
from game.solver.interface import wasted_by
from game.text import joined, tr


def correction(solver: Solver, position: Position, step: Step, best: Hint) -> Message | None:
    """Explain what is wrong with a legal step, or return None if it is as good as the best."""
    if best.step.is_carry and not step.is_carry:
        return Message(tr("Try carrying it in one piece"), how_to_carry(), Tone.ADVICE)

    distance_before = solver.distance(position)
    distance_after = solver.distance(position.after(step))
    if not wasted_by(distance_before, distance_after, cost_of(solver.rules, step)):
        return None

    fault = what_it_blocks(position, step, best)
    instead = tr("{instruction}.", instruction=best.instruction())
    return Message(tr("Not there, so it goes back"), joined(fault, instead), Tone.ADVICE)
