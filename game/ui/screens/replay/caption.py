"""The two lines above the replay's board."""

from game.play.naming import duration, roughly
from game.play.replay import Replay
from game.text import joined, number, tr, trn
from game.ui.drawing import Box, Canvas, styles

_LONG_ROUTE = 10**6
_TOO_LONG_TO_REPEAT = 10**20  # the heading has it, roughly


def draw_caption(canvas: Canvas, box: Box, replay: Replay, veiled: bool, complaint: str) -> None:
    title, note = _describe(replay)
    if veiled:
        title = tr("If you watch, this game can win only one star")
        note = tr("Press Play to watch. Going back costs nothing.")
    upper, lower = box.cut_top(box.height / 2 + 3)
    canvas.text(
        title,
        styles.FIGURES.sized(19).colored(canvas.theme.accent if veiled else canvas.theme.text),
        upper,
        "center",
    )
    style = styles.SMALL_FIGURES if replay.playing else styles.NOTE
    canvas.text(
        complaint or note,
        style.colored(canvas.theme.bad if complaint else canvas.theme.secondary),
        lower,
        "center",
    )


def _describe(replay: Replay) -> tuple[str, str]:
    """A long route's numbers fill the first line, so its move goes on the second."""
    made, length = replay.moves_made, replay.route.length
    if not length:
        return tr("Nothing to watch"), tr("This puzzle starts at its goal.")
    title = tr("Move {made} of {n}", made=made, n=length)
    if length >= _TOO_LONG_TO_REPEAT:
        title = number(made)
    if not made:
        title = trn(
            "The start: {n} move to go",
            "The start: {n} moves to go",
            length,
            n=roughly(length) if length >= _TOO_LONG_TO_REPEAT else length,
        )
    note = tr("That is the goal.") if replay.at_end else ""
    last = None if replay.blurred else replay.last_move()
    if length < _LONG_ROUTE:
        line = (
            tr("Move {number} of {n}: disk {disk} from {source} to {target}", n=length, **last._asdict())
            if last
            else title
        )
        return line, note
    note = note or tr("At one move a second, the rest takes {time}.", time=duration(length - made))
    if last:
        note = joined(tr("Disk {disk} from {source} to {target}.", **last._asdict()), note)
    return title, note
