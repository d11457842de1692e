"""A chapter's levels."""

from functools import partial

from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.standing import LEARN, StarTotal, lessons_done, standing
from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import chapters
from game.storage.place import CHAPTER
from game.text import mark_for_translation, tr
from game.ui.context import Context
from game.ui.drawing import Scene, lamps_lit, styles
from game.ui.page import Page
from game.ui.panels.stars import StarCount
from game.ui.screen import Screen
from game.ui.screens.levels.card import CardContent, LevelCard, ReviewButton, lesson_face, level_face
from game.ui.tree import Column, Layers, Node, Row, Text, Wrap

_LEARN_INTRO = mark_for_translation(
    "From one disk to six. You play each lesson, and a wrong move is explained."
)
_HORIZON = 0.36  # as a share of the window's height; the cards begin below it
_COMPACT_HORIZON = 0.45  # so that the introduction is clear of the landmarks, and of the bright horizon
_ABOVE_THE_BODY = 76  # about what the margin and the header take
_LANDMARK_WIDTH = 70
_WIDEST_CARDS = 1152
_TALLEST_CARDS = 560


class LevelsScreen(Screen):
    """Shows a card for each level of a chapter, or in Learn, for each lesson."""

    def __init__(self, context: Context, chapter: str) -> None:
        super().__init__(context)
        self._chapter = chapter
        if chapter != LEARN and chapter not in chapters():  # a save may name any
            self._chapter = "tower"
        # `refresh` reads these from the save.
        self._faces: list[CardContent] = []
        self._standing = StarTotal(earned=0, most=0, finished=False)

    def shown(self) -> None:
        with self.progress.transaction():
            self.progress.choose_chapter(self._chapter)
            self.progress.resume_at(CHAPTER)

    def refresh(self) -> None:
        self._faces = self._read_faces()
        self._standing = standing(self.progress, self._chapter)
        self.scene = self._scene()
        next_to_play = _next_to_play(self._faces)
        if next_to_play.id != self.default_control:  # or else the page stays where the player left it
            self.default_control = next_to_play.id
            self.scroll_to(next_to_play.id)

    def update(self, seconds: float) -> None:
        scene = self._scene()
        if scene != self.scene:  # the window has changed its shape
            self.scene = scene
            self.redraw()

    def view(self) -> Page:
        title, intro = self._title_and_intro()
        count = StarCount(self._standing, in_stars=self._chapter != LEARN)
        if self.compact:
            words: Node = Column(Text(title, styles.TITLE), count, gap=0)
        else:
            words = Row(Text(title, styles.LOGO), count, gap=styles.XL)
        cards = [self._card(index, face) for index, face in enumerate(self._faces)]
        grid = Wrap(*cards, narrowest=160, gap=styles.M).growing().at_most(height=_TALLEST_CARDS)
        return Page(
            Column(self._sky(intro), grid).at_most(_WIDEST_CARDS),
            Row(self.back_button(), words.growing(), self.menu_button(), gap=styles.M),
        )

    def _sky(self, intro: str) -> Node:
        """Return the room above the horizon, with the introduction at its top and clear of the landmarks."""
        margin = styles.XS if self.upright else _LANDMARK_WIDTH
        height = self.canvas.box.height * self._horizon - _ABOVE_THE_BODY
        return Layers(Column(Text(intro)), padding=(margin, 0)).at_least(height=height)

    def _card(self, index: int, face: CardContent) -> Node:
        review = None
        if face.done and face.stars:
            review = ReviewButton(f"review {face.id}", tr("Review"), partial(self._review, index))
        return LevelCard(self.canvas, face, partial(self._open, index), review, roomy=self.wide)

    def _title_and_intro(self) -> tuple[str, str]:
        if self._chapter == LEARN:
            return tr("Learn"), tr(_LEARN_INTRO)
        chapter = chapters()[self._chapter]
        return tr(chapter.title), chapter.introduction

    def _read_faces(self) -> list[CardContent]:
        if self._chapter == LEARN:
            done = lessons_done(self.progress)
            return [lesson_face(lesson, lesson.id in done) for lesson in lessons()]
        return [level_face(level, self.progress) for level in chapters()[self._chapter].levels]

    def _open(self, index: int) -> None:
        if self._chapter == LEARN:
            self.go.play(LessonMode(self.progress, lessons()[index]))
        else:
            self.go.play_puzzle(self._faces[index].puzzle)

    def _review(self, index: int) -> None:
        level = chapters()[self._chapter].levels[index]
        attempt = self.progress.last_finished(level.puzzle)
        if attempt:
            self.go.review(attempt, LevelMode(self.progress, level).heading().full_name)
        else:
            self.context.tell(tr("The moves of that game were not kept."))

    def _scene(self) -> Scene:
        lamps = lamps_lit(self._standing.earned, self._standing.most)
        return Scene(self._chapter, lamps, self._horizon, landmark_on_right=True)

    @property
    def _horizon(self) -> float:
        return _COMPACT_HORIZON if self.compact else _HORIZON


def _next_to_play(faces: list[CardContent]) -> CardContent:
    """Return the card that Enter opens: one in progress if there is any, and by choice one not yet won."""
    started = [face for face in faces if face.in_progress]
    candidates = started if started else faces
    for face in candidates:
        if not face.done:
            return face
    return candidates[0]
