"""The level screen."""

from datetime import date
from functools import partial

from game.modes import daily
from game.modes.lesson import LessonMode
from game.play.lessons import lessons
from game.play.levels import chapters
from game.play.scoring import MOST_STARS
from game.text import later, tr, trn
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, Tabs, row_of
from game.ui.drawing import Box, Canvas, draw_star, styles
from game.ui.screen import Screen
from game.ui.screens.levels.card import Face, LevelCard, lesson_face, level_face

_LEARN = "learn"
_LEARN_INTRO = later("From one disk to six. You play each lesson, and a wrong move is explained.")


class LevelsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chapter = _LEARN
        self._faces: list[Face] = []
        self._daily_note = ""
        self._days = [context.today()]

    def shown(self) -> None:
        self.progress.move_to(resume="")
        chapter, today = self.progress.place.chapter, self.context.today()
        self._open_chapter(chapter if chapter in self._titles else "tower")
        self._days, streak = daily.open_days(self.progress, today), daily.streak(self.progress, today)
        note = trn("Daily streak: {n} day", "Daily streak: {n} days", streak)
        state = tr("done today") if self.progress.streak_ending(today) else tr("today's is waiting")
        self._daily_note = f"{note} · {state}" if streak else ""

    def update(self, seconds: float) -> None:
        if self.context.today() != self._days[-1]:
            self.shown()
            self.redraw()

    def controls(self) -> list[Control]:
        go, (top, tabs, _, grid) = self.go, self._layout()
        room = tabs.cut_left(min(690, tabs.width - 100))[0]
        controls: list[Control] = [Tabs("chapters", self._titles, self._chapter, self._open_chapter, room)]
        for index, (face, cell) in enumerate(zip(self._faces, _cells(grid, len(self._faces)), strict=True)):
            controls.append(LevelCard(cell, face, partial(self._open, index)))
            if face.done and face.stars:
                review = Button(f"review {face.id}", tr("Review"), partial(self._review, index))
                controls += row_of([review], cell.inset(styles.S).cut_top(28)[0], "right")
        first, *later_days = (partial(self._play_daily, day) for day in self._days)
        buttons = [
            Button("daily", tr("Yesterday's") if later_days else tr("Daily"), first, Command.DAILY),
            *(Button("today", tr("Today's"), play) for play in later_days),
            Button("custom", tr("Custom"), lambda: go.open("custom")),
            Button("legend", tr("64 disks"), lambda: go.open("legend")),
            Button("menu", tr("Menu"), lambda: go.open("menu")),
        ]
        return controls + row_of(buttons, top.cut_top(HEIGHT)[0].cut_left(300)[1], "right")

    def draw(self, canvas: Canvas) -> None:
        top, tabs, intro, _ = self._layout()
        logo, motto = top.cut_left(296)[0].cut_top(44)
        canvas.text("Hanoi", styles.LOGO, logo)
        canvas.text(tr("Three pegs, one rule, no wasted move."), styles.NOTE, motto)
        canvas.text(
            self._daily_note, styles.NOTE, top.cut_bottom(20)[0].cut_left(300)[1].moved(0, 4), "right"
        )
        canvas.panel(tabs.cut_bottom(1)[0], canvas.theme.border, radius=0)
        score, faces, learning = tabs.cut_right(92)[0].at_most(92, 24), self._faces, self._chapter == _LEARN
        words = _LEARN_INTRO if learning else chapters()[self._chapter].intro
        canvas.text(tr(words), styles.BODY.colored(canvas.theme.secondary), intro)
        earned = sum(face.done if learning else face.stars or 0 for face in faces)
        figures = canvas.text(
            f"{earned} / {len(faces) * (1 if learning else MOST_STARS)}", styles.FIGURES, score, "right"
        )
        if not learning:
            draw_star(canvas, (figures.x - 18, score.center[1]), 19, canvas.theme.accent)

    @property
    def _titles(self) -> dict[str, str]:
        return {_LEARN: tr("Learn")} | {chapter.id: tr(chapter.title) for chapter in chapters().values()}

    def _play_daily(self, day: date) -> None:
        self.go.play(daily.DailyMode(self.progress, day))

    def _open(self, index: int) -> None:
        if self._chapter == _LEARN:
            self.go.play(LessonMode(self.progress, lessons()[index]))
        else:
            self.go.play_puzzle(self._faces[index].puzzle)

    def _open_chapter(self, chapter: str) -> None:
        progress = self.progress
        progress.move_to(chapter=chapter)
        self._chapter = chapter
        if chapter == _LEARN:
            done = progress.lessons_done()
            self._faces = [lesson_face(lesson, lesson.id in done) for lesson in lessons()]
        else:
            self._faces = [level_face(level, progress) for level in chapters()[chapter].levels]
        to_do = [face for face in self._faces if face.in_progress] or [
            face for face in self._faces if not face.done
        ]
        self.default_control = (to_do or self._faces)[0].id

    def _review(self, index: int) -> None:
        level = chapters()[self._chapter].levels[index]
        if attempt := self.progress.last_finished(level.puzzle):
            self.go.review(attempt, ", ".join(level.heading))

    def _layout(self) -> tuple[Box, Box, Box, Box]:
        page = self.page.inset(styles.XL, styles.S).at_most(1500) if self.wide else self.page
        top, rest = page.cut_top(66, gap=styles.L if self.wide else styles.S)
        tabs, rest = rest.cut_top(42, gap=styles.S)
        intro, grid = rest.cut_top(26, gap=styles.S)
        return top, tabs, intro, grid


def _cells(grid: Box, count: int) -> list[Box]:
    across, gap = -(-count // 2) if grid.width > grid.height else 2, 20 if grid.width > 1000 else 12
    down = -(-count // across)
    grid = grid.cut_top(min(grid.height, down * 300))[0]
    return [cell for row in grid.rows(down, gap) for cell in row.columns([1] * across, gap)][:count]
