"""One step of a review: what was played and what was best, on the board and in words."""

from game.play.lessons.guide import LONGEST_REASON
from game.play.review.mistakes import Cause, CauseKind, Mistake
from game.play.review.review import Review
from game.play.words.message import Message, Tone
from game.play.words.naming import moves_counted
from game.puzzle import Move, Position
from game.puzzle.position import Step
from game.text import joined, tr, trn
from game.ui.board.board import Board
from game.ui.board.geometry import Geometry
from game.ui.board.marks import draw_arc, draw_move, draw_tag, landing_boxes, tag_box
from game.ui.board.motion import top_disks
from game.ui.drawing import Box, Canvas

_LOW_ARC = 0.55  # the played step's arc passes under that of the best
_ROOM_UNDER_ARROWS = 8  # how far a tag may rise above its peg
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
        raised = best_tag._replace(y=played_tag.y - best_tag.height - 3)
        if raised.y >= geometry.peg_top - _ROOM_UNDER_ARROWS:
            best_tag = raised
    draw_move(canvas, geometry, position, played, theme.bad, height=_LOW_ARC)
    draw_move(canvas, geometry, position, best.step, theme.good)
    if not best_tag.overlaps(played_tag):  # a short peg has room for only one tag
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

    name = name_of_step(review, review.steps_made + 1)
    what_was_played = _describe(played, review.position)
    mistake = review.mistake
    if not mistake:
        return Message(tr("{step} was as good as can be", step=name), what_was_played, Tone.GOOD)
    if review.steps_made == mistake.steps_before:
        return _comment_on_mistake(review, mistake, detailed)

    title = tr("{step} is part of mistake {n}", step=name, n=mistake.number)
    slip = review.slip
    if not slip:
        return Message(title, joined(what_was_played, tr("From here, that was a best move.")), Tone.ADVICE)
    waste = tr("That wasted {moves}.", moves=moves_counted(slip.wasted))
    return Message(title, joined(what_was_played, waste, _advice(review, explained=False)), Tone.ADVICE)


def _comment_on_mistake(review: Review, mistake: Mistake, detailed: bool) -> Message:
    """Name a mistake: its cost, what was done, what was needed, and the better first step."""
    title = tr(
        "Mistake {n} of {count} cost {moves}",
        n=mistake.number,
        count=len(review.mistakes),
        moves=moves_counted(mistake.cost),
    )
    cause = review.cause_of(mistake)
    sentences = [_what_was_done(review, mistake, cause)]
    # For one move to the wrong peg, the better move already says what was needed, which leaves room for why.
    is_one_wrong_move = cause.fault is CauseKind.WRONG_PEG and cause.until == mistake.first
    if not is_one_wrong_move and not review.cause_is_hidden:
        sentences.append(_what_was_needed(review, mistake, cause))
    sentences.append(_advice(review, explained=detailed and is_one_wrong_move))
    return Message(title, joined(*sentences), Tone.ADVICE)


def _what_was_done(review: Review, mistake: Mistake, cause: Cause) -> str:
    """Return the half of a cause that gives no best move away."""
    steps = _name_of_steps(review, mistake.first, cause.until)
    count = cause.until - mistake.steps_before  # in other languages, the verb has to agree with it
    peg = cause.built.peg_of(cause.disk)
    match cause.fault:
        case CauseKind.CAME_BACK:
            return tr("{steps} came back to where they began.", steps=steps)
        case CauseKind.LONGER_WAY:
            return trn("{steps} took a longer way.", "{steps} took a longer way.", count, steps=steps)
        case CauseKind.WRONG_TOWER:
            return trn(
                "{steps} built the tower of {disk} on {peg}.",
                "{steps} built the tower of {disk} on {peg}.",
                count,
                steps=steps,
                disk=cause.disk,
                peg=peg,
            )
        case CauseKind.NEEDLESS_DISK | CauseKind.TOO_SOON | CauseKind.WRONG_PEG:
            return trn(
                "{steps} took disk {disk} to {peg}.",
                "{steps} took disk {disk} to {peg}.",
                count,
                steps=steps,
                disk=cause.disk,
                peg=peg,
            )


def _what_was_needed(review: Review, mistake: Mistake, cause: Cause) -> str:
    peg = cause.needed.peg_of(cause.disk)
    match cause.fault:
        case CauseKind.CAME_BACK:
            return tr("Nothing was gained.")
        case CauseKind.WRONG_TOWER:
            return tr("It was needed on {peg}.", "a tower", peg=peg)
        case CauseKind.NEEDLESS_DISK:
            return tr("It did not need to move.", "a disk")
        case CauseKind.TOO_SOON:
            return tr("A shortest way moves disk {disk} before it.", disk=cause.overdue_disk)
        case CauseKind.WRONG_PEG:
            return tr("A shortest way takes it to {peg} first.", "a disk", peg=peg)
        case CauseKind.LONGER_WAY:
            fewest = review.analysis.distances[mistake.steps_before]
            return tr(
                "That way the goal takes {moves}, not {fewest}.",
                moves=trn(
                    "{n} move", "{n} moves", fewest + mistake.cost
                ),  # rounded, the two might look alike
                fewest=fewest,
            )


def _comment_on_the_end(review: Review) -> Message:
    illegal = review.illegal
    if illegal:
        title = tr("Move {n}, on line {line}, breaks the rules", n=review.steps_made + 1, line=illegal.line)
        text = tr(
            "{source} → {target}: {reason}",
            ear="{source} to {target}: {reason}",
            source=illegal.move.source,
            target=illegal.move.target,
            reason=illegal.reason,
        )
        return Message(title, text, Tone.BAD)
    moves_left = review.analysis.distances[review.steps_made]
    if moves_left:
        text = tr("The goal is {moves} from here.", moves=moves_counted(moves_left))
        return Message(tr("The last position"), text)
    return Message(tr("Solved"), tr("Step back to look at any move."), Tone.GOOD)


def name_of_step(review: Review, step: int) -> str:
    """Return what a step is called. A carry is many moves, so an attempt that has any is counted in steps."""
    if review.attempt.carried:
        return tr("Step {n}", "a move or a carry", n=step)
    return tr("Move {n}", n=step)


def _name_of_steps(review: Review, first: int, last: int) -> str:
    if first == last:
        return name_of_step(review, first)
    if review.attempt.carried:
        return tr(
            "Steps {first}–{last}", "moves or carries", ear="Steps {first} to {last}", first=first, last=last
        )
    return tr("Moves {first}–{last}", ear="Moves {first} to {last}", first=first, last=last)


def _describe(step: Step, position: Position) -> str:
    disk = position.lowest_of(step)
    if step.is_carry:
        return tr("You carried a tower of {n} to {peg}.", n=disk, peg=step.target)
    return tr("You moved disk {n} to {peg}.", n=disk, peg=step.target)


def _advice(review: Review, explained: bool) -> str:
    if review.best_is_hidden:
        return tr("Can you see a better move? Showing it counts as a hint.")
    best = review.best()
    if not best:
        return tr("The puzzle was already solved.")
    advice = tr("Better: {instruction}.", instruction=best.instruction())
    if explained:
        return joined(advice, best.explanation(_LONGEST_EXPLANATION))
    return advice
