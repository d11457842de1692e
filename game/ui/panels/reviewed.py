"""One step of a review: what was played and what was best, on the board and in words."""

from game.modes.mode import Message, Tone
from game.play.guidance import LONGEST_REASON
from game.play.naming import moves_counted
from game.play.review import Review
from game.text import joined, tr
from game.ui.board.board import Board
from game.ui.board.marks import draw_arc, draw_move, draw_tag, landing_boxes, tag_box
from game.ui.board.motion import top_disks
from game.ui.drawing import Box, Canvas


def draw_reviewed(canvas: Canvas, board: Board, box: Box, review: Review) -> None:
    geometry, theme = board.geometry(box, canvas.pixel), canvas.theme
    played, best, position = (
        None if board.motion.busy or board.motion.position != review.position else review.played,
        review.best(),
        review.position,
    )
    board.draw(canvas, box, ringed=top_disks(position, played.source, played.disks) if played else ())
    if review.illegal and not review.played and len({*review.illegal.move} & {*geometry.pegs}) == 2:
        draw_arc(canvas, geometry, review.illegal.move, theme.bad)
    if not played:
        return
    shown = [(played, tr("played"), theme.bad if review.slip else theme.good)]
    shown += [(best.step, tr("best"), theme.good)] if best else []
    for step, _, color in shown:
        draw_move(canvas, geometry, position, step, color, 0.55 if best and step is played else 1)
    drawn = None
    for step, word, color in shown if review.slip else ():
        top = landing_boxes(geometry, position, step)[-1]
        tag = tag_box(word, (top.center[0], max(top.y - 15, geometry.peg_top + 12)))
        drawn = tag._replace(y=drawn.y - tag.height - 3) if drawn and drawn.overlaps(tag) else tag
        draw_tag(canvas, drawn, word, color)


def comment_on(review: Review, detailed: bool) -> Message:
    played, left = review.played, review.analysis.distances[review.steps_made]
    if not played and (illegal := review.illegal):
        title = tr("Move {n}, on line {line}, breaks the rules", n=review.steps_made + 1, line=illegal.line)
        return Message(title, f"{illegal.move.source} → {illegal.move.target}: {illegal.reason}", Tone.BAD)
    if not played and left:
        return Message(
            tr("The last position"), tr("The goal is {moves} from here.", moves=moves_counted(left))
        )
    if not played:
        return Message(tr("Solved"), tr("Step back to look at any move."), Tone.GOOD)
    what = {"n": review.position.lowest_of(played), "peg": played.target}
    did = (
        tr("You carried a tower of {n} to {peg}.", **what)
        if played.is_carry
        else tr("You moved disk {n} to {peg}.", **what)
    )
    # Once steps and moves have parted, a step's number is the one that stays small.
    name = (
        tr("Step {n}", "a move or a carry", n=review.steps_made + 1)
        if review.attempt.carried
        else tr("Move {n}", n=review.steps_made + 1)
    )
    if not (slip := review.slip):
        return Message(tr("{step} was as good as can be", step=name), did, Tone.GOOD)
    if best := review.best():
        advice = tr("Better: {instruction}.", instruction=best.instruction())
        advice = joined(advice, best.explanation(LONGEST_REASON * 2 // 3)) if detailed else advice
    elif review.best_is_hidden:
        advice = tr("Can you see a better move? Showing it counts as a hint.")
    else:
        advice = tr("The puzzle was already solved.")
    title = tr("{step} wasted {moves}", step=name, moves=moves_counted(slip.wasted))
    return Message(title, joined(did, advice) if detailed else advice, Tone.ADVICE)
