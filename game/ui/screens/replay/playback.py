"""What moves a replay on: it charges for watching, and keeps the board and the panel in step."""

from collections.abc import Callable

from game.modes.practice import PracticeMode
from game.modes.session import Session
from game.play.options import Tool
from game.play.replay.debugger import StackStepper
from game.play.replay.replay import Replay
from game.ui.board.board import Board
from game.ui.board.motion import MOVE_SECONDS
from game.ui.context import Context
from game.ui.playing.boards import animate
from game.ui.screens.replay.method import MethodPanel
from game.ui.screens.replay.recursion import RecursionView

BEAT_SECONDS = 3
"""How long a replay that costs a star waits, so that the player can read that and go back."""
_SPOKEN_BEAT_SECONDS = 7
_LONGEST_FLIGHT = 1.3 * MOVE_SECONDS
_SHARE_IN_FLIGHT = 0.9  # of the time between two moves, so that each disk lands before the next leaves


class Playback:
    """A replay with its board and its panel, and everything that a player can do to it."""

    def __init__(
        self,
        context: Context,
        replay: Replay,
        board: Board,
        session: Session | None,
        acted: Callable[[], None],
    ) -> None:
        """If Solve was pressed in a game, `session` is that game's. `acted` hears of each action."""
        self.replay = replay
        self.board = board
        self.panel = MethodPanel(replay, self._act)
        self.panel_open = session is None  # a player who is stuck wants the moves, not the method
        self._context = context
        self._session = session
        self._acted = acted
        self._beat_left: float = _SPOKEN_BEAT_SECONDS if context.narrator.is_on else BEAT_SECONDS

    @property
    def veiled(self) -> bool:
        """Whether the solution is still hidden, since the player may yet go back and pay nothing."""
        if self._session is None:
            return False
        return self._session.game.costs_a_star(Tool.SOLVE)

    @property
    def awaits_the_player(self) -> bool:
        """Whether it has shown the whole solution of a game that the player is still to finish."""
        return self._session is not None and self.replay.at_end

    @property
    def shows_method(self) -> bool:
        """Whether the panel's chosen tab can be seen."""
        return self.panel_open and not self.veiled

    @property
    def recursion(self) -> RecursionView | None:
        """The panel's Recursion tab while it can be seen, or else None."""
        if self.shows_method:
            return self.panel.recursion
        return None

    @property
    def has_begun(self) -> bool:
        """Whether there is anything to go back over. A method takes some steps before its first move."""
        if self.recursion:
            return self.recursion.debugger.stop > 0
        if self._stack:
            return self._stack.stop > 0
        return self.replay.moves_made > 0

    def begin(self) -> None:
        """Play at once, or after a beat if that costs a star."""
        if not self.veiled:
            self.toggle()

    def update(self, seconds: float) -> None:
        """Let time pass, for the replay and for any disk in flight."""
        if self.veiled and self._context.display.attended:
            self._beat_left -= seconds
            if self._beat_left <= 0:
                self.toggle()
        if self.replay.playing:
            before = self.replay.moves_made
            stop_before = self._stack_stop
            self.replay.tick(seconds)
            if self.replay.moves_made != before:
                self._follow_replay()
            elif self._stack_stop != stop_before:
                self._context.display.redraw()
        animate(self._context, self.board, seconds)

    def toggle(self) -> None:
        """Play or pause, or at the end, begin again."""
        self._act(self.replay.toggle)

    def step(self, way: int) -> None:
        """Go on or back by a move, or on the Stack tab by a push, a pop or a move."""
        if stack := self._stack:
            self._act(lambda: stack.step_in(way))
        else:
            self.seek(self.replay.moves_made + way)

    def step_finely(self, way: int) -> None:
        """Take the smallest step that is on show: on the Recursion tab, that is one of the debugger's."""
        if recursion := self.recursion:
            self._act(lambda: recursion.debugger.step_in(way))
        elif way > 0 or self.has_begun:  # going nowhere must not cost stars
            self.step(way)

    def seek(self, moves_made: int) -> None:
        """Go to the position after this many moves."""
        self._act(lambda: self.replay.seek(moves_made))

    def hand_back(self) -> None:
        """Return to the game that Solve was pressed in."""
        self._context.go.back()

    def take_over(self) -> None:
        """Open a practice game from the position on show."""
        self._accept_cost()
        replay = self.replay
        replay.playing = False  # so that it is still here when the practice is over
        practice = PracticeMode(self._context.progress, replay.puzzle, replay.position)
        self._context.go.take_over(practice)

    @property
    def _stack(self) -> StackStepper | None:
        """The place in the stack method while its tab can be seen, or else None."""
        if self.shows_method:
            return self.panel.stack
        return None

    @property
    def _stack_stop(self) -> int | None:
        if self._stack:
            return self._stack.stop
        return None

    def _act(self, action: Callable[[], None]) -> None:
        """Do something that moves the replay, which counts as watching it."""
        self._accept_cost()
        action()
        self._follow_replay()

    def _accept_cost(self) -> None:
        self._acted()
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
        self._context.display.redraw()
