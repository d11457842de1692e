"""The replay: a shortest solution, to be watched at any speed or travelled through."""

from collections.abc import Callable
from fractions import Fraction

from game.modes.practice import PracticeMode
from game.modes.session import Session
from game.play.debugger import StackStepper
from game.play.levels import LEGEND
from game.play.naming import disks_counted, moves_counted
from game.play.replay import Replay
from game.play.terms import Tool
from game.puzzle import Puzzle
from game.solver import Solver
from game.solver.textbook.recursive import Call
from game.text import number, tr, trn
from game.ui import destinations as to
from game.ui.board.marks import draw_group
from game.ui.board.motion import MOVE_SECONDS
from game.ui.context import Context
from game.ui.controls import (
    HEIGHT,
    Button,
    Command,
    Control,
    Entry,
    Field,
    IconButton,
    Label,
    row_of,
)
from game.ui.controls.button import WrappingLabel
from game.ui.drawing import Box, Canvas, Scene, natural_width, styles
from game.ui.playing.boards import animate, new_board
from game.ui.screen import Screen
from game.ui.screens.replay.caption import draw_caption
from game.ui.screens.replay.layout import (
    Layout,
    height_with_panel,
    low_layout,
    regular_layout,
    upright_layout,
)
from game.ui.screens.replay.method import MethodPanel
from game.ui.screens.replay.recursion import RecursionView
from game.ui.screens.replay.timeline import MOST_MARKS, Timeline

_GO_TO = "go to"
_MOST_DIGITS_SHOWN = 22  # in the field for a move's number
_FASTEST_WITH_RING = 2  # moves a second; any faster, and the ring would flash
_LONGEST_FLIGHT = 1.3 * MOVE_SECONDS
_SHARE_IN_FLIGHT = 0.9  # of the time between two moves, so that each disk lands before the next leaves
_BESIDE_TIMELINE = 38  # the height of its buttons, whose middle its rail is level with
_CLICKER_WAYS = {
    Command.PAGE_UP: -1,
    Command.LEFT: -1,
    Command.UP: -1,
    Command.PAGE_DOWN: 1,
    Command.RIGHT: 1,
    Command.DOWN: 1,
}
"""The keys that presenters' clickers send, and which way each steps."""


class ReplayScreen(Screen):
    """Plays a shortest solution on the board, with a side panel that shows the method behind it."""

    def __init__(
        self, context: Context, puzzle: Puzzle, solver: Solver, session: Session | None, playing: bool
    ) -> None:
        """Open the replay at its start. If Solve was pressed in a game, `session` is that game's.

        It waits, whatever `playing` says, if the game has begun or if watching would cost stars.
        """
        super().__init__(context)
        self.replay = Replay(puzzle, solver)
        self.puzzle = puzzle
        self.board = new_board(context, puzzle, self.replay.position, solver)
        self._session = session
        self._legend = puzzle == LEGEND and not session
        if self._legend:
            self.scene = Scene("giants")
        self._panel = MethodPanel(self.replay, self._act)
        self._panel_open = session is None  # a player who is stuck wants the moves, not the method
        self._marks = self.replay.landmarks(MOST_MARKS)
        self._entry = Entry()
        self._widest_speed = ""

        in_mid_game = session is not None and session.game.attempt.started
        if playing and not in_mid_game and not self._veiled:
            self._toggle()

    @property
    def title(self) -> str:
        return f"{self._heading} — Hanoi"

    @property
    def restless(self) -> bool:
        return self.replay.playing

    @property
    def body_height(self) -> float:
        if not self._panel_height:
            return 0
        return height_with_panel(self._panel_height, self.height_in_view, self.upright)

    def refresh(self) -> None:
        # The menu may have changed the language.
        speeds = [_per_second(speed) for speed in self.replay.speeds]
        self._widest_speed = max(speeds, key=len)
        if self._session:
            self._session.refresh()

    def controls(self) -> list[Control]:
        layout = self._layout()
        controls = [
            *self._transport(layout.button_rows),
            *self._timeline_controls(layout.timeline),
            self.back_button(),
            *self._corner_buttons(),
        ]
        if layout.panel:
            controls += self._panel.controls(layout.panel, self._veiled, self.compact)
        return controls

    def handle_command(self, command: Command) -> bool:
        debugger_steps = {}
        if self._recursion:
            debugger_steps = self._recursion.steps()

        if command in debugger_steps:
            debugger_steps[command]()
        elif command is Command.GO_TO:
            self.interaction.focused = _GO_TO
            self.scrolling.move_to(0)
        elif command is Command.PANEL and self.compact:  # its button is in the menu
            self._toggle_panel()
        elif self._is_from_clicker(command):
            self.interaction.cancel()
            self._click(_CLICKER_WAYS[command])
        else:
            return False
        return True

    def scroll(self, notches: int) -> None:
        if self.body_height > self.height_in_view:
            super().scroll(notches)
        elif not self._veiled:  # a brush of the touchpad must not cost stars
            self._seek(self.replay.moves_made + notches)

    def update(self, seconds: float) -> None:
        if self.replay.playing:
            before = self.replay.moves_made
            stop_before = self._stack_stop
            self.replay.tick(seconds)
            if self.replay.moves_made != before:
                self._follow_replay()
            elif self._stack_stop != stop_before:
                self.redraw()
        animate(self.context, self.board, seconds)

    def draw(self, canvas: Canvas) -> None:
        replay = self.replay
        layout = self._layout()
        self.board.draw(canvas, layout.board, ringed=self._ringed_disks(), faint_up_to=replay.blurred_disks)
        if layout.panel:
            self._panel.draw(canvas, layout.panel, self._veiled, self.compact)
        if self._recursion and not replay.blurred and not self.board.motion.flying:
            self._draw_call(canvas, layout.board, self._recursion.present_call())
        self._draw_header(canvas)
        draw_caption(canvas, layout.caption, replay, self._veiled, self._entry.complaint, on_card=self.low)

    def _draw_header(self, canvas: Canvas) -> None:
        right = min(button.box.x for button in self._corner_buttons()) - styles.M
        title = self._heading
        if not self.has_room_for(title, right):
            title = disks_counted(self.replay.puzzle.disks)
        self.draw_heading(canvas, title, self._subtitle, right)

    def _ringed_disks(self) -> list[int]:
        """Return the disk that has just moved, if there is time to see a ring around it."""
        replay = self.replay
        if self._recursion or replay.blurred:  # the Recursion tab marks its call's disks instead
            return []
        if replay.playing and (self.board.motion.busy or replay.speed > _FASTEST_WITH_RING):
            return []
        last_move = replay.last_move()
        if not last_move:
            return []
        return [last_move.disk]

    def _draw_call(self, canvas: Canvas, box: Box, call: Call) -> None:
        """Mark on the board which disks this call moves, and where to."""
        disks = range(1, call.n + 1)
        if call.about_to_move:
            disks = range(call.n, call.n + 1)
            words = tr("Disk {n} is free to move here", n=call.n)
        elif call.n == 0:
            words = tr("This call has no disk to bring")
        else:
            words = trn("This call brings disk {n} here", "This call brings disks 1–{n} here", call.n)
        geometry = self.board.geometry(box, canvas.pixel)
        draw_group(canvas, geometry, self.replay.position, disks, call.target, words)

    @property
    def _recursion(self) -> RecursionView | None:
        """The panel's Recursion tab while it can be seen, or else None."""
        if self._panel_open and not self._veiled:
            return self._panel.recursion
        return None

    @property
    def _stack(self) -> StackStepper | None:
        """The place in the stack method while its tab can be seen, or else None."""
        if self._panel_open and not self._veiled:
            return self._panel.stack
        return None

    @property
    def _stack_stop(self) -> int | None:
        if self._stack:
            return self._stack.stop
        return None

    @property
    def _heading(self) -> str:
        name = tr("Watch")
        if self._legend:
            name = tr("The legend")
        return f"{name} · {disks_counted(self.replay.puzzle.disks)}"

    @property
    def _subtitle(self) -> str:
        moves = moves_counted(self.replay.route.length)
        if self._session and self._session.game.attempt.moves:
            return tr("The shortest solution from here, {moves}", moves=moves)
        return tr("The shortest solution, {moves}", moves=moves)

    @property
    def _veiled(self) -> bool:
        """Whether the solution is still hidden, because the player has not accepted what watching costs."""
        if self._session is None:
            return False
        return self._session.game.costs_a_star(Tool.SOLVE)

    @property
    def _has_begun(self) -> bool:
        """Whether there is anything to go back over. A method takes some steps before its first move."""
        if self._recursion:
            return self._recursion.debugger.stop > 0
        if self._stack:
            return self._stack.stop > 0
        return self.replay.moves_made > 0

    @property
    def _panel_height(self) -> float:
        """The height of the panel where it lies under everything else, or else 0."""
        if self.compact and self._panel_open:
            return self._panel.compact_height(self._veiled)
        return 0

    def _corner_buttons(self) -> list[Control]:
        menu = self.header_button("menu", tr("Menu"), self._open_menu)
        if self.upright:
            buttons = [menu]
        elif self.low:
            buttons = [self._take_over_button(), menu]
        else:
            buttons = [self._panel_switch(), menu]
        return row_of(buttons, self.header, "right")

    def _panel_switch(self) -> Button:
        return Button("panel", tr("Panel"), self._toggle_panel, Command.PANEL, switched_on=self._panel_open)

    def _open_menu(self) -> None:
        self.go.open(to.Menu(self.puzzle, self._tools_in_menu))

    def _tools_in_menu(self) -> list[Button]:
        if self.compact:
            return [self._panel_switch()]
        return []

    def _transport(self, rows: list[Box]) -> list[Control]:
        """Place the controls under the timeline."""
        play = self._play_buttons()
        speed = self._speed_controls()
        if self.upright:
            play_row, speed_row, last_row = rows
            for button, cell in zip(play, play_row.columns([1] * len(play), gap=styles.S), strict=True):
                button.box = cell
            last = [self._go_to_field(), self._take_over_button()]
            return [*play, *row_of(speed, speed_row), *row_of(last, last_row)]
        (row,) = rows
        if self.low:
            return row_of([*play, *speed], row)
        return row_of([*play, *speed, self._take_over_button()], row)

    def _play_buttons(self) -> list[Control]:
        replay = self.replay
        if replay.playing:
            label = tr("Pause")
        elif replay.at_end:
            label = tr("Again")
        else:
            label = tr("Play", "a replay")
        more = not replay.at_end
        return [
            Button("step back", tr("‹ Step"), lambda: self._step(-1), Command.LEFT, enabled=self._has_begun),
            Button("play", label, self._toggle, Command.SPACE, primary=True, enabled=replay.route.length > 0),
            Button("step", tr("Step ›"), lambda: self._step(1), Command.RIGHT, enabled=more),
        ]

    def _speed_controls(self) -> list[Control]:
        replay = self.replay
        can_slow = replay.speed > replay.speeds[0]
        can_hurry = replay.speed < replay.speeds[-1]
        speed = Label("speed", _per_second(replay.speed), widest=self._widest_speed)
        if self.compact:
            speed = WrappingLabel("speed", _per_second(replay.speed))
        return [
            Button("slower", "−", lambda: replay.change_speed(-1), Command.SLOWER, enabled=can_slow),
            speed,
            Button("faster", "+", lambda: replay.change_speed(1), Command.FASTER, enabled=can_hurry),
        ]

    def _take_over_button(self) -> Button:
        enabled = not self.replay.at_end and not self._veiled
        return Button("take over", tr("Take over"), self._take_over, Command.TAKE_OVER, enabled=enabled)

    def _timeline_controls(self, row: Box) -> list[Control]:
        made = self.replay.moves_made
        length = self.replay.route.length
        marks = [] if self._veiled else self._marks
        timeline = Timeline(self.replay, marks, self.board.palette, self._seek)
        can_rewind = self._has_begun or self.replay.playing
        start = IconButton("start", "", lambda: self._seek(0), Command.HOME, enabled=can_rewind)
        end = IconButton("end", "", lambda: self._seek(length), Command.END, enabled=made < length)
        controls: list[Control] = [start, timeline, end]
        if not self.upright:
            controls.append(self._go_to_field())
        height = _BESIDE_TIMELINE
        if self.compact:
            height = HEIGHT
            start.width = HEIGHT
            end.width = HEIGHT
        row_of(controls, row.bottom_part(height))
        # The timeline is taller than its neighbours, to hold its marks.
        with_marks = timeline.box._replace(y=row.y, height=row.height)
        timeline.box = with_marks.without_bottom((height - _BESIDE_TIMELINE) / 2)
        return controls

    def _go_to_field(self) -> Field:
        field = Field(_GO_TO, tr("Go to move"), self._entry, self._forget_complaint, self._go_to)
        if self.upright:  # it takes what its row has left
            return field
        longest_number = str(self.replay.route.length)[:_MOST_DIGITS_SHOWN]
        label_width = natural_width(field.label, styles.BODY)
        number_width = natural_width(longest_number, styles.BODY)
        field.width = max(label_width, number_width) + 32
        return field

    def _layout(self) -> Layout:
        if self.upright:
            return upright_layout(self.body, self._panel_height)
        if self.low:
            return low_layout(self.body, self._panel_height)
        return regular_layout(self.page, self._panel_open, self.wide)

    def _toggle(self) -> None:
        self._act(self.replay.toggle)

    def _is_from_clicker(self, command: Command) -> bool:
        """Up and Down are left to move the focus, once Tab has given it to a control."""
        if command in (Command.UP, Command.DOWN):
            return self.interaction.focused is None and not self._veiled
        return command in _CLICKER_WAYS

    def _click(self, way: int) -> None:
        """Take the smallest step that is on show: on the Recursion tab, that is one of the debugger's."""
        if recursion := self._recursion:
            self._act(lambda: recursion.debugger.step_in(way))
        elif way > 0 or self._has_begun:  # going nowhere must not cost stars
            self._step(way)

    def _step(self, way: int) -> None:
        """Go on or back by a move, or on the Stack tab by a push, a pop or a move."""
        if stack := self._stack:
            self._act(lambda: stack.step_in(way))
        else:
            self._seek(self.replay.moves_made + way)

    def _seek(self, moves_made: int) -> None:
        self._act(lambda: self.replay.seek(moves_made))

    def _act(self, action: Callable[[], None]) -> None:
        """Do something that moves the replay, which counts as watching it."""
        self._accept_cost()
        action()
        self._follow_replay()

    def _accept_cost(self) -> None:
        self._forget_complaint()
        if self._session:
            self._session.game.use(Tool.SOLVE)

    def _follow_replay(self) -> None:
        """Bring the board to the replay's position."""
        replay = self.replay
        motion = self.board.motion
        if replay.blurred:
            motion.jump(replay.position)
        elif replay.playing:
            seconds = min(_LONGEST_FLIGHT, _SHARE_IN_FLIGHT / float(replay.speed))
            motion.show(replay.position, seconds)
        else:
            motion.show(replay.position, MOVE_SECONDS)
        self.redraw()

    def _go_to(self) -> None:
        """Go to the move whose number was typed, or complain if there is no such move."""
        digits = _without_separators(self._entry.text)
        length = self.replay.route.length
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
        self.scrolling.move_to(0)
        if self.low and self._panel_open:  # or it would open out of sight
            self.scrolling.move_to(self.height_in_view / 2)

    def _take_over(self) -> None:
        self._accept_cost()
        replay = self.replay
        replay.playing = False  # so that it is still here when the practice is over
        self.go.take_over(PracticeMode(self.progress, replay.puzzle, replay.position))


def _without_separators(typed: str) -> str:
    """Remove whatever a player may type between the thousands of a number."""
    thousands_mark = number(1000).strip("10")
    for mark in (" ", "_", thousands_mark):
        typed = typed.replace(mark, "")
    return typed


def _per_second(speed: Fraction) -> str:
    return tr("{moves}/s", moves=moves_counted(float(speed)))
