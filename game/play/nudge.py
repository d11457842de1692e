"""The nudge: what the biggest disk is waiting for, in words that give no move."""

from game.play.message import Message, Tone
from game.puzzle import Position
from game.solver import Solver
from game.solver.plan import DiskMove
from game.solver.waypoints import first_moves
from game.text import joined, tr


def nudge(solver: Solver, position: Position) -> Message:
    """Return the nudge for a position that is not the goal."""
    biggest = next(first_moves(solver.route(position)))
    title = _title(solver, biggest)
    if biggest.number == 1:  # naming its peg would be the move
        return Message(title, tr("It is not waiting for anything."), Tone.GOOD)
    text = joined(_why_not_home(solver, biggest), _waiting_for(position, biggest))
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


def _waiting_for(position: Position, move: DiskMove) -> str:
    peg = move.target
    on_target = position.top(peg)
    is_blocked = on_target is not None and on_target < move.disk
    if position.top(move.source) != move.disk:
        if is_blocked:
            return tr("It is waiting for the smaller disks to get off it, and off {peg}.", peg=peg)
        return tr("It is waiting for the smaller disks to get off it, and to keep {peg} free.", peg=peg)
    if is_blocked:
        return tr("It is waiting for the smaller disks to leave {peg}.", peg=peg)
    return tr("It is not in a hurry: a smaller disk can go first.")
