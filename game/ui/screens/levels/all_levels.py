"""Every chapter, each on a card with its place, one of its puzzles, and its stars."""

from functools import partial

from game.modes.standing import in_all, standing
from game.play.puzzles.levels import Chapter, chapters
from game.text import tr
from game.ui import destinations as to
from game.ui.board.disks import draw_miniature
from game.ui.controls.tile import Tile
from game.ui.drawing import Box, Canvas, Scene, lamps_lit, styles
from game.ui.page import Page
from game.ui.panels.stars import StarCount
from game.ui.panels.thumbnail import CARD_HORIZON, Thumbnail
from game.ui.screen import Screen
from game.ui.stand import stand_for
from game.ui.tree import Column, Drawing, Layers, Node, Row, Text, Wrap

_PICTURED_LEVEL = 2


class AllLevelsScreen(Screen):
    """Shows a card for each chapter. Enter opens the one that was played last."""

    def refresh(self) -> None:
        self._total = in_all(self.progress)
        self._standings = {chapter: standing(self.progress, chapter) for chapter in chapters()}
        latest = self.progress.place.chapter
        self.default_control = latest if latest in chapters() else next(iter(chapters()))

    def view(self) -> Page:
        cards = [self._card(chapter) for chapter in chapters().values()]
        total = tr("{n} of {most} stars", n=self._total.earned, most=self._total.most)
        return Page(
            Wrap(*cards, narrowest=240 if self.wide else 148, gap=styles.M),
            self.header(tr("All levels"), total, self.menu_button()),
        )

    def _card(self, chapter: Chapter) -> Node:
        score = self._standings[chapter.id]
        puzzle = chapter.levels[_PICTURED_LEVEL].puzzle

        def draw_puzzle(canvas: Canvas, box: Box) -> None:
            board = box.inset(box.width * 0.13, styles.XS).without_top(box.height * 0.18)
            draw_miniature(canvas, board, stand_for(puzzle.rules), puzzle.start)

        def draw_bar(canvas: Canvas, box: Box) -> None:
            canvas.bar(box, score.earned / score.most, canvas.theme.star)

        scene = Scene(chapter.id, lamps_lit(score.earned, score.most), CARD_HORIZON)
        picture = Layers(Thumbnail(self.context.display, scene), Drawing(draw_puzzle))
        name = Text(tr(chapter.title), styles.HEADING.sized(16))
        count = StarCount(score, styles.NOTE)
        words = Row(name.growing(), count) if self.wide else Column(name, count, gap=2)
        caption = Column(words, Drawing(draw_bar).at_least(height=3), gap=styles.XS)
        content = Column(
            picture.growing().at_least(height=80), Layers(caption, padding=(styles.M, styles.S)), gap=0
        )
        return Tile(chapter.id, content, partial(self.go.open, to.Levels(chapter.id)), padding=(1, 1))
