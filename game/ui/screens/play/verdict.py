"""The verdict on a win: its stars and its headline, which take the counter's place."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.scoring import MOST_STARS
from game.ui.controls import HEIGHT
from game.ui.drawing import Box, Canvas, Color, draw_star, draw_tick, styles

_WIDEST = 720
_STAR_PITCH = 1.22  # as a share of a star's size
_COMPACT_AWARD_HEIGHT = 32


class Verdict(NamedTuple):
    """Where the verdict's parts go."""

    award: Box
    headline: Box
    headline_size: float
    remark: Box | None
    """None where there is no room, and the remark goes on the summary's card."""

    @property
    def bottom(self) -> float:
        """The lower edge of its last line."""
        if self.remark:
            return self.remark.bottom
        return self.headline.bottom

    def draw_words(self, canvas: Canvas, headline: str, remark: str) -> None:
        """Write the headline, and the remark if it has a place here."""
        style = styles.TITLE.sized(self.headline_size).colored(canvas.theme.accent)
        canvas.text(headline, style, self.headline, "center")
        if self.remark:
            canvas.text(remark, styles.BODY, self.remark, "center")

    def draw_tick(self, canvas: Canvas, color: Color) -> None:
        """Draw the award of a game that has no stars to win."""
        diameter = self.award.height - styles.XS
        canvas.dot(self.award.center, diameter, color)
        draw_tick(canvas, self.award.center, diameter / 2, canvas.theme.on_accent)

    def draw_stars(self, canvas: Canvas, earned: int, growth_of: Callable[[int], float]) -> None:
        """Draw the stars. `growth_of(index)` tells how far each earned one has sprung up, from 0 to 1."""
        size = self.award.height
        row = self.award.at_most(size * _STAR_PITCH * MOST_STARS)
        for index, cell in enumerate(row.columns([1] * MOST_STARS)):
            grown = 0.0
            if index < earned:
                grown = growth_of(index)
            if grown < 1:
                draw_star(canvas, cell.center, size, canvas.theme.inactive)
            if grown > 0:
                overshooting = grown * (3 - 2 * grown)
                draw_star(canvas, cell.center, max(1, round(size * overshooting)), canvas.theme.star)


def regular_verdict(page: Box) -> Verdict:
    """Lay the verdict out down the middle, with the stars in the header."""
    award, rest = page.at_most(_WIDEST).cut_top(HEIGHT, gap=styles.S)
    headline, rest = rest.cut_top(34)
    return Verdict(award, headline, headline_size=26, remark=rest.top_part(24))


def compact_verdict(counter: Box) -> Verdict:
    """Fit the verdict into the counter's box, where a long headline may take two lines."""
    award, headline = counter.cut_top(_COMPACT_AWARD_HEIGHT)
    return Verdict(award, headline, headline_size=17, remark=None)
