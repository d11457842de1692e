"""The home screen: what to play next, and every chapter."""

from functools import partial
from typing import NamedTuple

from game.modes import daily
from game.modes.continuing import continuation
from game.modes.endless import present_step
from game.modes.rush import RUSH
from game.modes.standing import LEARN, in_all, standing
from game.play.ladder import STEPS
from game.play.levels import Level, chapters
from game.play.rush import SECONDS
from game.puzzle import Puzzle
from game.storage.bookmarks import AtHome, InDaily, InEndless, InLevel
from game.storage.progress import Progress
from game.text import tr, trn
from game.ui import destinations as to
from game.ui.controls import Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, draw_star, styles, windows_lit
from game.ui.navigation import Slot
from game.ui.screen import Screen
from game.ui.screens.home.chapter_card import ChapterCard, Cover
from game.ui.screens.home.journey_path import JourneyPath
from game.ui.screens.home.tiles import ContinueTile, Tile

_HORIZON = 0.53  # as a share of the window's height; the cards begin below it
_PAGODA_SHARE = 0.1  # of the window's width, which the path leaves free
_PICTURED_LEVEL = 2


class Layout(NamedTuple):
    """Where the home screen's parts go."""

    logo: Box
    continue_tile: Box
    tiles: Box
    journey: Box
    cards: Box


class HomeScreen(Screen):
    """The screen that Back leads to in the end."""

    slot = Slot.HOME

    def refresh(self) -> None:
        progress = self.progress
        self._today = progress.today()
        self._open_days = daily.open_days(progress, self._today)
        self._until_next_daily = daily.until_next_daily(progress.now())
        self._total = in_all(progress)
        self._continuation = continuation(progress)
        self._journey = JourneyPath(progress, self._open_stop)
        self._covers = _covers(progress)
        windows = windows_lit(self._total.earned, self._total.most)
        self.scene = Scene("home", windows, horizon=_HORIZON, pagoda=0.92)
        self.default_control = "continue" if self._continuation else "daily"

    def shown(self) -> None:
        self.progress.resume_at(AtHome())

    def update(self, seconds: float) -> None:
        if self.progress.today() != self._today:
            self.refresh()
            self.redraw()
        until_next_daily = daily.until_next_daily(self.progress.now())
        if until_next_daily != self._until_next_daily:
            self._until_next_daily = until_next_daily
            self.redraw()

    def controls(self) -> list[Control]:
        layout = self._layout()
        controls: list[Control] = []
        if self._continuation:
            go_on = partial(self.go.visit, self._continuation.bookmark)
            note = self._continuation.note
            controls.append(
                ContinueTile("continue", tr("Continue"), go_on, box=layout.continue_tile, note=note)
            )
        controls += self._tiles(layout.tiles)
        controls += self._journey.controls(layout.journey, self._shows_scenes)
        controls += self._cards(layout.cards)
        corner = [
            Button("custom", tr("Custom"), lambda: self.go.open(to.Editor())),
            Button("watch", tr("Watch"), lambda: self.go.open(to.Watch())),
            Button("records", tr("Records"), lambda: self.go.open(to.Records())),
            Button("menu", tr("Menu"), lambda: self.go.open(to.Menu())),
        ]
        return controls + row_of(corner, self.header, "right")

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        self._journey.draw(canvas, layout.journey)
        total, name = layout.logo.cut_bottom(26)
        canvas.text("Hanoi", styles.LOGO.sized(min(64, name.height * 0.85)), name)
        star, figures = total.cut_left(24, gap=styles.S)
        draw_star(canvas, star.center, 23, canvas.theme.star)
        canvas.text(tr("{n} of {most}", n=self._total.earned, most=self._total.most), styles.FIGURES, figures)

    def _tiles(self, row: Box) -> list[Tile]:
        step = tr("Step {n} of {steps}", n=present_step(self.progress), steps=STEPS)
        rush_note = tr("{n} minutes", n=SECONDS // 60)
        if best := self.progress.best_score(RUSH):
            rush_note = tr("Best {n}", n=best)
        tiles = [
            *self._daily_tiles(),
            Tile("endless", tr("Endless"), lambda: self.go.visit(InEndless()), note=step),
            Tile("rush", tr("Rush"), lambda: self.go.open(to.RushLobby()), note=rush_note),
        ]
        for tile, cell in zip(tiles, row.columns([1] * len(tiles), gap=styles.M), strict=True):
            tile.box = cell
        return tiles

    def _daily_tiles(self) -> list[Tile]:
        """Return today's tile, after yesterday's if that game is still open."""
        label = tr("Daily")
        note = tr("New each day")
        if streak := daily.streak(self.progress, self._today):
            note = trn("{n}-day streak", "{n}-day streak", streak)
        if self.progress.streak_ending(self._today):
            label = tr("Daily ✓")
            note = self._until_next_daily
        play_today = partial(self.go.visit, InDaily(self._today, late=False))

        earliest = self._open_days[0]
        if earliest == self._today:
            return [Tile("daily", label, play_today, Command.DAILY, note=note)]
        play_yesterday = partial(self.go.visit, InDaily(earliest, late=False))
        return [
            Tile("daily", tr("Yesterday"), play_yesterday, Command.DAILY, note=tr("Still open")),
            Tile("today", label, play_today, note=note),
        ]

    def _cards(self, area: Box) -> list[ChapterCard]:
        cells = area.grid(len(self._covers), styles.M, tallest=0.8)
        return [
            ChapterCard(cell, cover, partial(self.go.levels, cover.id), self._shows_scenes)
            for cover, cell in zip(self._covers, cells, strict=True)
        ]

    def _open_stop(self, level: Level) -> None:
        self.go.visit(InLevel(level.puzzle, on_journey=True))

    @property
    def _shows_scenes(self) -> bool:
        """The small scenes wait for the large one, so that the first frame comes soon."""
        return self.canvas.theme.has_scenes and self.context.display.backdrop.has_scene

    def _layout(self) -> Layout:
        page = self.page
        if self.wide:
            page = page.inset(styles.XL + styles.L, 0)
        horizon = self.canvas.box.height * _HORIZON
        sky, cards = page.cut_top(horizon - page.y - styles.S, gap=styles.XL)
        column = sky.left_part(340 + 70 * len(self._open_days)).at_most(480, 320)
        tiles, rest = column.cut_bottom(64, gap=styles.M)
        continue_tile, rest = rest.cut_bottom(76, gap=styles.XL)
        logo = rest.bottom_part(min(104, rest.height)).left_part(220)
        path = sky.without_left(column.width, gap=styles.L)
        if self.wide:
            path = path.without_right(self.canvas.box.width * _PAGODA_SHARE)
        path = path._replace(
            y=continue_tile.y - styles.XL, height=tiles.bottom - continue_tile.y + 2 * styles.XL
        )
        return Layout(logo, continue_tile, tiles, path, cards)


def _covers(progress: Progress) -> list[Cover]:
    covers = [Cover(LEARN, tr("Learn"), Puzzle.parse("2"), standing(progress, LEARN))]
    for chapter in chapters().values():
        puzzle = chapter.levels[_PICTURED_LEVEL].puzzle
        covers.append(Cover(chapter.id, tr(chapter.title), puzzle, standing(progress, chapter.id)))
    return covers
