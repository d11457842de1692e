"""The moves made against the optimum, and whether a perfect finish is still possible."""

from game.play.game import Game
from game.play.naming import moves_counted, roughly
from game.text import number, tr
from game.ui.drawing import Box, Canvas, styles


def draw_counter(canvas: Canvas, box: Box, game: Game, show_path: bool) -> None:
    figures, rest = box.cut_top(44, gap=styles.XS)
    bar, status = rest.cut_top(5, gap=styles.XS)
    moves, optimum = game.attempt.moves, game.optimum
    made, out_of = number(moves), f"/ {moves_counted(optimum)}"
    made_width = canvas.width_of(made, styles.COUNTER) + 1
    row = figures.at_most(made_width + 10 + canvas.width_of(out_of, styles.FIGURES) + 1)
    left, right = row.cut_left(min(made_width, row.width * 0.52), gap=styles.S)
    canvas.text(made, styles.COUNTER, left, "right")
    canvas.text(out_of, styles.FIGURES, right.cut_bottom(28)[0])
    if not show_path:
        canvas.bar(bar, moves / optimum, canvas.theme.muted)
        return
    over, to_go = game.best_finish - optimum, roughly(game.distance)
    color = canvas.theme.bad if over else canvas.theme.good
    canvas.bar(bar, 1 - game.distance / optimum, color)
    line = tr("On a perfect path · {left} to go", left=to_go)
    if over:
        figures_so_far = {"moves": moves_counted(over), "best": roughly(game.best_finish), "left": to_go}
        line = tr("{moves} wasted · best finish {best} · {left} to go", **figures_so_far)
    canvas.text(line, styles.SMALL_FIGURES.colored(color), status.inset(-250, 0), "center")
