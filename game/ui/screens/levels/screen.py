"""A chapter's levels."""

from functools import partial

from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.standing import LEARN, Standing, standing
from game.play.lessons import lessons
from game.play.levels import chapters
from game.play.spoken import standing_in_words
from game.storage.bookmarks import AtChapter
from game.text import mark_for_translation, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, SMALLEST_TARGET, Button, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, draw_star, lamps_lit, styles
from game.ui.drawing.tiling import Tiling
from game.ui.old_screen import OldScreen
from game.ui.screens.levels.card import Face, LevelCard, lesson_face, level_face

_LEARN_INTRO = mark_for_translation(
    "From one disk to six. You play each lesson, and a wrong move is explained."
)
_HORIZON = 0.36  # as a share of the window's height; the cards begin below it
_COMPACT_HORIZON = 0.45  # so that the introduction is clear of the landmarks, and of the bright horizon
_LOW_LANDMARK_WIDTH = 80
_UPRIGHT_CARDS = Tiling(narrowest=160, card_height=196)
_LOW_CARDS = Tiling(narrowest=160, card_height=168)
_INTRO_HEIGHT = 42  # two lines


class LevelsScreen(OldScreen):
    """Shows a card for each level of a chapter, or in Learn, for each lesson."""

    def __init__(self, context: Context, chapter: str) -> None:
        super().__init__(context)
        self._chapter = chapter
        if chapter != LEARN and chapter not in chapters():  # a save may name any
            self._chapter = "tower"
        # `refresh` reads these from the save.
        self._faces: list[Face] = []
        self._standing = Standing(earned=0, most=0, finished=False)

    @property
    def body_height(self) -> float:
        if not self.compact:
            return 0
        return self._sky_height + self._tiling.height_of(len(self._faces), self.page_width)

    def shown(self) -> None:
        with self.progress.together():
            self.progress.choose_chapter(self._chapter)
            self.progress.resume_at(AtChapter())

    def refresh(self) -> None:
        self._faces = self._read_faces()
        self._standing = standing(self.progress, self._chapter)
        self.scene = self._scene()
        next_to_play = _next_to_play(self._faces)
        if next_to_play.id != self.default_control:  # or else the page stays where the player left it
            self.default_control = next_to_play.id
            card = self._cells()[self._faces.index(next_to_play)]
            self.scrolling.reveal(card)

    def update(self, seconds: float) -> None:
        scene = self._scene()
        if scene != self.scene:  # the window has changed its shape
            self.scene = scene
            self.redraw()

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for index, (face, cell) in enumerate(zip(self._faces, self._cells(), strict=True)):
            controls.append(LevelCard(cell, face, partial(self._open, index), self.compact))
            if face.done and face.stars:
                controls += self._review_button(index, cell)
        menu = self.header_button("menu", tr("Menu"), lambda: self.go.open(to.Menu()))
        return [*controls, self.back_button(), *row_of([menu], self.header, "right")]

    def spoken(self) -> list[str]:
        title, intro = self._title_and_intro()
        earned, most, _ = self._standing
        return [title, standing_in_words(earned, most, in_stars=self._chapter != LEARN), intro]

    def draw(self, canvas: Canvas) -> None:
        title, intro = self._title_and_intro()
        if self.compact:
            self._draw_compact_heading(canvas, title, intro)
        else:
            self._draw_regular_heading(canvas, title, intro)

    def _title_and_intro(self) -> tuple[str, str]:
        if self._chapter == LEARN:
            return tr("Learn"), tr(_LEARN_INTRO)
        chapter = chapters()[self._chapter]
        return tr(chapter.title), tr(chapter.intro)

    def _draw_compact_heading(self, canvas: Canvas, title: str, intro: str) -> None:
        room = self.heading_room().without_right(HEIGHT, gap=styles.S)
        standing_box, title_box = room.cut_bottom(20)
        canvas.text(title, styles.TITLE.sized(22), title_box)
        self._draw_standing(canvas, standing_box)
        margin = _LOW_LANDMARK_WIDTH if self.low else styles.XS
        canvas.text(intro, styles.BODY, self.body.inset(margin, 0).top_part(_INTRO_HEIGHT))

    def _draw_regular_heading(self, canvas: Canvas, title: str, intro: str) -> None:
        room = self.heading_room()
        title_box = canvas.text(title, styles.LOGO, room)
        self._draw_standing(canvas, room.without_left(title_box.width + styles.XL))
        intro_box = Box(room.x, room.bottom + 2, min(room.width, 660), 24)
        canvas.text(intro, styles.BODY, intro_box)

    def _draw_standing(self, canvas: Canvas, box: Box) -> None:
        if self._chapter != LEARN:  # lessons give no stars
            star, box = box.cut_left(28)
            _, middle = star.center
            draw_star(canvas, (star.x + 10, middle), 21, canvas.theme.star)
        text = tr("{n} of {most}", n=self._standing.earned, most=self._standing.most)
        canvas.text(text, styles.FIGURES, box)

    def _review_button(self, index: int, card: Box) -> list[Control]:
        """Return the button in the corner of a card whose level has been won."""
        review = Button(f"review {self._faces[index].id}", tr("Review"), partial(self._review, index))
        review.width -= styles.XL
        if self.compact:
            corner = card.inset(styles.XS).top_part(SMALLEST_TARGET)
        else:
            corner = card.inset(styles.S).top_part(26)
        return row_of([review], corner, "right")

    def _read_faces(self) -> list[Face]:
        if self._chapter == LEARN:
            done = self.progress.lessons_done()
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
        horizon = _COMPACT_HORIZON if self.compact else _HORIZON
        return Scene(self._chapter, lamps, horizon, landmark_on_right=True)

    @property
    def _sky_height(self) -> float:
        """The room between the header and the cards in a compact layout, which holds the introduction."""
        return self.canvas.box.height * _COMPACT_HORIZON - HEIGHT - styles.M

    @property
    def _tiling(self) -> Tiling:
        return _LOW_CARDS if self.low else _UPRIGHT_CARDS

    def _cells(self) -> list[Box]:
        count = len(self._faces)
        if self.compact:
            return self._tiling.cells(count, self.body.without_top(self._sky_height))
        page = self.page
        if self.wide:
            page = page.inset(styles.XL + styles.L, 0)
        horizon = self.canvas.box.height * _HORIZON
        below_horizon = page.without_top(horizon - page.y + styles.S)
        return below_horizon.grid(count, styles.M, tallest=1.05)


def _next_to_play(faces: list[Face]) -> Face:
    """Return the card that Enter opens: one in progress if there is any, and by choice one not yet won."""
    started = [face for face in faces if face.in_progress]
    candidates = started if started else faces
    for face in candidates:
        if not face.done:
            return face
    return candidates[0]
