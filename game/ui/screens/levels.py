"""The level screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.play import daily
from game.play.lessons import lessons
from game.play.levels import Level, chapters
from game.play.scoring import MOST_STARS
from game.puzzle.words import counted
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button, row_of
from game.ui.controls.choices import Tabs
from game.ui.controls.control import Control
from game.ui.controls.level_card import Face, LevelCard, lesson_face, level_face
from game.ui.keys import Command
from game.ui.screen import Screen
from game.ui.symbols import draw_star

if TYPE_CHECKING:
    from game.ui.app import App

_LEARN = "learn"
_LEARN_INTRO = "From one disk to six. Each lesson is played, and a wrong move is explained."


class LevelsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chapter = _LEARN
        self._faces: list[Face] = []
        self._daily_note = ""

    def shown(self) -> None:
        progress, today = self.app.progress, self.app.today()
        progress.change(puzzle="", lesson="")
        chapter = progress.settings.chapter
        self._open_chapter(chapter if chapter in self._titles else "tower")
        won = progress.days_won()
        streak = daily.streak(won, today)
        state = "done today" if today in won else "today's is waiting"
        self._daily_note = f"Daily streak: {counted(streak, 'day')} · {state}" if streak else ""

    def controls(self) -> list[Control]:
        go = self.app.go
        top, tabs, _, grid = self._layout()
        controls: list[Control] = [
            Tabs(
                "Chapters",
                tabs.cut_left(min(690, tabs.width - 100))[0],
                self._titles,
                self._chapter,
                self._open_chapter,
            )
        ]
        for index, (face, cell) in enumerate(zip(self._faces, _cells(grid, len(self._faces)), strict=True)):
            if self._chapter == _LEARN:
                controls.append(LevelCard(cell, face, partial(go.lesson, lessons()[index])))
                continue
            controls.append(LevelCard(cell, face, partial(go.play, face.puzzle)))
            if face.done:
                level, corner = (
                    chapters()[self._chapter].levels[index],
                    Box(cell.right - 86, cell.y + 10, 76, 28),
                )
                controls.append(
                    Button("Review", partial(self._review, level), box=corner, name=f"Review {face.label}")
                )
        buttons = [
            Button("Daily", go.daily, Command.DAILY),
            Button("Custom", go.custom),
            Button("64 disks", go.legend),
            Button("Menu", go.menu),
        ]
        return controls + row_of(buttons, top.cut_top(HEIGHT)[0].cut_left(300)[1], "right")

    def draw(self, canvas: Canvas) -> None:
        top, tabs, intro, _ = self._layout()
        logo, motto = top.cut_left(296)[0].cut_top(44)
        canvas.text("Hanoi", theme.LOGO, logo)
        canvas.text("Three pegs, one rule, no wasted move.", theme.BODY.colored(theme.DIM), motto)
        canvas.text(self._daily_note, theme.NOTE, top.cut_bottom(20)[0].cut_left(300)[1].moved(0, 4), "right")
        canvas.panel(tabs.cut_bottom(1)[0], theme.LINE, radius=0)
        score = tabs.cut_right(92)[0].at_most(92, 24)
        if self._chapter == _LEARN:
            canvas.text(_LEARN_INTRO, theme.BODY.colored(theme.SOFT), intro)
            canvas.text(
                f"{sum(face.done for face in self._faces)} / {len(self._faces)}",
                theme.FIGURES,
                score,
                "right",
            )
            return
        canvas.text(chapters()[self._chapter].intro, theme.BODY.colored(theme.SOFT), intro)
        earned = sum(face.stars or 0 for face in self._faces)
        figures = canvas.text(
            f"{earned} / {MOST_STARS * len(self._faces)}", theme.FIGURES.sized(16), score, "right"
        )
        draw_star(canvas, (figures.x - 18, score.center[1]), 19)

    @property
    def _titles(self) -> dict[str, str]:
        return {_LEARN: "Learn"} | {chapter.id: chapter.title for chapter in chapters().values()}

    def _open_chapter(self, chapter: str) -> None:
        progress = self.app.progress
        progress.change(chapter=chapter)
        self._chapter = chapter
        if chapter == _LEARN:
            done = progress.lessons_done()
            self._faces = [lesson_face(lesson, lesson.id in done) for lesson in lessons()]
        else:
            self._faces = [level_face(level, progress) for level in chapters()[chapter].levels]
        to_do = [face for face in self._faces if face.in_progress] or [
            face for face in self._faces if not face.done
        ]
        self.default_control = (to_do or self._faces)[0].label

    def _review(self, level: Level) -> None:
        if attempt := self.app.progress.last_finished(level.puzzle):
            self.app.go.review(attempt, f"{chapters()[level.chapter].title}, Level {level.number}")

    def _layout(self) -> tuple[Box, Box, Box, Box]:
        page = self.page.inset(28, 8).at_most(1500) if self.wide else self.page
        top, rest = page.cut_top(66, gap=18 if self.wide else 10)
        tabs, rest = rest.cut_top(42, gap=10)
        intro, grid = rest.cut_top(26, gap=10)
        return top, tabs, intro, grid


def _cells(grid: Box, count: int) -> list[Box]:
    across, gap = 4 if grid.width > grid.height else 2, 20 if grid.width > 1000 else 12
    down = -(-count // across)
    grid = grid.cut_top(min(grid.height, down * 300))[0]
    return [cell for row in grid.rows(down, gap) for cell in row.columns([1] * across, gap)][:count]
