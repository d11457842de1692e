"""The moves made against the fewest possible. It passes no verdict, unless the live line is chosen."""

from game.play.game import Game
from game.play.words.naming import moves_counted, roughly
from game.text import number, tr, trn
from game.ui.drawing import Box, Canvas, Color, Theme, can_fit, styles
from game.ui.tree import Column, Drawing, Node, Speech, Text

_ROLL_SECONDS = 0.7
_SMALLEST_FIGURES = 18
_MILLION = 10**6


class Counter:
    """The large figures above the board. After a carry, they roll up to the new count."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._rolling_from = game.attempt.moves
        self._rolling_to = game.attempt.moves
        self._seconds_left = 0.0

    @property
    def shown(self) -> int:
        """The count that is on screen just now."""
        # In integers, since a float cannot hold these counts.
        millionths_left = round(_MILLION * (self._seconds_left / _ROLL_SECONDS) ** 3)
        whole_roll = self._rolling_to - self._rolling_from
        return self._rolling_to - whole_roll * millionths_left // _MILLION

    def update(self, seconds: float) -> bool:
        """Follow the game's count, and return whether the figures are rolling."""
        moves = self._game.attempt.moves
        was_rolling = self._seconds_left > 0
        if moves != self._rolling_to:
            leaps = abs(moves - self._rolling_to) > 1
            self._rolling_from = self.shown
            self._rolling_to = moves
            self._seconds_left = _ROLL_SECONDS if leaps else 0
        self._seconds_left = max(0, self._seconds_left - seconds)
        return was_rolling or self._seconds_left > 0

    def view(self, theme: Theme) -> Node:
        """Return the figures, over the live line or else what help has cost."""
        figures = Drawing(self._draw_figures).at_least(height=44)
        return Column(figures, self._status(theme), gap=0).said(Speech.NEVER)

    def _status(self, theme: Theme) -> Node | None:
        game = self._game
        if game.shows_live_line:
            return self._live_line(theme)
        if game.options.earns_stars and game.attempt.tally.helped:
            return Text(tr("Third star spent"), styles.SMALL_NOTE.colored(theme.secondary), "center")
        return None

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        optimum = self._game.optimum
        made = number(self.shown)
        out_of = trn("/ {n} move", "/ {n} moves", optimum)
        out_of_width = canvas.width_of(out_of, styles.FIGURES)

        # The size suits the longest count to come, so that it stays the same all through a game.
        widest = canvas.width_of(max(made, number(optimum), key=len), styles.COUNTER)
        room = box.width - out_of_width - styles.XL
        size = int(styles.COUNTER.size * min(1, room / widest))
        color = canvas.theme.accent if self._seconds_left else canvas.theme.text
        if size < _SMALLEST_FIGURES:
            _draw_stacked(canvas, box, self.shown, out_of, optimum, color)
            return
        style = styles.COUNTER.sized(size)

        widths = [canvas.width_of(made, style) + 1, out_of_width + 1]
        left, right = box.at_most(sum(widths) + styles.S).columns(widths, gap=styles.S)
        canvas.text(made, style.colored(color), left, "right")
        to_the_baseline = style.size * 0.36 - 6
        canvas.text(out_of, styles.FIGURES, right.at_most(right.width, 26).moved(0, to_the_baseline))

    def _live_line(self, theme: Theme) -> Node:
        game = self._game
        wasted = game.best_finish - game.optimum
        to_go = roughly(game.distance)
        if wasted:
            color = theme.bad
            line = tr("{moves} wasted · {left} to go", moves=moves_counted(wasted), left=to_go)
        else:
            color = theme.good
            line = tr("On a perfect path · {left} to go", left=to_go)
        return Text(line, styles.SMALL_NOTE.colored(color), "center")


def _draw_stacked(canvas: Canvas, box: Box, moves: int, out_of: str, optimum: int, color: Color) -> None:
    """Draw a count that is too long for one line on two, wordless or rounded if need be."""
    upper, lower = box.without_bottom(styles.XS).rows(2)
    if canvas.width_of(out_of, styles.SMALL_FIGURES) > lower.width:
        out_of = f"/ {number(optimum)}"
    if not can_fit(out_of, styles.SMALL_FIGURES, lower):
        out_of = f"/ {roughly(optimum)}"
    style = styles.COUNTER.sized(styles.FIGURES.size).colored(color)
    made = number(moves) if can_fit(number(moves), style, upper) else roughly(moves)
    canvas.text(made, style, upper, "center")
    canvas.text(out_of, styles.SMALL_FIGURES, lower, "center")
