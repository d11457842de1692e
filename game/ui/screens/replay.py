"""The replay: a shortest solution, to be watched at any speed or travelled through."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from game.play.game import Game, Practice
from game.play.legend import LEGEND
from game.play.naming import moves_roughly
from game.play.replay import Replay
from game.puzzle import Puzzle
from game.puzzle.words import counted
from game.solver import Solver
from game.ui import theme
from game.ui.board.board import Board
from game.ui.board.motion import MOVE_SECONDS
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button, IconButton
from game.ui.controls.control import Control
from game.ui.controls.field import Entry, Field
from game.ui.keys import Command
from game.ui.panels.caption import draw_caption
from game.ui.panels.method import MethodPanel
from game.ui.panels.timeline import MOST_MARKS, Timeline
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_GO_TO = "Go to move"


class Layout(NamedTuple):
    header: Box
    caption: Box
    board: Box
    panel: Box | None
    timeline: Box
    transport: list[Box]


class ReplayScreen(Screen):
    def __init__(self, app: App, puzzle: Puzzle, solver: Solver, game: Game | None) -> None:
        """`game` is the one being played, if Solve was pressed in it."""
        super().__init__(app)
        self.replay = replay = Replay(puzzle, solver)
        self.puzzle = replay.puzzle
        self._legend = replay.puzzle == LEGEND and not game
        self.board = Board(
            app, replay.puzzle, replay.position, theme.GOLDEN_DISKS if self._legend else theme.DISKS
        )
        self._game = game
        self._panel = MethodPanel(replay)
        self._panel_open = True
        self._marks = replay.landmarks(MOST_MARKS)
        self._entry = Entry()
        self._complaint = ""
        if not (self._veiled or (game and game.attempt.started)):
            self._toggle()

    @property
    def title(self) -> str:
        return f"{self._heading} — Hanoi"

    @property
    def restless(self) -> bool:
        return self.replay.playing

    def controls(self) -> list[Control]:
        layout = self._layout()
        corner = layout.header.cut_right(108)[0]
        panel = Button("Panel", self._toggle_panel, Command.PANEL, corner, switched_on=self._panel_open)
        controls = [
            *self._transport(layout.transport),
            *self._timeline(layout.timeline),
            self.back_button(),
            panel,
        ]
        return [*controls, self._panel.tabs(layout.panel)] if layout.panel else controls

    def handle_command(self, command: Command) -> bool:
        if command is Command.GO_TO:
            self.interaction.focused = _GO_TO
        return command is Command.GO_TO

    def update(self, seconds: float) -> None:
        if self.replay.playing:
            before = self.replay.moves_made
            self.replay.tick(seconds)
            if self.replay.moves_made != before:
                self._follow_replay()
        self.board.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        replay, layout = self.replay, self._layout()
        last = None if replay.blurred else replay.last_move()
        settled = not self.board.motion.busy and replay.speed <= 2
        ringed = last.disk if last and (settled or not replay.playing) else None
        self.board.draw(canvas, layout.board, ringed=ringed, faint_up_to=replay.blurred_disks)
        if layout.panel:
            self._panel.draw(canvas, layout.panel, self._veiled)
        length = replay.route.length
        subtitle = f"The shortest solution{' from here' if self._game and self._game.attempt.moves else ''}, "
        subtitle += moves_roughly(length)
        self.draw_heading(canvas, self._heading, subtitle, right=layout.header.right - 116)
        draw_caption(canvas, layout.caption, replay, self._veiled, self._complaint)
        speed = f"{moves_roughly(float(replay.speed))}/s"
        canvas.text(speed, theme.SMALL_LABEL, layout.transport[4], "center")

    @property
    def _heading(self) -> str:
        return f"{'The legend' if self._legend else 'Watch'} · {counted(self.replay.puzzle.disks, 'disk')}"

    @property
    def _veiled(self) -> bool:
        """Nothing of the solution shows until the player has accepted what watching costs."""
        return self._game is not None and self._game.watching_costs

    def _transport(self, boxes: list[Box]) -> list[Control]:
        replay, made = self.replay, self.replay.moves_made
        back, play, step, slower, _, faster, take_over = boxes
        label = "Pause" if replay.playing else "Again" if replay.at_end else "Play"
        can_slow, can_hurry = replay.speed > replay.speeds[0], replay.speed < replay.speeds[-1]
        return [
            Button(
                "‹ Step", lambda: self._seek(made - 1), Command.LEFT, back, name="Step back", enabled=made > 0
            ),
            Button(
                label,
                self._toggle,
                Command.SPACE,
                play,
                name="Play",
                primary=True,
                enabled=replay.route.length > 0,
            ),
            Button("Step ›", lambda: self._seek(made + 1), Command.RIGHT, step, enabled=not replay.at_end),
            Button("−", lambda: replay.change_speed(-1), Command.SLOWER, slower, enabled=can_slow),
            Button("+", lambda: replay.change_speed(1), Command.FASTER, faster, enabled=can_hurry),
            Button("Take over", self._take_over, Command.TAKE_OVER, take_over, enabled=not replay.at_end),
        ]

    def _timeline(self, row: Box) -> list[Control]:
        replay, made, length = self.replay, self.replay.moves_made, self.replay.route.length
        field, rest = row.cut_right(230 if length > 10**12 else 124, gap=8)
        start, rest = rest.cut_left(38, gap=4)
        end, track = rest.cut_right(38, gap=4)
        start, end, field = (box.cut_bottom(38)[0].moved(0, 6) for box in (start, end, field))
        return [
            IconButton("", lambda: self._seek(0), Command.HOME, start, name="Start", enabled=made > 0),
            Timeline(track, replay, [] if self._veiled else self._marks, self.board.palette, self._seek),
            IconButton("", lambda: self._seek(length), Command.END, end, name="End", enabled=made < length),
            Field(_GO_TO, field, self._entry, self._forget_complaint, self._go_to, bool(self._complaint)),
        ]

    def _layout(self) -> Layout:
        """A wide window gives the panel its whole height. A narrow one puts it beside or under the board."""
        main, panel = self.page, None
        if self._panel_open and self.wide:
            panel, main = main.cut_right(356, gap=28)
        header, rest = main.cut_top(HEIGHT, gap=14 if self.wide else 10)
        transport, rest = rest.cut_bottom(HEIGHT, gap=24 if self.wide else 14)
        timeline, rest = rest.cut_bottom(50 if self.wide else 42, gap=22 if self.wide else 6)
        caption, board = rest.cut_top(46, gap=5)
        if self._panel_open and not self.wide:
            panel, board = board.cut_side(330, board.height * 0.5)
        buttons = transport.at_most(900).columns([92, 116, 92, 46, 128, 46, 142], gap=10)
        return Layout(header, caption, board, panel, timeline.at_most(1100), buttons)

    def _toggle(self) -> None:
        self._accept_cost()
        self.replay.toggle()
        self._follow_replay()

    def _seek(self, moves_made: int) -> None:
        self._accept_cost()
        self.replay.seek(moves_made)
        self._follow_replay()

    def _accept_cost(self) -> None:
        self._forget_complaint()
        if self._game:
            self._game.watch()

    def _follow_replay(self) -> None:
        replay, motion = self.replay, self.board.motion
        if replay.blurred:
            motion.jump(replay.position)
        else:
            motion.show(
                replay.position,
                min(1.3 * MOVE_SECONDS, 0.9 / float(replay.speed)) if replay.playing else MOVE_SECONDS,
            )
        self.app.redraw()

    def _go_to(self) -> None:
        digits, length = re.sub("[ ,_]", "", self._entry.text), self.replay.route.length
        if digits.isdecimal() and int(digits) <= length:
            self._seek(int(digits))
            self._entry.set("")
            self.interaction.focused = None
        else:
            self._complaint = f"Type a move number from 0 to {length:,}."

    def _forget_complaint(self) -> None:
        self._complaint = ""

    def _toggle_panel(self) -> None:
        self._panel_open = not self._panel_open

    def _take_over(self) -> None:
        replay, origin = self.replay, self._game if self._veiled else None
        self.app.go.drop().practise(Practice(replay.puzzle, replay.position, replay.solver, origin))
