"""The two lines above the replay's board."""

from game.play.naming import duration
from game.play.replay import Replay
from game.puzzle.words import counted
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas

_LONG_ROUTE = 10**6
_COST = (
    "Watching makes this attempt assisted",
    "It would then earn only one star. Press Play to watch; Back costs nothing.",
)


def draw_caption(canvas: Canvas, box: Box, replay: Replay, veiled: bool, complaint: str) -> None:
    title, note = _COST if veiled else _describe(replay)
    upper, lower = box.cut_top(26)
    canvas.text(title, theme.FIGURES.sized(19).colored(theme.GOLD if veiled else theme.TEXT), upper, "center")
    style = theme.SMALL_FIGURES if replay.playing else theme.NOTE
    canvas.text(complaint or note, style.colored(theme.SLIP if complaint else theme.SOFT), lower, "center")


def _describe(replay: Replay) -> tuple[str, str]:
    """A long route's numbers fill the first line, so its move goes on the second."""
    made, length = replay.moves_made, replay.route.length
    if not length:
        return "Nothing to watch", "This puzzle starts at its goal."
    title = f"Move {made:,} of {length:,}" if made else f"The start: {counted(length, 'move')} to go"
    note = "That is the goal." if replay.at_end else ""
    last = None if replay.blurred else replay.last_move()
    moved = f"{last.disk} from {last.source} to {last.target}" if last else ""
    if length < _LONG_ROUTE:
        return f"{title}: disk {moved}" if moved else title, note
    note = note or f"At one move a second, the rest takes {duration(length - made)}."
    return title, f"Disk {moved}. {note}" if moved else note
