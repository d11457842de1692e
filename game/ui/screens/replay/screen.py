"""The replay: a shortest solution, to be watched at any speed or travelled through."""

from game.modes.session import Session
from game.play.levels import LEGEND
from game.play.naming import disks_counted, moves_counted
from game.play.replay import Replay
from game.play.spoken import position_in_words
from game.puzzle import Puzzle
from game.solver import Solver
from game.solver.textbook.recursive import Call
from game.text import tr, trn
from game.ui import destinations as to
from game.ui.board.marks import draw_group
from game.ui.context import Context
from game.ui.controls import (
    Button,
    Command,
    Control,
    row_of,
)
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.old_screen import OldScreen
from game.ui.playing.boards import new_board
from game.ui.screens.replay.caption import draw_caption
from game.ui.screens.replay.code import CodeExcerpt, RunningCode
from game.ui.screens.replay.layout import (
    Layout,
    height_with_panel,
    low_layout,
    regular_layout,
    upright_layout,
)
from game.ui.screens.replay.playback import Playback
from game.ui.screens.replay.spoken import playback_in_words, speed_in_words
from game.ui.screens.replay.transport import GO_TO, Transport

_FASTEST_WITH_RING = 2  # moves a second; any faster, and the ring would flash
_PANEL_REVEALED = 100  # its tabs, and the first lines under them
_CLICKER_WAYS = {
    Command.PAGE_UP: -1,
    Command.LEFT: -1,
    Command.UP: -1,
    Command.PAGE_DOWN: 1,
    Command.RIGHT: 1,
    Command.DOWN: 1,
}
"""The keys that presenters' clickers send, and which way each steps."""
_TRIGGER_SPEEDS = {Command.PAGE_UP: Command.SLOWER, Command.PAGE_DOWN: Command.FASTER}


class ReplayScreen(OldScreen):
    """Plays a shortest solution on the board, with a side panel that shows the method behind it."""

    def __init__(self, context: Context, puzzle: Puzzle, solver: Solver, session: Session | None) -> None:
        """Open the replay, which plays. If Solve was pressed in a game, `session` is that game's."""
        super().__init__(context)
        self.replay = Replay(puzzle, solver)
        self.puzzle = puzzle
        self.board = new_board(context, puzzle, self.replay.position)
        self._session = session
        self._legend = puzzle == LEGEND and not session
        if self._legend:
            self.scene = Scene("giants")
        self._playback = Playback(context, self.replay, self.board, session, acted=self._forget_complaint)
        self._transport = Transport(self._playback, self.interaction)

        self._playback.begin()

    @property
    def title(self) -> str:
        return f"{self._heading} — Hanoi"

    @property
    def restless(self) -> bool:
        return self.replay.playing or self._playback.veiled

    @property
    def body_height(self) -> float:
        if not self._panel_height:
            return 0
        return height_with_panel(self._panel_height, self.height_in_view, self.upright)

    def refresh(self) -> None:
        self._transport.follow_language()  # the menu may have changed it
        if self._session:
            self._session.refresh()

    def controls(self) -> list[Control]:
        layout = self._layout()
        controls = [
            *self._transport.buttons(layout.button_rows, self.canvas.shape),
            *self._transport.timeline(layout.timeline, self.canvas.shape),
            self.back_button(),
            *self._corner_buttons(),
        ]
        running = self._running_code
        if layout.excerpt and running:
            controls.append(CodeExcerpt(layout.excerpt, running, lambda: self._playback.step_finely(1)))
        if layout.panel:
            controls += self._playback.panel.controls(layout.panel, self._playback.veiled, self.compact)
        return controls

    def spoken(self) -> list[str]:
        speed = speed_in_words(self.replay)
        return [self._heading, speed, *playback_in_words(self._playback), self._transport.complaint]

    def read_aloud(self) -> list[str]:
        position = position_in_words(self.replay.puzzle.rules, self.replay.position)
        return [position, *playback_in_words(self._playback)]

    def handle_command(self, command: Command) -> bool:
        debugger_steps = {}
        if self._playback.recursion:
            debugger_steps = self._playback.recursion.steps()

        if command in debugger_steps:
            debugger_steps[command]()
        elif command is Command.GO_TO:
            self.interaction.focused = GO_TO
            self.scrolling.move_to(0)
        elif command is Command.PANEL and self.compact:  # its button is in the menu
            self._toggle_panel()
        elif self._is_from_clicker(command):
            self.interaction.cancel()
            self._playback.step_finely(_CLICKER_WAYS[command])
        else:
            return False
        return True

    def handle_pad_command(self, command: Command) -> bool:
        """The triggers set the speed. Until Up or Down has gone to the controls, A plays and pauses."""
        interaction = self.interaction
        if command in _TRIGGER_SPEEDS:
            interaction.handle_command(_TRIGGER_SPEEDS[command])
        elif command is Command.ACCEPT and interaction.focused is None:
            interaction.handle_command(Command.SPACE)
        elif command in (Command.UP, Command.DOWN) and interaction.focused is None:
            interaction.handle_command(Command.NEXT_CONTROL)
        else:
            return super().handle_pad_command(command)
        return True

    def scroll(self, notches: int) -> None:
        if self.body_height > self.height_in_view:
            super().scroll(notches)
        elif not self._playback.veiled:  # a brush of the touchpad must not cost stars
            self._playback.seek(self.replay.moves_made + notches)

    def update(self, seconds: float) -> None:
        self._playback.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        replay = self.replay
        playback = self._playback
        layout = self._layout()
        self.board.draw(canvas, layout.board, ringed=self._ringed_disks(), faint_up_to=replay.blurred_disks)
        if layout.panel:
            playback.panel.draw(canvas, layout.panel, playback.veiled, self.compact)
        if playback.recursion and not replay.blurred and not self.board.motion.flying:
            self._draw_call(canvas, layout.board, playback.recursion.present_call())
        self._draw_header(canvas)
        complaint = self._transport.complaint
        draw_caption(canvas, layout.caption, replay, playback.veiled, complaint, on_card=self.low)

    def _draw_header(self, canvas: Canvas) -> None:
        right = min(button.box.x for button in self._corner_buttons()) - styles.M
        title = self._heading
        if not self.has_room_for(title, right):
            title = disks_counted(self.replay.puzzle.disks)
        self.draw_heading(canvas, title, self._subtitle, right)

    def _ringed_disks(self) -> list[int]:
        """Return the disk that has just moved, if there is time to see a ring around it."""
        replay = self.replay
        if self._playback.recursion or replay.blurred:  # the Recursion tab marks its call's disks instead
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
    def _panel_height(self) -> float:
        """The height of the panel where it lies under everything else, or else 0."""
        if self.compact and self._playback.panel_open:
            return self._playback.panel.compact_height(self._playback.veiled)
        return 0

    @property
    def _running_code(self) -> RunningCode | None:
        """The code of the panel's chosen tab, if it has any and may be seen."""
        if self._playback.shows_method:
            return self._playback.panel.running_code()
        return None

    def _corner_buttons(self) -> list[Control]:
        menu = self.header_button("menu", tr("Menu"), self._open_menu)
        if self.upright:
            buttons = [menu]
        elif self.low:
            buttons = [self._transport.take_over_button(), menu]
        else:
            buttons = [self._panel_switch(), menu]
        return row_of(buttons, self.header, "right")

    def _panel_switch(self) -> Button:
        return Button(
            "panel", tr("Panel"), self._toggle_panel, Command.PANEL, switched_on=self._playback.panel_open
        )

    def _open_menu(self) -> None:
        self.go.open(to.Menu(self.puzzle, self._tools_in_menu))

    def _tools_in_menu(self) -> list[Button]:
        if self.compact:
            return [self._panel_switch()]
        return []

    def _layout(self) -> Layout:
        if self.upright:
            return upright_layout(self.body, self._panel_height, has_code=self._running_code is not None)
        if self.low:
            return low_layout(self.body, self._panel_height, has_code=self._running_code is not None)
        return regular_layout(self.page, self._playback.panel_open, self.wide)

    def _is_from_clicker(self, command: Command) -> bool:
        """Up and Down are left to move the focus, once Tab has given it to a control."""
        if command in (Command.UP, Command.DOWN):
            return self.interaction.focused is None and not self._playback.veiled
        return command in _CLICKER_WAYS

    def _forget_complaint(self) -> None:
        self._transport.forget_complaint()

    def _toggle_panel(self) -> None:
        self._playback.panel_open = not self._playback.panel_open
        self.scrolling.move_to(0)
        panel = self._layout().panel
        if panel:  # in a small window, it would open out of sight
            self.scrolling.reveal(panel.top_part(_PANEL_REVEALED))
