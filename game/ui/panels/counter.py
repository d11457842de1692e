"""The moves made against the optimum, and whether a perfect finish is still possible."""

from game.play.game import Game
from game.play.naming import moves_roughly, roughly
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas


def draw_counter(canvas: Canvas, box: Box, game: Game, show_path: bool) -> None:
    figures, rest = box.cut_top(44, gap=6)
    bar, status = rest.cut_top(5, gap=6)
    moves, optimum = game.attempt.moves, game.optimum
    made, out_of = f"{moves:,}", f"/ {moves_roughly(optimum)}"
    made_width = canvas.width_of(made, theme.COUNTER) + 1
    row = figures.at_most(made_width + 10 + canvas.width_of(out_of, theme.FIGURES) + 1)
    left, right = row.cut_left(min(made_width, row.width * 0.52), gap=10)
    canvas.text(made, theme.COUNTER, left, "right")
    canvas.text(out_of, theme.FIGURES, right.cut_bottom(28)[0])
    if not show_path:
        canvas.bar(bar, moves / optimum, theme.DIM)
        return
    over, to_go = game.best_finish - optimum, f"{roughly(game.distance)} to go"
    color = theme.SLIP if over else theme.GOOD
    canvas.bar(bar, 1 - game.distance / optimum, color)
    path = (
        f"{moves_roughly(over)} wasted · best finish {roughly(game.best_finish)}"
        if over
        else "On a perfect path"
    )
    canvas.text(f"{path} · {to_go}", theme.SMALL_FIGURES.colored(color), status.inset(-250, 0), "center")
