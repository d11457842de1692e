"""The top of Rush's screen: the lives, the score and the time."""

from typing import NamedTuple

from game.play.game import Game
from game.play.naming import clock_time
from game.play.rush import MOST_MISSES, SECONDS
from game.text import number, tr, trn
from game.ui.drawing import Box, Canvas, styles
from game.ui.screens.rush.lanterns import draw_lanterns

_HEIGHT = 88
_LOW_HEIGHT = 62
_URGENT_SECONDS = 30
_WIDEST = 580
_NARROWEST = 372
_SHARE_OF_THE_PAGE = 0.47
_BAR_HEIGHT = 5
_URGENT_BAR_HEIGHT = 8  # no more than a low window's margin, so that it clears the buttons
_CAPTION_HEIGHT = 20
_SCORE_SIZE = 56
_CLOCK = styles.COUNTER.sized(28)
_URGENT_CLOCK = styles.COUNTER.sized(34)


class Scoreboard(NamedTuple):
    """Where each part lies. The clock and the bar have boxes of their own, to be redrawn alone."""

    lanterns: Box
    misses: Box
    score: Box
    best: Box
    clock: Box
    moves: Box
    bar: Box

    def draw_lives(self, canvas: Canvas, misses: int) -> None:
        """Draw a lantern for each life, and count the misses under them."""
        draw_lanterns(canvas, self.lanterns, lit=MOST_MISSES - misses, count=MOST_MISSES)
        caption = tr("Misses: {n} of {most}", n=misses, most=MOST_MISSES)
        canvas.text(caption, styles.SMALL_FIGURES, self.misses, "center")

    def draw_score(self, canvas: Canvas, score: int, best: int) -> Box:
        """Draw the score over the best one so far, and return the room that its figures take."""
        canvas.text(tr("Best {n}", n=best), styles.SMALL_FIGURES, self.best, "center")
        style = styles.COUNTER.sized(min(_SCORE_SIZE, self.score.height))
        return canvas.text(number(score), style, self.score, "center")

    def draw_moves(self, canvas: Canvas, game: Game) -> None:
        """Write the moves made against the fewest."""
        out_of = trn("/ {n} move", "/ {n} moves", game.optimum)
        canvas.text(f"{game.attempt.moves} {out_of}", styles.SMALL_FIGURES, self.moves, "center")

    def draw_clock(self, canvas: Canvas, seconds: int) -> None:
        """Write the time that is left. The last seconds are larger, as well as red."""
        style = _CLOCK
        if seconds <= _URGENT_SECONDS:
            style = _URGENT_CLOCK.colored(canvas.theme.bad)
        canvas.text(clock_time(seconds), style, self.clock, "center")

    def draw_bar(self, canvas: Canvas, seconds: int) -> None:
        """Draw the time that is left along the window's top edge. The last seconds are thicker, and red."""
        if seconds == 0:
            return
        left = self.bar.left_part(self.bar.width * seconds / SECONDS)
        if seconds <= _URGENT_SECONDS:
            canvas.panel(left, canvas.theme.bad, radius=0)
        else:
            canvas.panel(left.top_part(_BAR_HEIGHT), canvas.theme.good, radius=0)


def regular_band(page: Box) -> Box:
    """Return the scoreboard's room in the middle of the page's top, between the heading and the menu."""
    width = max(_NARROWEST, min(_WIDEST, page.width * _SHARE_OF_THE_PAGE))
    return page.top_part(_HEIGHT).at_most(width).moved(0, -styles.M)


def low_band(page: Box, menu: Box) -> Box:
    """Return the scoreboard's room in a low window: beside the menu, and just clear of the bar."""
    before_the_menu = page.without_right(menu.width, gap=styles.S).right_part(_NARROWEST)
    return before_the_menu._replace(y=_URGENT_BAR_HEIGHT, height=_LOW_HEIGHT)


def scoreboard_in(window: Box, band: Box) -> Scoreboard:
    """Lay the scoreboard out in three columns of a band, with its bar along the top of the window."""
    captions, figures = band.cut_bottom(_CAPTION_HEIGHT)
    lanterns, score, clock = figures.columns([1, 1, 1])
    misses, best, moves = captions.columns([1, 1, 1])
    return Scoreboard(lanterns, misses, score, best, clock, moves, bar=window.top_part(_URGENT_BAR_HEIGHT))
