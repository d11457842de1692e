"""Stepping through a textbook method, as a debugger does, in step with a replay."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.play.replay.replay import Replay
from game.solver.textbook import stack
from game.solver.textbook.methods import ClassicTower
from game.solver.textbook.recursive import Call, calls_at, stop_of_move, stops_in

_FASTEST_WITH_PUSHES = 2  # moves a second; any faster, and the stops between them would flash


class _Choice(NamedTuple):
    """A stop that the player went to. It holds only while the replay's count of jumps is the same."""

    stop: int
    jumps: int


class Stepper(ABC):
    """A place in a run of a method, which takes a replay along with it.

    The run pauses at stops, which are numbered from 0. A step's `way` is 1 for forward, or −1 for back.
    """

    def __init__(self, replay: Replay, last_stop: int) -> None:
        self.last_stop = last_stop
        self._replay = replay
        self._choice: _Choice | None = None

    @property
    def stop(self) -> int:
        """The current stop. Once the replay has moved by itself, it is the stop of the last move."""
        if self._choice and self._choice.jumps == self._replay.jumps:
            return self._choice.stop
        return self._stop_of_move(self._replay.moves_made)

    def go_to(self, stop: int) -> None:
        """Go to a stop, or the nearest that there is, and bring the replay to the same move."""
        stop = max(0, min(stop, self.last_stop))
        self._replay.seek(self._moves_made_at(stop))
        self._choice = _Choice(stop, self._replay.jumps)

    def step_in(self, way: int) -> None:
        """Go one stop, even if that enters a call."""
        self.go_to(self.stop + way)

    @abstractmethod
    def _stop_of_move(self, number: int) -> int:
        """Return the stop at which a move has just been made."""

    @abstractmethod
    def _moves_made_at(self, stop: int) -> int:
        """Return how many moves have been made at a stop."""


class StackStepper(Stepper):
    """Steps through the stack method's pushes, pops and moves."""

    def __init__(self, replay: Replay, tower: ClassicTower) -> None:
        super().__init__(replay, last_stop=stack.tower(*tower).stops)
        self._tower = tower

    @property
    def stop(self) -> int:
        """The current stop. In a slow replay, the stops between two moves share the wait between them."""
        replay = self._replay
        stop = super().stop
        if not replay.playing or replay.speed > _FASTEST_WITH_PUSHES:
            return stop
        last_move = self._stop_of_move(replay.moves_made)
        next_move = self._stop_of_move(replay.moves_made + 1)
        stops_passed = int((next_move - last_move) * replay.toward_next)
        return max(stop, last_move + stops_passed)

    def state(self) -> stack.State:
        """Return the stack, and what has just been done to it."""
        return stack.state_at(*self._tower, self.stop)

    def _stop_of_move(self, number: int) -> int:
        return stack.stop_of_move(*self._tower, number)

    def _moves_made_at(self, stop: int) -> int:
        return stack.state_at(*self._tower, stop).moves_made


class Debugger(Stepper):
    """Steps into, over and out of the recursive method's calls."""

    def __init__(self, replay: Replay, tower: ClassicTower) -> None:
        super().__init__(replay, last_stop=stops_in(tower.disks) - 1)
        self._tower = tower

    def calls(self) -> list[Call]:
        """Return the calls that are open, outermost first."""
        calls, _ = calls_at(*self._tower, self.stop)
        return calls

    def step_over(self, way: int) -> None:
        """Go one stop, and right through any call that it enters."""
        depth = len(self.calls())
        self.step_in(way)
        if len(self.calls()) > depth:
            self.step_out(way)

    def step_out(self, way: int) -> None:
        """Go to the nearest stop outside the innermost call."""
        innermost = self.calls()[-1]
        if way > 0:
            self.go_to(innermost.last_stop + 1)
        else:
            self.go_to(innermost.first_stop - 1)

    def _stop_of_move(self, number: int) -> int:
        return stop_of_move(self._tower.disks, number)

    def _moves_made_at(self, stop: int) -> int:
        _, moves_made = calls_at(*self._tower, stop)
        return moves_made
