"""The row of figures under a finished game."""

from game.modes.result import Result
from game.play.game import Game
from game.play.naming import clock_time, roughly
from game.text import number, tr
from game.ui.drawing import Box, Canvas, natural_width, styles

_TOO_LONG_TO_SHOW_TWICE = 10**9
_LONGEST_IN_LARGE_TYPE = 30
_NARROWEST_CELL = 90
_WIDEST_CELL = 330


def draw_figures(canvas: Canvas, box: Box, game: Game, result: Result, moves_shown: int) -> None:
    """Draw each figure under its name. `moves_shown` may still be rolling up after a carry."""
    figures = _figures(game, result, moves_shown)
    count_width = natural_width(number(game.attempt.moves), styles.TITLE)
    box = box.at_most(max(760, 600 + count_width))
    canvas.panel(box, canvas.theme.panel, canvas.theme.border, radius=16)

    widths = [_cell_width(value) for value in figures.values()]
    cells = box.inset(styles.M).columns(widths, gap=styles.S)
    for (name, value), cell in zip(figures.items(), cells, strict=True):
        upper, lower = cell.cut_top(18, gap=2)
        canvas.text(name, styles.OVERLINE, upper, "center")
        style = styles.TITLE if len(value) < _LONGEST_IN_LARGE_TYPE else styles.SMALL_LABEL
        canvas.text(value, style, lower.inset(0, -3), "center")


def _figures(game: Game, result: Result, moves_shown: int) -> dict[str, str]:
    tally = game.attempt.tally
    figures = {tr("MOVES"): number(moves_shown)}
    if game.optimum < _TOO_LONG_TO_SHOW_TWICE:
        figures[tr("FEWEST")] = number(game.optimum)
    else:
        figures[tr("WASTED")] = roughly(tally.moves - game.optimum)
    figures[tr("TIME")] = clock_time(tally.seconds)
    figures[tr("HELP USED")] = tally.help_used
    return figures


def _cell_width(value: str) -> float:
    return max(_NARROWEST_CELL, min(natural_width(value, styles.TITLE), _WIDEST_CELL))
