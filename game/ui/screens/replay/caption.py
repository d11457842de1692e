"""The two lines above the replay's board."""

from typing import NamedTuple

from game.play.naming import duration, roughly
from game.play.replay import Replay
from game.solver.plan import DiskMove
from game.text import joined, number, tr, trn
from game.ui.drawing import Box, Canvas, can_fit, styles

_LONG_ROUTE = 10**6
_TOO_LONG_TO_REPEAT = 10**20  # the heading has it, roughly
_NARROWEST_FOR_LARGE_TITLE = 350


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


def draw_caption(
    canvas: Canvas, box: Box, replay: Replay, veiled: bool, complaint: str, on_card: bool
) -> None:
    """Write the caption in a box.

    A `complaint` takes the place of the second line.
    """
    theme = canvas.theme
    caption = caption_of(replay, veiled)
    if on_card:
        canvas.card(box)
        box = box.inset(styles.S)
    upper, lower = box.cut_top(box.height / 2 + 3)
    if on_card and not (caption.note or complaint):
        upper = box
    title_ink = theme.accent if veiled else theme.text
    title_size = 19 if box.width >= _NARROWEST_FOR_LARGE_TITLE else 16
    title = caption.title
    if title == number(replay.moves_made) and not can_fit(title, styles.FIGURES, upper):
        title = roughly(replay.moves_made)  # a rounded count says more than a clipped one
    canvas.text(title, styles.FIGURES.sized(title_size).colored(title_ink), upper, "center")
    note_style = styles.SMALL_FIGURES if replay.playing else styles.NOTE
    if complaint:
        canvas.text(complaint, note_style.colored(theme.bad), lower, "center")
    else:
        canvas.text(caption.note, note_style.colored(theme.secondary), lower, "center")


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
