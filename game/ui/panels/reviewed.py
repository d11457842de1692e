"""One step of a review: what was played and what was best, on the board and in words."""

from game.play.guidance import LONGEST_REASON
from game.play.message import Message, Tone
from game.play.naming import moves_counted
from game.play.review import Review
from game.puzzle import Move, Position
from game.puzzle.position import Step
from game.text import joined, tr
from game.ui.board.board import Board
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_arc, draw_move, draw_tag, landing_boxes, tag_box
from game.ui.board.motion import top_disks
from game.ui.drawing import Box, Canvas

_LOW_ARC = 0.55  # the played step's arc passes under that of the best
_LONGEST_EXPLANATION = LONGEST_REASON * 2 // 3  # it shares its room with what was played


def draw_reviewed(canvas: Canvas, board: Board, box: Box, review: Review) -> None:
    """Draw the board, and once its disks have come to rest, mark the step that is under review."""
    geometry = board.geometry(box, canvas.pixel)
    played = review.played
    at_rest = not board.motion.busy and board.motion.position == review.position
    if played and at_rest:
        board.draw(canvas, box, ringed=top_disks(review.position, played.source, played.disks))
        _mark_step(canvas, geometry, review, played)
        return
    board.draw(canvas, box)
    if not played and review.illegal and _joins_two_pegs(review.illegal.move, geometry):
        draw_arc(canvas, geometry, review.illegal.move, canvas.theme.bad)


def _joins_two_pegs(move: Move, geometry: Geometry) -> bool:
    """An illegal move may name one peg twice, or a peg that is not there."""
    return move.source != move.target and {move.source, move.target} <= set(geometry.pegs)


def _mark_step(canvas: Canvas, geometry: Geometry, review: Review, played: Step) -> None:
    theme = canvas.theme
    position = review.position
    if not review.slip:
        draw_move(canvas, geometry, position, played, theme.good)
        return

    best = review.best()
    played_tag = _tag_above(geometry, position, played, tr("played"))
    if not best:
        draw_move(canvas, geometry, position, played, theme.bad)
        draw_tag(canvas, played_tag, tr("played"), theme.bad)
        return

    best_tag = _tag_above(geometry, position, best.step, tr("best"))
    if best_tag.overlaps(played_tag):
        best_tag = best_tag._replace(y=played_tag.y - best_tag.height - 3)
    draw_move(canvas, geometry, position, played, theme.bad, height=_LOW_ARC)
    draw_move(canvas, geometry, position, best.step, theme.good)
    draw_tag(canvas, played_tag, tr("played"), theme.bad)
    draw_tag(canvas, best_tag, tr("best"), theme.good)


def _tag_above(geometry: Geometry, position: Position, step: Step, word: str) -> Box:
    """Return the box for a word just above where the step lands, but no higher than the peg."""
    top_disk = landing_boxes(geometry, position, step)[-1]
    x, _ = top_disk.center
    y = max(top_disk.y - 15, geometry.peg_top + 12)
    return tag_box(word, (x, y))


def comment_on(review: Review, detailed: bool) -> Message:
    """Return what to say about the step under review. If `detailed`, say why another was better."""
    played = review.played
    if not played:
        return _comment_on_the_end(review)

    name = _name_of_step(review)
    what_was_played = _describe(played, review.position)
    slip = review.slip
    if not slip:
        return Message(tr("{step} was as good as can be", step=name), what_was_played, Tone.GOOD)

    title = tr("{step} wasted {moves}", step=name, moves=moves_counted(slip.wasted))
    text = _advice(review, detailed)
    if detailed:
        text = joined(what_was_played, text)
    return Message(title, text, Tone.ADVICE)


def _comment_on_the_end(review: Review) -> Message:
    illegal = review.illegal
    if illegal:
        title = tr("Move {n}, on line {line}, breaks the rules", n=review.steps_made + 1, line=illegal.line)
        return Message(title, f"{illegal.move.source} → {illegal.move.target}: {illegal.reason}", Tone.BAD)
    moves_left = review.analysis.distances[review.steps_made]
    if moves_left:
        text = tr("The goal is {moves} from here.", moves=moves_counted(moves_left))
        return Message(tr("The last position"), text)
    return Message(tr("Solved"), tr("Step back to look at any move."), Tone.GOOD)


def _name_of_step(review: Review) -> str:
    # A carry is one step but many moves, so an attempt that has any is counted in steps.
    if review.attempt.carried:
        return tr("Step {n}", "a move or a carry", n=review.steps_made + 1)
    return tr("Move {n}", n=review.steps_made + 1)


def _describe(step: Step, position: Position) -> str:
    disk = position.lowest_of(step)
    if step.is_carry:
        return tr("You carried a tower of {n} to {peg}.", n=disk, peg=step.target)
    return tr("You moved disk {n} to {peg}.", n=disk, peg=step.target)


def _advice(review: Review, detailed: bool) -> str:
    if review.best_is_hidden:
        return tr("Can you see a better move? Showing it counts as a hint.")
    best = review.best()
    if not best:
        return tr("The puzzle was already solved.")
    advice = tr("Better: {instruction}.", instruction=best.instruction())
    if detailed:
        return joined(advice, best.explanation(_LONGEST_EXPLANATION))
    return advice
