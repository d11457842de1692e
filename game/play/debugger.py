"""Stepping through the recursive method, as a debugger does, in step with a replay."""

from typing import NamedTuple

from game.play.replay import Replay
from game.solver.textbook.methods import ClassicTower
from game.solver.textbook.recursive import Call, calls_at, stop_of_move, stops_in


class _Choice(NamedTuple):
    """A stop that the player went to. It holds only while the replay's count of jumps is the same."""

    stop: int
    jumps: int


class Debugger:
    """A place in a run of the recursive method, which takes a replay along with it.

    The run pauses at stops, which are numbered from 0. A step's `way` is 1 for forward, or −1 for back.
    """

    def __init__(self, replay: Replay, tower: ClassicTower) -> None:
        self._replay = replay
        self._tower = tower
        self._choice: _Choice | None = None
        self.last_stop = stops_in(tower.disks) - 1

    @property
    def stop(self) -> int:
        """The current stop. Once the replay has moved by itself, it is the stop of the last move."""
        if self._choice and self._choice.jumps == self._replay.jumps:
            return self._choice.stop
        return stop_of_move(self._tower.disks, self._replay.moves_made)

    def calls(self) -> list[Call]:
        """Return the calls that are open, outermost first."""
        disks, source, target = self._tower
        calls, _ = calls_at(disks, source, target, self.stop)
        return calls

    def go_to(self, stop: int) -> None:
        """Go to a stop, or the nearest that there is, and bring the replay to the same move."""
        stop = max(0, min(stop, self.last_stop))
        disks, source, target = self._tower
        _, moves_made = calls_at(disks, source, target, stop)
        self._replay.seek(moves_made)
        self._choice = _Choice(stop, self._replay.jumps)

    def step_in(self, way: int) -> None:
        """Go one stop, even if that enters a call."""
        self.go_to(self.stop + way)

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
