"""The top of Rush's screen: the lives, the score and the time."""

from game.modes.rush import RushMode
from game.play.game import Game
from game.play.rush import MOST_MISSES, SECONDS
from game.play.words.naming import clock_time
from game.text import number, tr, trn
from game.ui.display import Display
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.rush import cheer
from game.ui.screens.rush.lanterns import draw_lanterns
from game.ui.tree import Column, Drawing, Layers, Node, Row, Speech, Text

_URGENT_SECONDS = 30
_BAR_HEIGHT = 5
_URGENT_BAR_HEIGHT = 8  # no more than a low window's margin, so that it clears the buttons
_SCORE = styles.COUNTER.sized(44)
_CLOCK = styles.COUNTER.sized(28)
_URGENT_CLOCK = styles.COUNTER.sized(34)
_NARROWEST_COLUMN = 104


class Scoreboard:
    """Three figures with a caption under each, and a bar of time along the window's top edge."""

    def __init__(self, mode: RushMode, game: Game, best: int) -> None:
        self._mode = mode
        self._game = game
        self._best = best
        self._clock = Node()
        self._lives = Node()

    def view(self, cheer_progress: float) -> Node:
        """Return the scoreboard. After a solve, a "+1" rises as `cheer_progress` runs from 0 to 1."""
        run = self._mode.run
        game = self._game

        def draw_lives(canvas: Canvas, box: Box) -> None:
            draw_lanterns(canvas, box, lit=MOST_MISSES - len(run.misses), count=MOST_MISSES)

        def draw_score(canvas: Canvas, box: Box) -> None:
            figures = canvas.text(number(run.score), _SCORE, box, "center")
            if game.attempt.solved:
                cheer.draw_plus_one(canvas, figures, cheer_progress)

        self._clock = Drawing(self._draw_clock)
        self._lives = Drawing(draw_lives)
        out_of = trn("/ {n} move", "/ {n} moves", game.optimum)
        columns = Row(
            _captioned(self._lives, tr("Misses: {n} of {most}", n=len(run.misses), most=MOST_MISSES)),
            _captioned(Drawing(draw_score), tr("Best {n}", n=self._best)),
            _captioned(self._clock, f"{game.attempt.moves} {out_of}"),
            gap=styles.XS,
        )
        bar = Drawing(lambda canvas, box: self._draw_bar(canvas))
        return Layers(columns, bar).at_least(3 * (_NARROWEST_COLUMN + styles.XS)).said(Speech.NEVER)

    def show_time(self, display: Display) -> None:
        """Redraw only what changes with each second."""
        display.patch(self._clock.box, self._clock.paint)
        display.patch(display.canvas.box.top_part(_URGENT_BAR_HEIGHT), self._draw_top_edge)

    def _draw_top_edge(self, canvas: Canvas) -> None:
        self._lives.paint(canvas)  # whose glow may reach that far
        self._draw_bar(canvas)

    def _draw_clock(self, canvas: Canvas, box: Box) -> None:
        """The last seconds are larger, as well as red."""
        seconds = self._mode.seconds_shown
        style = _CLOCK if seconds > _URGENT_SECONDS else _URGENT_CLOCK.colored(canvas.theme.bad)
        canvas.text(clock_time(seconds), style, box, "center")

    def _draw_bar(self, canvas: Canvas) -> None:
        """The last seconds are thicker, and red."""
        seconds = self._mode.seconds_shown
        if seconds == 0:
            return
        left = canvas.box.left_part(canvas.box.width * seconds / SECONDS)
        if seconds <= _URGENT_SECONDS:
            canvas.panel(left.top_part(_URGENT_BAR_HEIGHT), canvas.theme.bad, radius=0)
        else:
            canvas.panel(left.top_part(_BAR_HEIGHT), canvas.theme.good, radius=0)


def _captioned(figure: Node, caption: str) -> Node:
    words = Text(caption, styles.SMALL_NOTE, "center").at_most(_NARROWEST_COLUMN)
    return Column(figure.at_least(_NARROWEST_COLUMN, 46), words, gap=0).growing()
