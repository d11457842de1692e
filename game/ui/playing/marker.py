"""Playing with a pad, which has no pointer and no number keys: a marker stands over one peg."""

from collections.abc import Callable

from game.puzzle.position import Peg
from game.ui.board.hand import Hand
from game.ui.board.motion import Spot
from game.ui.controls import Command
from game.ui.controls.interaction import Interaction
from game.ui.display import Display
from game.wording import Device


class Marker:
    """The peg that a pad acts on. The board has it while no control has the focus."""

    def __init__(
        self, pegs: str, hand: Hand, choose: Callable[[Peg], None], display: Display, interaction: Interaction
    ) -> None:
        """Start over the first peg. `choose` lifts from a peg, or drops on it."""
        self._pegs = pegs
        self._hand = hand
        self._choose = choose
        self._display = display
        self._interaction = interaction
        self._column = 0

    @property
    def peg(self) -> Peg | None:
        """The marked peg, or None while the marker is not shown."""
        if self._display.device is Device.PAD and self._interaction.focused is None:
            return self._pegs[self._column]
        return None

    def handle_command(self, command: Command) -> bool:
        """Move, lift or drop, and return whether the pad's button was one of those."""
        if self.peg is None:
            return False
        if command is Command.LEFT:
            self._move_to(self._column - 1)
        elif command is Command.RIGHT:
            self._move_to(self._column + 1)
        elif command is Command.ACCEPT:
            self._choose(self.peg)
        elif command is Command.UP:
            self._hand.hold(self._hand.count + 1)
        elif command is Command.DOWN and self._hand.source:
            self._hand.hold(self._hand.count - 1)
        else:
            return False
        return True

    def _move_to(self, column: int) -> None:
        self._column = max(0, min(column, len(self._pegs) - 1))
        if self._hand.source:
            self._hand.motion.drag(Spot(self._column))
