"""The home screen: Continue, three doors, and a quiet row that leads to everything else."""

from functools import partial

from game.modes import daily, endless
from game.modes.continuing import continuation, described
from game.modes.mode import Mode
from game.modes.rush import waiting_run
from game.modes.standing import LEARN, in_all
from game.play.rush import MOST_MISSES
from game.play.words.naming import clock_time
from game.storage.place import HOME
from game.text import dotted, tr, trn
from game.ui import destinations as to
from game.ui.controls import Button
from game.ui.controls.tile import Tile
from game.ui.drawing import Box, Canvas, Scene, lamps_lit, styles
from game.ui.navigation import ScreenKind
from game.ui.page import Page
from game.ui.panels.stars import StarCount
from game.ui.screen import Screen
from game.ui.screens.home.doors import daily_doors, journey_door
from game.ui.screens.home.towers import TowerDoor
from game.ui.tree import Column, Drawing, Node, Row, Said, Spacer, Speech, Text, Wrap

_HORIZON = 0.62  # as a share of the window's height
_UPRIGHT_HORIZON = 0.2
_INDENT = 44  # in a wide window, as is the next
_ROOM_FOR_PAGODA = 148


class HomeScreen(Screen):
    """The screen that Back leads to in the end."""

    kind = ScreenKind.HOME

    def refresh(self) -> None:
        progress = self.progress
        self._today = progress.today()
        self._until_next_daily = daily.until_next_daily(progress.now())
        self._total = in_all(progress)
        self._continuation = continuation(progress)
        self._continuation_note = described(self._continuation) if self._continuation else ""
        self._waiting_run = waiting_run(progress)
        self._has_company = len(self.context.players.all()) > 1
        self._towers = TowerDoor(self.context)
        self.scene = self._scene()
        self.default_control = "continue" if self._continuation else "daily"

    def shown(self) -> None:
        self.progress.resume_at(HOME)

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

    def view(self) -> Page:
        gap = styles.S if self.compact else styles.M
        doors = [journey_door(self.context), *daily_doors(self.context, self._today)]
        body: Node = Column(
            Said(lambda: [tr("Tab goes through the choices.")]),
            self._player_button(),
            Spacer(),
            self._continue_tile(),
            self._towers.view(self.canvas).growing(6).at_most(height=216),
            Wrap(*doors, gap=gap, fills_last_row=True).growing(5).at_most(height=190),
            self._quiet_row(),
            gap=gap,
        )
        if self.wide:
            body = Row(self._indent(), body.growing(), Node().at_least(_ROOM_FOR_PAGODA), gap=styles.M)
        return Page(body, self._logo_and_menu())

    def _logo_and_menu(self) -> Node:
        return Row(
            Said(lambda: [tr("Home screen")]),
            self._indent(),
            Text("Hanoi", styles.LOGO.sized(36 if self.compact else 60)).said(Speech.NEVER),
            StarCount(self._total),
            Spacer(),
            self.menu_button(),
            gap=styles.M,
        )

    def _player_button(self) -> Node | None:
        """Say whose progress this is, where there is any doubt."""
        if not self._has_company:
            return None
        label = tr("Playing as {name}", name=self.context.players.name_of(self.progress.path))
        return Row(Button("players", label, lambda: self.go.open(to.Players())))

    def _indent(self) -> Node | None:
        return Node().at_least(_INDENT) if self.wide else None

    def _continue_tile(self) -> Node | None:
        if not self._continuation:
            return None
        ink = self.canvas.theme.on_accent
        words = Column(
            Text(tr("Continue"), styles.TITLE.sized(22).colored(ink)),
            Text(self._continuation_note, styles.NOTE.colored(ink)),
            gap=0,
        )
        content = Row(words.growing(), Drawing(_draw_play_symbol).at_least(20))
        tile = Tile("continue", content, partial(self._go_on, self._continuation), primary=True)
        return tile if self.upright else Row(tile.at_least(380))

    def _go_on(self, mode: Mode) -> None:
        if mode.on_journey:
            self.go.drop_all()  # so that Back leads to the map
        self.go.play(mode)

    def _quiet_row(self) -> Node:
        buttons = [
            Button("learn", tr("Learn"), lambda: self.go.open(to.Levels(LEARN))),
            Button("all levels", tr("All levels"), lambda: self.go.open(to.AllLevels())),
            Button("endless", tr("Endless"), lambda: self.go.visit(endless.BOOKMARK)),
            self._rush_button(),
            Button("custom", tr("Custom"), lambda: self.go.open(to.Editor())),
            Button("watch", tr("Watch"), lambda: self.go.open(to.Watch())),
            Button("records", tr("Records"), lambda: self.go.open(to.Records())),
        ]
        return Row(*(button.growing() for button in buttons))

    def _rush_button(self) -> Node:
        """While a run is waiting, the button says how that stands."""
        open_lobby = partial(self.go.open, to.RushLobby())
        run = self._waiting_run
        if run is None:
            return Button("rush", tr("Rush"), open_lobby)
        lives = trn("{n} life", "{n} lives", MOST_MISSES - len(run.misses))
        note = dotted(tr("{n} solved", n=run.score), clock_time(run.seconds_left), lives)
        words = Column(
            Text(tr("Rush"), styles.LABEL, "center"),
            Text(note, styles.SMALL_NOTE, "center"),
            gap=0,
            justify="middle",
        )
        one_line = self.canvas.width_of(note, styles.SMALL_NOTE) + styles.XS
        return Tile("rush", words.at_least(one_line), open_lobby, padding=(styles.S, 2))

    def _scene(self) -> Scene:
        lamps = lamps_lit(self._total.earned, self._total.most)
        horizon = _UPRIGHT_HORIZON if self.upright else _HORIZON
        return Scene("home", lamps, horizon, landmark_on_right=True)


def _draw_play_symbol(canvas: Canvas, box: Box) -> None:
    x, y = box.center
    canvas.polygon([(x - 7, y - 11), (x + 8, y), (x - 7, y + 11)], canvas.theme.on_accent, rounding=2)
