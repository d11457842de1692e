"""The nudges: free help that names no move. Each says a little more than the one before."""

import re
from bisect import bisect_left

from game.play.attempt import Attempt
from game.play.words.message import Message, Offer, Tone
from game.puzzle import Move, Piece, Position, Rules
from game.puzzle.refusal import RefusalKind
from game.solver import Solver
from game.solver.plan import DiskMove
from game.solver.waypoints import first_moves
from game.text import joined, spans, tr, trn


def nudges(attempt: Attempt, solver: Solver, trick: str) -> list[Message]:
    """Return the nudges for an unsolved game, the gentlest first. `trick` is the level's, in English."""
    position = attempt.position
    gentler = [question(solver, position)]
    good_steps = steps_on_a_shortest_way(attempt, solver)
    has_strayed = good_steps < attempt.cursor
    if has_strayed:
        gentler.append(_where_it_strayed(attempt, good_steps))
    if trick and not has_strayed and _is_still_ahead(trick, attempt):
        last = Message(tr("The trick"), tr(trick), Tone.GOOD)
    else:
        last = clue(solver, position)
    return [*(nudge._replace(offers=(*nudge.offers, Offer.NEXT_NUDGE)) for nudge in gentler), last]


def steps_on_a_shortest_way(attempt: Attempt, solver: Solver) -> int:
    """Count the steps that were made before the first one that wasted a move."""
    optimum = solver.distance(attempt.puzzle.start)

    def has_wasted(steps: int) -> bool:
        return attempt.moves_after(steps) + solver.distance(attempt.position_after(steps)) > optimum

    # A wasted move is never won back, so the first can be found by halving.
    return bisect_left(range(1, attempt.cursor + 1), True, key=has_wasted)


def question(solver: Solver, position: Position) -> Message:
    """Ask about whatever keeps the biggest disk that is not home from going there."""
    disk = position.differences(solver.goal)[0]
    home = solver.goal.peg_of(disk)
    title = tr("Disk {disk} has to get to {peg}", disk=disk, peg=home)
    return Message(title, _question_about(solver, position, disk), Tone.GOOD)


def _question_about(solver: Solver, position: Position, disk: int) -> str:
    """Ask about the bridges or the other disks, and then about the newest piece."""
    rules = solver.rules
    straight = Move(position.peg_of(disk), solver.goal.peg_of(disk))
    on_top = [other for other in position.stack(straight.source) if other < disk]
    broken = rules.broken_by(position, straight)
    if broken is RefusalKind.NO_BRIDGE:
        first = tr("Which bridges lead there, and what is in the way on them?")
    elif on_top:
        first = trn(
            "Where can disk {disks} wait, so that it is not in the way?",
            "Where can disks {disks} wait, so that they are not in the way?",
            len(on_top),
            disks=spans(on_top),
        )
    elif isinstance(broken, Piece):
        return tr(broken.words.question)
    elif broken:
        first = tr("What is in its way there, and where could that wait?")
    else:
        first = tr("It could go there now. Would that leave the others a short way home?")
    return joined(first, *(tr(piece.words.question) for piece in rules.pieces[-1:]))


def _where_it_strayed(attempt: Attempt, good_steps: int) -> Message:
    title = tr("You left the shortest way at move {n}", n=attempt.moves_after(good_steps) + 1)
    text = tr("You can go back to just before it, or play on from here.")
    return Message(title, text, Tone.GOOD, offers=(Offer.GO_BACK,))


def _is_still_ahead(trick: str, attempt: Attempt) -> bool:
    """A trick is told from the start, so it holds until a disk that it names has moved.

    One that names no disk holds until the biggest has.
    """
    named = [int(number) for number in re.findall(r"\d+", trick)]
    built = attempt.built_after(attempt.cursor)
    return not any(built.has_moved(disk) for disk in named or [attempt.puzzle.disks])


def clue(solver: Solver, position: Position) -> Message:
    """Say what the biggest disk that has to move is waiting for."""
    biggest = next(first_moves(solver.route(position)))
    title = _title(solver, biggest)
    if biggest.number == 1:  # naming its peg would be the move
        return Message(title, tr("It is not waiting for anything."), Tone.GOOD)
    text = joined(_why_not_home(solver, biggest), _waiting_for(solver.rules, position, biggest))
    return Message(title, text, Tone.GOOD)


def _title(solver: Solver, move: DiskMove) -> str:
    if move.source == solver.goal.peg_of(move.disk):  # an equally short route may leave it at home
        return tr("On one shortest way, disk {disk} is the biggest to move", disk=move.disk)
    return tr("Disk {disk} is the biggest that has to move", disk=move.disk)


def _why_not_home(solver: Solver, move: DiskMove) -> str:
    home = solver.goal.peg_of(move.disk)
    if move.target == home:
        return ""
    if move.source == home:
        return tr("It is home, but that way has it leave for a while.")
    if (move.source, home) not in solver.rules.moves:
        return tr("It belongs on {home}, but no bridge leads straight there.", home=home)
    return tr(
        "It belongs on {home}, but the shortest way has it stop on {peg} first.", home=home, peg=move.target
    )


def _waiting_for(rules: Rules, position: Position, move: DiskMove) -> str:
    peg = move.target
    on_target = position.top(peg)
    is_blocked = on_target is not None and on_target < move.disk
    if position.top(move.source) != move.disk:
        if is_blocked:
            return tr("It is waiting for the smaller disks to get off it, and off {peg}.", peg=peg)
        return tr("It is waiting for the smaller disks to get off it, and to keep {peg} free.", peg=peg)
    if is_blocked:
        return tr("It is waiting for the smaller disks to leave {peg}.", peg=peg)
    if refusal := rules.refusal(position, move.move):
        return joined(tr("It cannot go to {peg} yet.", peg=peg), refusal.sentence)
    return tr("It is not in a hurry: a smaller disk can go first.")
