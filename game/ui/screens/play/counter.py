"""The moves made against the fewest possible. It passes no verdict, unless the live line is chosen."""

from game.play.game import Game
from game.play.naming import moves_counted, roughly
from game.text import number, tr, trn
from game.ui.drawing import Box, Canvas, natural_width, styles

_ROLL_SECONDS = 0.7


class Counter:
    """After a carry, its figures roll up to the new count."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._from = self._to = game.attempt.moves
        self._left = 0.0

    @property
    def shown(self) -> int:
        # In integers, since a float cannot hold these counts.
        return self._to - (self._to - self._from) * round(10**6 * (self._left / _ROLL_SECONDS) ** 3) // 10**6

    def update(self, seconds: float) -> bool:
        """Returns whether it is rolling."""
        moves, rolling = self._game.attempt.moves, self._left > 0
        if moves != self._to:
            self._from, self._left = self.shown, _ROLL_SECONDS if abs(moves - self._to) > 1 else 0
            self._to = moves
        self._left = max(0, self._left - seconds)
        return rolling or self._left > 0

    def draw(self, canvas: Canvas, box: Box, live_line: bool) -> None:
        game, theme = self._game, canvas.theme
        figures, rest = box.cut_top(44, gap=styles.XS)
        bar, status = rest.cut_top(5, gap=styles.XS)
        made, out_of = number(self.shown), trn("/ {n} move", "/ {n} moves", game.optimum)
        widest = natural_width(max(made, number(game.optimum), key=len), styles.COUNTER)
        share = min(1, (figures.width - natural_width(out_of, styles.FIGURES) - styles.XL) / widest)
        style = styles.COUNTER.sized(max(18, int(styles.COUNTER.size * share)))
        widths = [canvas.width_of(made, style) + 1, canvas.width_of(out_of, styles.FIGURES) + 1]
        left, right = figures.at_most(sum(widths) + styles.S).columns(widths, gap=styles.S)
        canvas.text(made, style.colored(theme.accent if self._left else theme.text), left, "right")
        canvas.text(out_of, styles.FIGURES, right.at_most(right.width, 26).moved(0, style.size * 0.36 - 6))
        if not live_line:
            canvas.bar(bar.at_most(240), self.shown / max(1, game.optimum), theme.accent)
            return
        over, to_go = game.best_finish - game.optimum, roughly(game.distance)
        color = theme.bad if over else theme.good
        canvas.bar(bar.at_most(240), 1 - game.distance / game.optimum, color)
        line = tr("On a perfect path · {left} to go", left=to_go)
        if over:
            line = tr("{moves} wasted · {left} to go", moves=moves_counted(over), left=to_go)
        canvas.text(
            line, styles.SMALL_FIGURES.colored(color), Box.around(status.center, 700, status.height), "center"
        )
