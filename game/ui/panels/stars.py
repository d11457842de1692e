"""Stars that have been earned, as parts of a tree."""

from game.modes.standing import StarTotal
from game.play.spoken import standing_in_words
from game.text import tr, trn
from game.ui.drawing import Canvas, draw_star, draw_stars, styles
from game.ui.tree import Node, Widths


class Stars(Node):
    """The three stars of one level, of which some are lit."""

    def __init__(self, earned: int, width: float) -> None:
        self._earned = earned
        self.at_least(width, width / 3).at_most(width)

    def paint(self, canvas: Canvas) -> None:
        draw_stars(canvas, self.box, self._earned)

    def spoken(self) -> list[str]:
        return [trn("{n} star", "{n} stars", self._earned)] if self._earned else []


class StarCount(Node):
    """A star, and how many have been earned of how many. Lessons are counted without the star."""

    def __init__(
        self, standing: StarTotal, style: styles.Style = styles.FIGURES, in_stars: bool = True
    ) -> None:
        self._standing = standing
        self._style = style
        self._in_stars = in_stars
        self._text = tr("{n} of {most}", n=standing.earned, most=standing.most)
        self._star_room = style.size * 1.6 if in_stars else 0

    def natural_widths(self, canvas: Canvas) -> Widths:
        width = self._star_room + canvas.width_of(self._text, self._style) + 2
        return Widths(width, width)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(self._text, self._style, width - self._star_room)

    def paint(self, canvas: Canvas) -> None:
        star, figures = self.box.cut_left(self._star_room)
        if self._in_stars:
            size = self._style.size * 1.2
            draw_star(canvas, star.left_part(size).center, size, canvas.theme.star)
        canvas.text(self._text, self._style, figures)

    def spoken(self) -> list[str]:
        return [standing_in_words(self._standing.earned, self._standing.most, self._in_stars)]
