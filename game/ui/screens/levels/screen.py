"""A chapter's levels."""

from functools import partial

from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.standing import LEARN, standing
from game.play.lessons import lessons
from game.play.levels import chapters
from game.text import mark_for_translation, tr
from game.ui.controls import Button, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, draw_star, styles, windows_lit
from game.ui.screen import Screen
from game.ui.screens.levels.card import LevelCard, lesson_face, level_face

_LEARN_INTRO = mark_for_translation(
    "From one disk to six. You play each lesson, and a wrong move is explained."
)
_HORIZON = 0.36


class LevelsScreen(Screen):
    def shown(self) -> None:
        progress, chapter = self.progress, self.progress.place.chapter
        progress.move_to(resume="chapter")
        self._chapter = chapter = chapter if chapter in (LEARN, *chapters()) else "tower"
        if chapter == LEARN:
            done = progress.lessons_done()
            self._faces = [lesson_face(lesson, lesson.id in done) for lesson in lessons()]
        else:
            self._faces = [level_face(level, progress) for level in chapters()[chapter].levels]
        self._score = standing(progress, chapter)
        self.scene = Scene(chapter, windows_lit(*self._score[:2]), _HORIZON, 0.88)
        self.default_control = min(self._faces, key=lambda face: (not face.in_progress, face.done)).id

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        cells = self._layout()[1].grid(len(self._faces), styles.M, tallest=1.05)
        for index, (face, cell) in enumerate(zip(self._faces, cells, strict=True)):
            controls.append(LevelCard(cell, face, partial(self._open, index)))
            if face.done and face.stars:
                review = Button(f"review {face.id}", tr("Review"), partial(self._review, index))
                review.width -= styles.XL
                controls += row_of([review], cell.inset(styles.S).top_part(26), "right")
        menu = Button("menu", tr("Menu"), lambda: self.go.open("menu"))
        return [*controls, self.back_button(), *row_of([menu], self.header, "right")]

    def draw(self, canvas: Canvas) -> None:
        chapter = chapters().get(self._chapter)
        room = self.heading_room()
        name = canvas.text(tr(chapter.title) if chapter else tr("Learn"), styles.LOGO, room)
        star, figures = room.without_left(name.width + styles.XL).cut_left(28 if chapter else 0)
        if chapter:
            draw_star(canvas, (star.x + 10, star.center[1]), 21, canvas.theme.star)
        canvas.text(tr("{n} of {most}", n=self._score.earned, most=self._score.most), styles.FIGURES, figures)
        intro = room.moved(0, room.height + 2)._replace(height=24, width=min(room.width, 660))
        canvas.text(tr(chapter.intro if chapter else _LEARN_INTRO), styles.BODY, intro)

    def _open(self, index: int) -> None:
        if self._chapter == LEARN:
            self.go.play(LessonMode(self.progress, lessons()[index]))
        else:
            self.go.play_puzzle(self._faces[index].puzzle)

    def _review(self, index: int) -> None:
        level = chapters()[self._chapter].levels[index]
        if attempt := self.progress.last_finished(level.puzzle):
            self.go.review(attempt, LevelMode(self.progress, level).full_name())
        else:
            self.context.tell(tr("The moves of that game were not kept."))

    def _layout(self) -> tuple[Box, Box]:
        page = self.page.inset(styles.XL + styles.L if self.wide else 0, 0)
        return page.cut_top(self.canvas.box.height * _HORIZON - page.y + styles.S)
