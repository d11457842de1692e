"""The home screen: what to play next, and every chapter."""

from functools import partial

from game.modes import daily
from game.modes.continuing import continuation
from game.modes.endless import present_step
from game.modes.rush import RUSH
from game.modes.standing import LEARN, in_all, standing
from game.play.ladder import STEPS
from game.play.levels import Level, chapters
from game.play.rush import SECONDS
from game.play.spoken import standing_in_words
from game.puzzle import Puzzle
from game.storage.bookmarks import AtHome, InDaily, InEndless, InLevel
from game.storage.progress import Progress
from game.text import tr, trn
from game.ui import destinations as to
from game.ui.controls import Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, Scene, draw_star, lamps_lit, styles
from game.ui.navigation import Slot
from game.ui.old_screen import OldScreen
from game.ui.screens.home.chapter_card import ChapterCard, Cover
from game.ui.screens.home.journey_path import JourneyPath
from game.ui.screens.home.layout import (
    HORIZON,
    UPRIGHT_HORIZON,
    Contents,
    Layout,
    low_layout,
    regular_layout,
    upright_layout,
)
from game.ui.screens.home.tiles import ContinueTile, Tile

_PICTURED_LEVEL = 2
_TILES_BESIDES_DAILIES = 2  # Endless and Rush


class HomeScreen(OldScreen):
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
        self.scene = self._scene()
        self.default_control = "continue" if self._continuation else "daily"

    @property
    def body_height(self) -> float:
        if not self.compact:
            return 0
        page = Box(0, 0, self.page_width, 0)
        last_card = self._layout(page).cards[-1]
        return last_card.bottom - self._under_header(page).y

    def shown(self) -> None:
        self.progress.resume_at(AtHome())

    def update(self, seconds: float) -> None:
        scene = self._scene()
        if scene != self.scene:  # the window has changed its shape
            self.scene = scene
            self.redraw()
        if self.progress.today() != self._today:
            self.refresh()
            self.redraw()
        until_next_daily = daily.until_next_daily(self.progress.now())
        if until_next_daily != self._until_next_daily:
            self._until_next_daily = until_next_daily
            self.redraw()

    def controls(self) -> list[Control]:
        layout = self._layout(self.page)
        controls: list[Control] = []
        if self._continuation:
            go_on = partial(self.go.visit, self._continuation.bookmark)
            note = self._continuation.note
            controls.append(
                ContinueTile("continue", tr("Continue"), go_on, box=layout.continue_tile, note=note)
            )
        controls += self._tiles(layout.tiles)
        controls += self._journey.controls(layout.journey, self._shows_scenes, self.compact)
        if self.upright:  # Tab goes down the page
            return controls + self._links(layout.links) + self._cards(layout.cards) + self._menu()
        return controls + self._cards(layout.cards) + self._links(layout.links) + self._menu()

    def spoken(self) -> list[str]:
        stars = standing_in_words(self._total.earned, self._total.most, in_stars=True)
        return [tr("Home screen"), stars, tr("Tab goes through the choices.")]

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout(self.page)
        self._journey.draw(canvas, layout.journey, self.compact, self.interaction.pointed_at)
        total, name = layout.logo.cut_bottom(26)
        canvas.text("Hanoi", styles.LOGO.sized(min(64, name.height * 0.85)), name)
        star, figures = total.cut_left(24, gap=styles.S)
        draw_star(canvas, star.center, 23, canvas.theme.star)
        canvas.text(tr("{n} of {most}", n=self._total.earned, most=self._total.most), styles.FIGURES, figures)

    def _links(self, row: Box) -> list[Control]:
        """Return the buttons to the other screens. In the regular layout, Menu is one of them."""
        links = [
            Button("custom", tr("Custom"), lambda: self.go.open(to.Editor())),
            Button("watch", tr("Watch"), lambda: self.go.open(to.Watch())),
            Button("records", tr("Records"), lambda: self.go.open(to.Records())),
        ]
        if self.upright:
            for link, cell in zip(links, row.columns([1] * len(links), gap=styles.S), strict=True):
                link.box = cell
            return list(links)
        if not self.compact:
            links.append(self._menu_button())
        return row_of(links, row, "right")

    def _menu(self) -> list[Control]:
        """Return the sign for the menu, which only a compact layout has."""
        if not self.compact:
            return []
        return row_of([self._menu_button()], self.header, "right")

    def _menu_button(self) -> Button:
        return self.header_button("menu", tr("Menu"), lambda: self.go.open(to.Menu()))

    def _tiles(self, cells: list[Box]) -> list[Tile]:
        step = tr("Step {n} of {steps}", n=present_step(self.progress), steps=STEPS)
        rush_note = tr("{n} minutes", n=SECONDS // 60)
        if best := self.progress.best_score(RUSH):
            rush_note = tr("Best {n}", n=best)
        tiles = [
            *self._daily_tiles(),
            Tile("endless", tr("Endless"), lambda: self.go.visit(InEndless()), note=step),
            Tile("rush", tr("Rush"), lambda: self.go.open(to.RushLobby()), note=rush_note),
        ]
        for tile, cell in zip(tiles, cells, strict=True):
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

    def _cards(self, cells: list[Box]) -> list[Control]:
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

    def _scene(self) -> Scene:
        lamps = lamps_lit(self._total.earned, self._total.most)
        if self.upright:
            return Scene("home", lamps, horizon=UPRIGHT_HORIZON, landmark_on_right=True)
        return Scene("home", lamps, horizon=HORIZON, landmark_on_right=True)

    def _layout(self, page: Box) -> Layout:
        contents = Contents(tiles=len(self._open_days) + _TILES_BESIDES_DAILIES, cards=len(self._covers))
        if self.upright:
            return upright_layout(page, self.canvas.box, contents)
        if self.low:
            return low_layout(page, contents)
        return regular_layout(page, self.canvas.box, contents, self.wide)


def _covers(progress: Progress) -> list[Cover]:
    covers = [Cover(LEARN, tr("Learn"), Puzzle.parse("2"), standing(progress, LEARN))]
    for chapter in chapters().values():
        puzzle = chapter.levels[_PICTURED_LEVEL].puzzle
        covers.append(Cover(chapter.id, tr(chapter.title), puzzle, standing(progress, chapter.id)))
    return covers
