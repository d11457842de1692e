"""The replay: a shortest solution, to be watched at any speed or travelled through."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from game.modes.mode import Cost, Mode
from game.modes.practice import PracticeMode
from game.play.levels import LEGEND
from game.play.naming import disks_counted, moves_counted
from game.play.replay import Replay
from game.puzzle import Puzzle
from game.solver import Solver
from game.solver.textbook.recursive import Call
from game.text import number, tr, trn
from game.ui.board.marks import draw_group
from game.ui.board.motion import MOVE_SECONDS
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, Entry, Field, IconButton, Label, row_of
from game.ui.drawing import Box, Canvas, Scene, natural_width, styles
from game.ui.screen import Screen
from game.ui.screens.replay.caption import draw_caption
from game.ui.screens.replay.method import MethodPanel
from game.ui.screens.replay.recursion import RecursionView
from game.ui.screens.replay.timeline import MOST_MARKS, Timeline

_GO_TO = "go to"


class Layout(NamedTuple):
    header: Box
    caption: Box
    board: Box
    panel: Box | None
    timeline: Box
    transport: Box


class ReplayScreen(Screen):
    def __init__(
        self, context: Context, puzzle: Puzzle, solver: Solver, mode: Mode | None = None, playing: bool = True
    ) -> None:
        """`mode` is the one being played, if Solve was pressed in it."""
        super().__init__(context)
        self.replay = replay = Replay(puzzle, solver)
        self.puzzle, self._mode = puzzle, mode
        self._legend = puzzle == LEGEND and not mode
        self.board = self.new_board(puzzle, replay.position, solver)
        self.scene = Scene("giants") if self._legend else None
        self._panel = MethodPanel(replay, self._act)
        self._panel_open = mode is None  # a player who is stuck wants the moves, not the method
        self._marks = replay.landmarks(MOST_MARKS)
        self._entry = Entry()
        self._widest_speed = max(map(_per_second, replay.speeds), key=len)
        if not (self._veiled or (mode and mode.game.attempt.started)) and playing:
            self._toggle()

    @property
    def title(self) -> str:
        return f"{self._heading} — Hanoi"

    @property
    def restless(self) -> bool:
        return self.replay.playing

    def controls(self) -> list[Control]:
        layout = self._layout()
        panel = Button("panel", tr("Panel"), self._toggle_panel, Command.PANEL, switched_on=self._panel_open)
        controls = row_of(self._transport(), layout.transport) + self._timeline(layout.timeline)
        controls += [self.back_button(), *row_of([panel], layout.header, "right")]
        return controls + self._panel.controls(layout.panel, self._veiled) if layout.panel else controls

    def handle_command(self, command: Command) -> bool:
        if self._recursion and (step := self._recursion.steps().get(command)):
            step()
            return True
        if command is Command.GO_TO:
            self.interaction.focused = _GO_TO
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._seek(self.replay.moves_made + (1 if command is Command.PAGE_DOWN else -1))
        return command in (Command.GO_TO, Command.PAGE_UP, Command.PAGE_DOWN)

    def scroll(self, notches: int) -> None:
        if not self._veiled:  # a brush of the touchpad must not cost stars
            self._seek(self.replay.moves_made + notches)

    def update(self, seconds: float) -> None:
        if self.replay.playing:
            before = self.replay.moves_made
            self.replay.tick(seconds)
            if self.replay.moves_made != before:
                self._follow_replay()
        self.animate(self.board, seconds)

    def draw(self, canvas: Canvas) -> None:
        replay, layout = self.replay, self._layout()
        last = None if replay.blurred else replay.last_move()
        settled = not self.board.motion.busy and replay.speed <= 2
        ringed = [last.disk] if last and (settled or not replay.playing) else []
        self.board.draw(
            canvas, layout.board, ringed=[] if self._recursion else ringed, faint_up_to=replay.blurred_disks
        )
        if layout.panel:
            self._panel.draw(canvas, layout.panel, self._veiled)
        if self._recursion and not (replay.blurred or self.board.motion.flying):
            self._draw_call(canvas, layout.board, self._recursion.debugger.calls()[-1])
        moves = moves_counted(replay.route.length)
        subtitle = tr("The shortest solution, {moves}", moves=moves)
        if self._mode and self._mode.game.attempt.moves:
            subtitle = tr("The shortest solution from here, {moves}", moves=moves)
        self.draw_heading(canvas, self._heading, subtitle, right=layout.header.right - 116)
        draw_caption(canvas, layout.caption, replay, self._veiled, self._entry.complaint)

    def _draw_call(self, canvas: Canvas, box: Box, call: Call) -> None:
        disks = range(1, call.n + 1)
        words = trn("This call brings disk {n} here", "This call brings disks 1–{n} here", call.n)
        words = words if disks else tr("This call has no disk to bring")
        draw_group(
            canvas, self.board.geometry(box, canvas.pixel), self.replay.position, disks, call.target, words
        )

    @property
    def _recursion(self) -> RecursionView | None:
        return self._panel.recursion if self._panel_open and not self._veiled else None

    @property
    def _heading(self) -> str:
        return (
            f"{tr('The legend') if self._legend else tr('Watch')} · {disks_counted(self.replay.puzzle.disks)}"
        )

    @property
    def _veiled(self) -> bool:
        """Nothing of the solution shows until the player has accepted what watching costs."""
        return self._mode is not None and self._mode.costs("solve") is Cost.ALL_BUT_ONE_STAR

    def _transport(self) -> list[Control]:
        replay, made, more = self.replay, self.replay.moves_made, not self.replay.at_end
        label = tr("Pause") if replay.playing else tr("Again") if replay.at_end else tr("Play", "a replay")
        can_slow, can_hurry = replay.speed > replay.speeds[0], replay.speed < replay.speeds[-1]
        return [
            Button("step back", tr("‹ Step"), lambda: self._seek(made - 1), Command.LEFT, enabled=made > 0),
            Button("play", label, self._toggle, Command.SPACE, primary=True, enabled=replay.route.length > 0),
            Button("step", tr("Step ›"), lambda: self._seek(made + 1), Command.RIGHT, enabled=more),
            Button("slower", "−", lambda: replay.change_speed(-1), Command.SLOWER, enabled=can_slow),
            Label("speed", _per_second(replay.speed), self._widest_speed),
            Button("faster", "+", lambda: replay.change_speed(1), Command.FASTER, enabled=can_hurry),
            Button(
                "take over",
                tr("Take over"),
                self._take_over,
                Command.TAKE_OVER,
                enabled=more and not self._veiled,
            ),
        ]

    def _timeline(self, row: Box) -> list[Control]:
        replay, made, length = self.replay, self.replay.moves_made, self.replay.route.length
        timeline = Timeline(replay, [] if self._veiled else self._marks, self.board.palette, self._seek)
        field = Field(_GO_TO, tr("Go to move"), self._entry, self._forget_complaint, self._go_to)
        field.width = max(natural_width(each, styles.BODY) for each in (field.label, str(length)[:22])) + 32
        start = IconButton("start", "", lambda: self._seek(0), Command.HOME, enabled=made > 0)
        end = IconButton("end", "", lambda: self._seek(length), Command.END, enabled=made < length)
        controls = row_of([start, timeline, end, field], row.bottom_part(38))
        timeline.box = timeline.box._replace(y=row.y, height=row.height)
        return controls

    def _layout(self) -> Layout:
        """A wide window gives the panel its whole height. A narrow one puts it beside or under the board."""
        main, panel = self.page, None
        if self._panel_open and self.wide:
            panel, main = main.cut_right(min(490, main.width * 0.38), gap=styles.XL)
        header, rest = main.cut_top(HEIGHT, gap=styles.M if self.wide else styles.S)
        transport, rest = rest.cut_bottom(HEIGHT, gap=styles.L if self.wide else styles.S)
        timeline, rest = rest.cut_bottom(56 if self.wide else 48, gap=styles.XL if self.wide else styles.XS)
        if self._panel_open and not self.wide:
            panel, rest = rest.cut_side(372, rest.height * 0.5)
        caption, board = rest.cut_top(46 if rest.width > 600 else 88, gap=styles.XS)
        return Layout(header, caption, board, panel, timeline.at_most(1100), transport)

    def _toggle(self) -> None:
        self._act(self.replay.toggle)

    def _seek(self, moves_made: int) -> None:
        self._act(lambda: self.replay.seek(moves_made))

    def _act(self, action: Callable[[], None]) -> None:
        self._accept_cost()
        action()
        self._follow_replay()

    def _accept_cost(self) -> None:
        self._forget_complaint()
        if self._mode:
            self._mode.watch()

    def _follow_replay(self) -> None:
        replay, motion = self.replay, self.board.motion
        if replay.blurred:
            motion.jump(replay.position)
        else:
            motion.show(
                replay.position,
                min(1.3 * MOVE_SECONDS, 0.9 / float(replay.speed)) if replay.playing else MOVE_SECONDS,
            )
        self.redraw()

    def _go_to(self) -> None:
        digits, length = re.sub(f"[ _{number(1000)[1]}]", "", self._entry.text), self.replay.route.length
        if digits.isdecimal() and int(digits) <= length:
            self._seek(int(digits))
            self._entry.set("")
            self.interaction.focused = None
        else:
            self._entry.complaint = tr("Type a move number from 0 to {n}.", n=length)

    def _forget_complaint(self) -> None:
        self._entry.complaint = ""

    def _toggle_panel(self) -> None:
        self._panel_open = not self._panel_open

    def _take_over(self) -> None:
        self._accept_cost()
        replay = self.replay
        self.go.drop().play(PracticeMode(self.progress, replay.puzzle, replay.position))


def _per_second(speed: Fraction) -> str:
    return tr("{moves}/s", moves=moves_counted(float(speed)))
