"""One puzzle of a run of Rush, against the clock."""

from game.modes.mode import Heading
from game.modes.rush import RushRound
from game.play.message import Message, Tone
from game.play.naming import clock_time, task_of
from game.play.rush import MOST_MISSES, Run
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Command, Control
from game.ui.drawing import Canvas, Scene, styles
from game.ui.panels.message import draw_message
from game.ui.playing.game_screen import GameScreen
from game.ui.playing.table import Table

_SECONDS_TO_SEE_A_MISS = 0.9


class RushScreen(GameScreen):
    """It has no tools, and no code to copy, which would be help."""

    scene = Scene("rush")
    fades_in = False

    def __init__(self, context: Context, run: Run) -> None:
        self.round = RushRound(context.progress, run)
        super().__init__(context, self.round.game)
        self.table = Table(context, self.game)
        self._seconds_since_miss = 0.0

    def heading(self) -> Heading:
        return self.round.heading()

    def refresh(self) -> None:
        if not self.round.overtaken:
            return
        if run := self.progress.place.rush:
            self.go.drop().open(to.Rush(run))
        else:
            self.go.drop().open(to.RushLobby())

    def shown(self) -> None:
        self.round.remember()

    def controls(self) -> list[Control]:
        controls = [self.back_button(), self.menu_button()]
        if self._takes_moves:
            controls.insert(0, self.table.columns(self.columns_area, self.board_box))
        return controls

    def handle_command(self, command: Command) -> bool:
        return self._takes_moves and self.table.handle_command(command)

    def put_disk_back(self) -> None:
        self.table.hand.cancel()

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        if not self._paused:
            self._run_the_clock(seconds)
        if self._is_time_to_go_on():
            run = self.round.run
            self.go.drop().open(to.RushLobby(run) if run.over else to.Rush(run))

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout
        self.draw_name(canvas, task_of(self.game.puzzle))
        if self._paused:
            draw_message(canvas, layout.message, Message(tr("Paused"), tr("Click on this window to go on.")))
            return
        self.table.counter.draw(canvas, layout.counter)
        self._draw_clock(canvas)
        self.table.board.draw(canvas, self.board_box, self.table.hand.targets)
        draw_message(canvas, layout.message, self.table.remark or self._message())

    @property
    def _paused(self) -> bool:
        """While the window is out of focus the clock stands, so the board is hidden."""
        return not self.context.display.attended

    @property
    def _takes_moves(self) -> bool:
        return not self._paused and not self.round.ended

    def _run_the_clock(self, seconds: float) -> None:
        if self.round.missed:
            self._seconds_since_miss += seconds
        shown_before = self.round.seconds_shown
        self.round.tick(seconds)
        if self.round.seconds_shown != shown_before:
            self.context.display.patch(self.clock_box, self._draw_clock)

    def _is_time_to_go_on(self) -> bool:
        if not self.round.ended or self.table.board.motion.flying:
            return False
        return not self.round.missed or self._seconds_since_miss >= _SECONDS_TO_SEE_A_MISS

    def _draw_clock(self, canvas: Canvas) -> None:
        canvas.text(clock_time(self.round.seconds_shown), styles.COUNTER.sized(24), self.clock_box, "right")

    def _message(self) -> Message:
        misses = tr("Misses: {n} of {most}", n=len(self.round.run.misses), most=MOST_MISSES)
        if self.round.missed:
            return Message(tr("That move was wasted"), misses, Tone.BAD)
        if restriction := self.game.puzzle.rules.restriction:
            return Message(misses, tr("Here, {rule}.", rule=tr(restriction)))
        return Message(misses, tr("Make only the best moves."))
