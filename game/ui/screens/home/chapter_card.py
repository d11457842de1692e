"""A chapter, as the home screen shows it: its place, one of its puzzles, and its stars."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.standing import LEARN, Standing
from game.play.spoken import standing_in_words
from game.puzzle import Puzzle
from game.text import tr
from game.ui.board.disks import draw_miniature
from game.ui.controls import Control, Look, lit
from game.ui.drawing import Box, Canvas, draw_star, lamps_lit, styles
from game.ui.screens.home.thumbnail import draw_thumbnail, small_scene
from game.ui.stand import stand_for

_NARROWEST_ROOMY = 200
_STAR_ROOM = 20


class Cover(NamedTuple):
    """What a card shows."""

    id: str
    title: str
    puzzle: Puzzle
    standing: Standing


class ChapterCard(Control):
    """A card that opens a chapter."""

    radius = 14

    def __init__(self, box: Box, cover: Cover, open_it: Callable[[], None], shows_scene: bool) -> None:
        super().__init__(cover.id, box)
        self.label = cover.title
        self._cover = cover
        self._open = open_it
        self._shows_scene = shows_scene
        self._roomy = box.width > _NARROWEST_ROOMY
        """Whether the title and the stars fit on one line."""

    def activate(self) -> None:
        self._open()

    def spoken(self) -> list[str]:
        standing = self._cover.standing
        return [self.label, standing_in_words(standing.earned, standing.most, in_stars=self.id != LEARN)]

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.panel(self.box, lit(canvas, theme.panel, look), radius=self.radius)
        words, picture = self.box.cut_bottom(46 if self._roomy else 56)
        self._draw_picture(canvas, picture)

        words = words.inset(styles.M, styles.XS).without_bottom(styles.XS)
        if self._roomy:
            figures, title = words.cut_right(84)
        else:
            figures, title = words.cut_bottom(20)
        canvas.text(self.label, styles.HEADING.sized(16), title)
        self._draw_standing(canvas, figures, self._cover.standing)
        canvas.panel(self.box, None, theme.accent if look.hovered else theme.border, self.radius)

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        cover = self._cover
        if self._shows_scene:
            lamps = lamps_lit(cover.standing.earned, cover.standing.most)
            canvas.kept(box, draw_thumbnail, small_scene(cover.id, lamps), self.radius)
        board = box.inset(box.width * 0.13, styles.XS).without_top(box.height * 0.18)
        draw_miniature(canvas, board, stand_for(cover.puzzle.rules), cover.puzzle.start)

    def _draw_standing(self, canvas: Canvas, box: Box, standing: Standing) -> None:
        theme = canvas.theme
        gives_stars = self.id != LEARN
        if gives_stars:
            box = box.without_left(_STAR_ROOM)
        text = tr("{n} of {most}", n=standing.earned, most=standing.most)
        taken = canvas.text(text, styles.NOTE, box, "right" if self._roomy else "left")
        if gives_stars:
            _, middle = box.center
            draw_star(canvas, (taken.x - 12, middle), 16, theme.star if standing.earned else theme.inactive)
        track = self.box.inset(styles.M, 5).bottom_part(3)
        canvas.bar(track, standing.earned / standing.most, theme.star)
