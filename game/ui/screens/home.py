"""The home screen: what to play next, and every chapter."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.modes import daily
from game.modes.endless import EndlessMode, present_step
from game.modes.registry import mode_to_continue
from game.modes.rush import SECONDS, RushMode
from game.modes.standing import LEARN, Standing, in_all, standing
from game.play.levels import chapters
from game.puzzle import Puzzle
from game.text import tr, trn
from game.ui.board.pieces import draw_miniature
from game.ui.controls import Button, Command, Control, Look, lit, row_of
from game.ui.drawing import Box, Canvas, Scene, ScenePicture, draw_star, styles, windows_lit
from game.ui.screen import Screen
from game.ui.stand import stand_for

_THUMBNAIL = (440, 220)
_PICTURED_LEVEL = 2


class Tile(Button):
    """A button with a second line."""

    radius = 16

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        fill, ink = (theme.accent, theme.on_accent) if self._primary else (theme.panel, theme.text)
        canvas.panel(self.box, lit(canvas, fill, look), None if self._primary else theme.border, self.radius)
        words = self.box.inset(styles.XL if self._primary else styles.M, 0).at_most(self.box.width, 48)
        if self._primary:
            (x, y), words = words.right_part(18).center, words.without_right(30)
            canvas.polygon([(x - 7, y - 11), (x + 8, y), (x - 7, y + 11)], ink, rounding=2)
        upper, lower = words.cut_top(27)
        canvas.text(
            self.label, (styles.TITLE.sized(22) if self._primary else styles.HEADING).colored(ink), upper
        )
        canvas.text(self._note, styles.NOTE.colored(ink) if self._primary else styles.NOTE, lower)


class ChapterCard(Control):
    radius = 14

    def __init__(
        self, chapter: str, label: str, puzzle: Puzzle, score: Standing | None, action: Callable[[], None]
    ) -> None:
        super().__init__(chapter)
        self.label, self._puzzle, self._score, self._action = label, puzzle, score, action
        self.shows_scene = False

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, score, roomy = canvas.theme, self._score, self.box.width > 200
        canvas.panel(self.box, lit(canvas, theme.panel, look), radius=self.radius)
        words, picture = self.box.cut_bottom(46 if roomy else 56)
        if self.shows_scene:
            place = Scene(self.id, windows_lit(*score[:2]) if score else 0, 0.86, 0.07)
            canvas.kept(picture, _draw_thumbnail, place, self.radius)
        board = picture.inset(picture.width * 0.13, styles.XS).without_top(picture.height * 0.18)
        draw_miniature(canvas, board, stand_for(self._puzzle.rules), self._puzzle.start)
        words = words.inset(styles.M, styles.XS).without_bottom(styles.XS)
        figures, title = words.cut_right(84) if roomy else words.cut_bottom(20)
        canvas.text(self.label, styles.HEADING.sized(16), title)
        if score:
            has_star = self.id != LEARN
            text = tr("{n} of {most}", n=score.earned, most=score.most)
            taken = canvas.text(
                text, styles.NOTE, figures.without_left(20 * has_star), "right" if roomy else "left"
            )
            if has_star:
                draw_star(
                    canvas,
                    (taken.x - 12, figures.center[1]),
                    16,
                    theme.star if score.earned else theme.inactive,
                )
            canvas.bar(self.box.inset(styles.M, 5).bottom_part(3), score.earned / score.most, theme.star)
        canvas.panel(self.box, None, theme.accent if look.hovered else theme.border, self.radius)


class HomeScreen(Screen):
    slot = "home"

    def shown(self) -> None:
        progress, today = self.progress, self.progress.today()
        progress.move_to(resume="")
        self._total, self._next = in_all(progress), mode_to_continue(progress)
        self._next_note = f"{self._next.full_name()} · {self._next.how_far()}" if self._next else ""
        self._days = daily.open_days(progress, today)
        streak, done = daily.streak(progress, today), progress.streak_ending(today)
        self._daily_note = trn("{n}-day streak", "{n}-day streak", streak) if streak else tr("New each day")
        self._daily_label = tr("Daily ✓") if done else tr("Daily")
        best = progress.best_score(RushMode.name)
        rush = tr("Best {n}", n=best) if best else tr("{n} minutes", n=SECONDS // 60)
        self._ladder_notes = tr("Step {n}", n=present_step(progress)), rush
        self._scores = {chapter: standing(progress, chapter) for chapter in (LEARN, *chapters())}
        self.scene = Scene("home", windows_lit(*self._total[:2]), 0.53, 0.87)
        self.default_control = "continue" if self._next else "daily"

    def update(self, seconds: float) -> None:
        if self.progress.today() != self._days[-1]:
            self.shown()
            self.redraw()

    def controls(self) -> list[Control]:
        _, wide_tile, tiles, grid = self._layout()
        controls: list[Control] = []
        if self._next:
            play = partial(self.go.play, self._next)
            controls.append(
                Tile("continue", tr("Continue"), play, box=wide_tile, primary=True, note=self._next_note)
            )
        entries, cards = self._entries(), self._cards()
        for entry, cell in zip(entries, tiles.columns([1] * len(entries), gap=styles.M), strict=True):
            entry.box = cell
        for card, cell in zip(cards, grid.grid(len(cards), styles.M, tallest=0.8), strict=True):
            card.box, card.shows_scene = (
                cell,
                self.canvas.theme.has_scenes and self.context.display.backdrop.has_scene,
            )
        corner = [
            Button("watch", tr("Watch"), lambda: self.go.open("watch")),
            Button("records", tr("Records"), lambda: self.go.open("records")),
            Button("menu", tr("Menu"), lambda: self.go.open("menu")),
        ]
        return [*controls, *entries, *cards, *row_of(corner, self.header, "right")]

    def draw(self, canvas: Canvas) -> None:
        total, logo = self._layout()[0].cut_bottom(26)
        canvas.text("Hanoi", styles.LOGO.sized(min(64, logo.height * 0.85)), logo)
        star, figures = total.cut_left(24, gap=styles.S)
        draw_star(canvas, star.center, 23, canvas.theme.star)
        canvas.text(tr("{n} of {most}", n=self._total.earned, most=self._total.most), styles.FIGURES, figures)

    def _entries(self) -> list[Button]:
        first, *later = (partial(self._play_daily, day) for day in self._days)
        dailies = [Tile("daily", self._daily_label, first, Command.DAILY, note=self._daily_note)]
        if later:
            dailies = [
                Tile("daily", tr("Yesterday"), first, Command.DAILY, note=tr("Still open")),
                Tile("today", self._daily_label, later[0], note=self._daily_note),
            ]
        step, best = self._ladder_notes
        endless = Tile("endless", tr("Endless"), lambda: self.go.play(EndlessMode(self.progress)), note=step)
        return [*dailies, endless, Tile("rush", tr("Rush"), lambda: self.go.open("rush"), note=best)]

    def _cards(self) -> list[ChapterCard]:
        shown = {LEARN: (tr("Learn"), Puzzle.parse("2"))}
        shown |= {
            each.id: (tr(each.title), each.levels[_PICTURED_LEVEL].puzzle) for each in chapters().values()
        }
        cards = [
            ChapterCard(name, *shown[name], self._scores[name], partial(self.go.levels, name))
            for name in shown
        ]
        return [
            *cards,
            ChapterCard("custom", tr("Custom"), Puzzle.parse("CAC"), None, lambda: self.go.open("custom")),
        ]

    def _play_daily(self, day: date) -> None:
        self.go.play(daily.DailyMode(self.progress, day))

    def _layout(self) -> tuple[Box, Box, Box, Box]:
        page = self.page.inset(styles.XL + styles.L if self.wide else 0, 0)
        upper, grid = page.cut_top(self.canvas.box.height * 0.53 - page.y - styles.S, gap=styles.XL)
        upper = upper.left_part(400 + 40 * len(self._days)).at_most(480, 320)
        tiles, rest = upper.cut_bottom(64, gap=styles.M)
        wide_tile, rest = rest.cut_bottom(76, gap=styles.XL)
        return rest.bottom_part(min(104, rest.height)), wide_tile, tiles, grid


def _draw_thumbnail(canvas: Canvas, scene: Scene, radius: float) -> None:
    """Fill the canvas with the scene's lower left, with its upper corners rounded."""
    box = canvas.box
    width, height = _THUMBNAIL
    zoom = max(box.width / width, box.height / height)
    whole = Box(0, box.bottom - height * zoom, width * zoom, height * zoom)
    with canvas.clipped(box._replace(height=box.height + radius), radius):
        canvas.picture(whole, ScenePicture(scene, canvas.theme), made_at=_THUMBNAIL)
