"""A chapter's levels."""

from functools import partial

from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.standing import LEARN, Standing, standing
from game.play.lessons import lessons
from game.play.levels import chapters
from game.storage.bookmarks import AtChapter
from game.text import mark_for_translation, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, draw_star, styles, windows_lit
from game.ui.screen import Screen
from game.ui.screens.levels.card import Face, LevelCard, lesson_face, level_face

_LEARN_INTRO = mark_for_translation(
    "From one disk to six. You play each lesson, and a wrong move is explained."
)
_HORIZON = 0.36  # as a share of the window's height; the cards begin below it


class LevelsScreen(Screen):
    """Shows a card for each level of a chapter, or in Learn, for each lesson."""

    def __init__(self, context: Context, chapter: str) -> None:
        super().__init__(context)
        self._chapter = chapter
        if chapter != LEARN and chapter not in chapters():  # a save may name any
            self._chapter = "tower"
        # `refresh` reads these from the save.
        self._faces: list[Face] = []
        self._standing = Standing(earned=0, most=0, finished=False)

    def shown(self) -> None:
        with self.progress.together():
            self.progress.choose_chapter(self._chapter)
            self.progress.resume_at(AtChapter())

    def refresh(self) -> None:
        self._faces = self._read_faces()
        self._standing = standing(self.progress, self._chapter)
        windows = windows_lit(self._standing.earned, self._standing.most)
        self.scene = Scene(self._chapter, lit=windows, horizon=_HORIZON, pagoda=0.88)
        self.default_control = _next_to_play(self._faces).id

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        cells = self._room_for_cards().grid(len(self._faces), styles.M, tallest=1.05)
        for index, (face, cell) in enumerate(zip(self._faces, cells, strict=True)):
            controls.append(LevelCard(cell, face, partial(self._open, index)))
            if face.done and face.stars:
                review = Button(f"review {face.id}", tr("Review"), partial(self._review, index))
                review.width -= styles.XL
                controls += row_of([review], cell.inset(styles.S).top_part(26), "right")
        menu = Button("menu", tr("Menu"), lambda: self.go.open(to.Menu()))
        return [*controls, self.back_button(), *row_of([menu], self.header, "right")]

    def draw(self, canvas: Canvas) -> None:
        if self._chapter == LEARN:
            title = tr("Learn")
            intro = tr(_LEARN_INTRO)
        else:
            chapter = chapters()[self._chapter]
            title = tr(chapter.title)
            intro = tr(chapter.intro)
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

    def _room_for_cards(self) -> Box:
        page = self.page
        if self.wide:
            page = page.inset(styles.XL + styles.L, 0)
        horizon = self.canvas.box.height * _HORIZON
        return page.without_top(horizon - page.y + styles.S)


def _next_to_play(faces: list[Face]) -> Face:
    """Return the card that Enter opens: one in progress if there is any, and by choice one not yet won."""
    started = [face for face in faces if face.in_progress]
    candidates = started if started else faces
    for face in candidates:
        if not face.done:
            return face
    return candidates[0]
