"""The two tabs that serve any puzzle: its sub-goals, and the queue of its moves."""

from functools import partial
from itertools import islice

from game.play.replay.replay import Replay
from game.solver.outline import RowStatus, outline
from game.text import tr
from game.ui.drawing import Color, styles
from game.ui.screens.replay.plan_rows import LeftOut, Line, PlanRows, shortened
from game.ui.tree import Column, Node, Row, Text

_MOST_DISKS_LISTED = 8
_TOP_DISKS_LISTED = 4  # of a peg that has too many to list
_PEG_NAME_WIDTH = 16
_DISKS_STYLE = styles.SMALL_FIGURES._replace(muted=False)


def sub_goals_view(replay: Replay) -> Node:
    """Return the Sub-goals tab."""
    about = tr("The largest disk out of place sets the goal for all the smaller ones.")
    return Column(Text(about, styles.NOTE), PlanRows(partial(_sub_goals, replay), calm=replay.blurred))


def queue_view(replay: Replay, accent: Color) -> Node:
    """Return the Queue tab."""
    about = tr("Planned moves wait in a queue, and leave from its front. Pegs list their top disk first.")
    pegs = [
        Row(
            Text(peg, styles.SMALL_LABEL.colored(accent)).at_least(_PEG_NAME_WIDTH),
            Text(_list_of_disks(replay, peg), _DISKS_STYLE).growing(),
        )
        for peg in replay.puzzle.rules.pegs
    ]
    return Column(
        Text(about, styles.NOTE),
        Column(*pegs, gap=0),
        PlanRows(partial(_queue, replay), calm=replay.blurred),
    )


def _sub_goals(replay: Replay, room: int) -> list[Line | LeftOut]:
    rows = outline(replay.route.plan, replay.route.split, replay.moves_made)
    lines = [Line(row.part, row.status, row.depth) for row in rows]
    # If the whole plan is too long, what is done is dropped first, and then what is waiting.
    for dropped in (RowStatus.DONE, RowStatus.WAITING):
        if len(lines) > room and replay.moves_made > 0:
            lines = [line for line in lines if line.status is not dropped]
    return shortened(lines, room)


def _list_of_disks(replay: Replay, peg: str) -> str:
    """Return a peg's disks, top first, as "[1, 2, 3]". A long list loses its middle."""
    disks = [str(disk) for disk in reversed(replay.position.stack(peg))]
    if len(disks) > _MOST_DISKS_LISTED:
        top = disks[:_TOP_DISKS_LISTED]
        *middle, bottom = disks[_TOP_DISKS_LISTED:]
        disks = [*top, tr("({n} more)", n=len(middle)), bottom]
    return f"[{', '.join(disks)}]"


def _queue(replay: Replay, room: int) -> list[Line | LeftOut]:
    waiting = _waiting_moves(replay, room - 1)  # one row is for the last move
    last_move = replay.last_move()
    if last_move:
        return [Line(tr("Just moved: {move}", move=last_move), RowStatus.CURRENT), *waiting]
    return waiting


def _waiting_moves(replay: Replay, room: int) -> list[Line | LeftOut]:
    waiting = replay.route.length - replay.moves_made
    if waiting == 0:
        return [Line(tr("The queue is empty"), RowStatus.DONE)]
    listed = waiting
    if waiting > room:
        listed = room - 1  # the last row counts the rest
    moves = islice(replay.route.disk_moves(replay.moves_made), listed)
    lines: list[Line | LeftOut] = [Line(move, RowStatus.WAITING) for move in moves]
    if listed < waiting:
        lines.append(LeftOut(waiting - listed))
    return lines
