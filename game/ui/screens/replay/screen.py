"""The replay: a shortest solution, to be watched at any speed or travelled through."""

from game.modes.session import Session
from game.play.puzzles.levels import LEGEND
from game.play.replay.replay import Replay
from game.play.spoken import position_in_words
from game.play.words.naming import disks_counted, moves_counted
from game.puzzle import Puzzle
from game.solver import Solver
from game.solver.textbook.recursive import Call
from game.text import dotted, tr, trn
from game.ui.board.marks import draw_group
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.drawing import Box, Canvas, Scene, Shape, styles
from game.ui.page import Page
from game.ui.playing.boards import new_board
from game.ui.screen import Screen
from game.ui.screens.replay.caption import caption_view
from game.ui.screens.replay.code import CodeExcerpt
from game.ui.screens.replay.playback import Playback
from game.ui.screens.replay.spoken import playback_in_words, speed_in_words
from game.ui.screens.replay.transport import GO_TO, Transport
from game.ui.tree import Column, Drawing, Layers, Node, Panel, Row, Said, Speech

_FASTEST_WITH_RING = 2  # moves a second; any faster, and the ring would flash
_LOWEST_BOARD = 110
_CAPTION_HEIGHT = 66  # of three lines, so that the board stays still while the words change
_NARROWEST_CAPTION_CARD = 260
_GO_TO_WIDTH = 150
_NARROWEST_LAST_ROW = 300
_NARROWEST_PANEL = 392
_WIDEST_PANEL = 600
_WIDEST_CONTROLS = 1100
_PANEL_SHARE = 0.48  # of the page's width, so that a class can read the code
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


class ReplayScreen(Screen):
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
    def needs_every_frame(self) -> bool:
        return self.replay.playing or self._playback.veiled

    def refresh(self) -> None:
        if self._session:
            self._session.refresh()

    def view(self) -> Page:
        """Any panel is beside the stage, or in a small window, just out of sight under it."""
        news = Said(self._news)
        position = Said(self._position_in_words, Speech.ON_REQUEST)
        stage = Layers(self._stage().said(Speech.NEVER), news, position)
        panel = self._panel()
        if self.compact or not panel:
            return Page(stage, self._header(), further_down=panel)
        panel.at_least(_NARROWEST_PANEL).at_most(_WIDEST_PANEL)
        both = Row(stage.growing(1 - _PANEL_SHARE), panel.growing(_PANEL_SHARE), gap=styles.L)
        return Page(both, self._header())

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
        if self.scrolling.overflow:
            super().scroll(notches)
        elif not self._playback.veiled:  # a brush of the touchpad must not cost stars
            self._playback.seek(self.replay.moves_made + notches)

    def update(self, seconds: float) -> None:
        self._playback.update(seconds)

    @property
    def _low(self) -> bool:
        """Whether the window has height for only one row of buttons."""
        return self.canvas.shape is Shape.LOW

    def _header(self) -> Node:
        return self.header(
            self._heading,
            self._subtitle,
            self._transport.take_over_button() if self._low else None,
            None if self.compact else self._panel_switch(),
            self.menu_button(self._tools_in_menu),
        )

    def _panel(self) -> Node | None:
        playback = self._playback
        if not playback.panel_open:
            return None
        panel = playback.panel.view(playback.veiled, self.compact, self.canvas.theme.accent)
        return panel.said(Speech.NEVER)

    def _stage(self) -> Node:
        """Return the board and its caption, over the controls."""
        transport = self._transport
        timeline = transport.timeline()
        last_row = None
        if self._low:
            timeline = Row(timeline.growing(), transport.go_to_field().at_most(_GO_TO_WIDTH))
        else:
            last_row = Row(transport.go_to_field().growing(), transport.take_over_button())
            last_row.at_least(_NARROWEST_LAST_ROW).growing()
        buttons = Row(transport.steps().growing(), transport.speed().growing(), last_row)
        controls = Column(timeline, buttons, gap=styles.XS).at_most(_WIDEST_CONTROLS)
        gap = styles.XS if self.compact else styles.M
        return Column(self._captioned_board().growing(), controls, gap=gap)

    def _captioned_board(self) -> Node:
        board = Drawing(self._draw_board).at_least(height=_LOWEST_BOARD).growing()
        complaint = self._transport.complaint
        caption = caption_view(self.canvas, self.replay, self._playback.veiled, complaint)
        if self._low:
            card = Panel(caption, padding=(styles.S, styles.XS)).growing()
            beside = Column(card, self._excerpt(), gap=styles.XS).at_least(_NARROWEST_CAPTION_CARD)
            return Row(board, beside.growing(0.5))
        return Column(caption.at_least(height=_CAPTION_HEIGHT), board, self._excerpt(), gap=styles.XS)

    def _excerpt(self) -> Node | None:
        """Return a few lines of the chosen tab's code, if the panel is too far away to be seen."""
        playback = self._playback
        if not self.compact or not playback.shows_method:
            return None
        code = playback.panel.running_code()
        return CodeExcerpt(code, lambda: playback.step_finely(1)) if code else None

    def _news(self) -> list[str]:
        return [speed_in_words(self.replay), *playback_in_words(self._playback), self._transport.complaint]

    def _position_in_words(self) -> list[str]:
        return [position_in_words(self.replay.puzzle.rules, self.replay.position)]

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        replay = self.replay
        recursion = self._playback.recursion
        self.board.draw(canvas, box, ringed=self._ringed_disks(), faint_up_to=replay.blurred_disks)
        if recursion and not replay.blurred and not self.board.motion.flying:
            self._draw_call(canvas, box, recursion.present_call())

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
        return dotted(name, disks_counted(self.replay.puzzle.disks))

    @property
    def _subtitle(self) -> str:
        moves = moves_counted(self.replay.route.length)
        if self._session and self._session.game.attempt.moves:
            return tr("The shortest solution from here, {moves}", moves=moves)
        return tr("The shortest solution, {moves}", moves=moves)

    def _panel_switch(self) -> Button:
        return Button(
            "panel", tr("Panel"), self._toggle_panel, Command.PANEL, switched_on=self._playback.panel_open
        )

    def _tools_in_menu(self) -> list[Button]:
        if self.compact:
            return [self._panel_switch()]
        return []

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
        self.scroll_to("method")  # in a small window, it would open out of sight
