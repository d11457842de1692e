"""The two lines above the replay's board."""

from functools import partial
from typing import NamedTuple

from game.play.replay.replay import Replay
from game.play.words.naming import duration, roughly
from game.solver.plan import DiskMove
from game.text import joined, number, tr, trn
from game.ui.drawing import Box, Canvas, Shape, can_fit, styles
from game.ui.page import is_wide
from game.ui.tree import Column, Drawing, Node, Text

_LONG_ROUTE = 10**6
_TOO_LONG_TO_REPEAT = 10**20  # the heading has it, roughly
_COUNT_HEIGHT = 26


class Caption(NamedTuple):
    """A large line, and a small one under it."""

    title: str
    note: str


def caption_of(replay: Replay, veiled: bool) -> Caption:
    """Return where the replay has got to, or if `veiled`, what watching would cost."""
    if veiled:
        return Caption(
            title=tr("Watching costs the third star"),
            note=tr("It starts in a moment. Until then, going back is free."),
        )
    return _describe(replay)


def caption_view(canvas: Canvas, replay: Replay, veiled: bool, complaint: str) -> Node:
    """Return the two lines. A `complaint` takes the place of the second."""
    theme = canvas.theme
    caption = caption_of(replay, veiled)
    title_style = styles.FIGURES.sized(_title_size(canvas, replay)).colored(
        theme.accent if veiled else theme.text
    )
    title: Node = Text(caption.title, title_style, "center")
    if caption.title == number(replay.moves_made):  # which has no space to wrap at
        draw = partial(_draw_count, count=replay.moves_made, style=title_style)
        title = Drawing(draw).at_least(height=_COUNT_HEIGHT)
    note_style = styles.SMALL_FIGURES if replay.playing else styles.NOTE
    note_ink = theme.bad if complaint else theme.secondary
    note = Text(complaint or caption.note, note_style.colored(note_ink), "center")
    return Column(title, note, gap=2, justify="middle")


def _title_size(canvas: Canvas, replay: Replay) -> float:
    if is_wide(canvas):
        return 19
    if canvas.shape is Shape.LOW and replay.route.length >= _LONG_ROUTE:
        return 14  # a third line would push Play out of the window
    return 16


def _draw_count(canvas: Canvas, box: Box, count: int, style: styles.Style) -> None:
    """Write a huge number in full if it can shrink to fit, and otherwise roughly."""
    text = number(count) if can_fit(number(count), style, box) else roughly(count)
    canvas.text(text, style, box, "center")


def _describe(replay: Replay) -> Caption:
    if replay.route.length == 0:
        return Caption(tr("Nothing to watch"), tr("This puzzle starts at its goal."))
    last_move = None
    if not replay.blurred:
        last_move = replay.last_move()
    if replay.route.length < _LONG_ROUTE:
        return _describe_short_route(replay, last_move)
    return _describe_long_route(replay, last_move)


def _describe_short_route(replay: Replay, move: DiskMove | None) -> Caption:
    if move:
        title = tr(
            "Move {number} of {n}: disk {disk} from {source} to {target}",
            number=move.number,
            n=replay.route.length,
            disk=move.disk,
            source=move.source,
            target=move.target,
        )
    else:
        title = _count_of_moves(replay)
    if replay.at_end:
        return Caption(title, tr("That is the goal."))
    return Caption(title, "")


def _describe_long_route(replay: Replay, move: DiskMove | None) -> Caption:
    """A long route's numbers fill the first line, so its move goes on the second."""
    if replay.at_end:
        note = tr("That is the goal.")
    else:
        moves_left = replay.route.length - replay.moves_made
        note = tr("At one move a second, the rest takes {time}.", time=duration(moves_left))
    if move:
        moved = tr(
            "Disk {disk} from {source} to {target}.", disk=move.disk, source=move.source, target=move.target
        )
        note = joined(moved, note)
    return Caption(_count_of_moves(replay), note)


def _count_of_moves(replay: Replay) -> str:
    made = replay.moves_made
    length = replay.route.length
    too_long = length >= _TOO_LONG_TO_REPEAT
    if made == 0:
        to_go: int | str = length
        if too_long:
            to_go = roughly(length)
        return trn("The start: {n} move to go", "The start: {n} moves to go", length, n=to_go)
    if too_long:
        return number(made)
    return tr("Move {made} of {n}", made=made, n=length)
