"""Stepping through the recursive method, as a debugger does, in step with a replay."""

from game.play.replay import Replay
from game.solver.textbook.methods import ClassicTower
from game.solver.textbook.recursive import Call, calls_at, stop_of_move, stops_in


class Debugger:
    """Each step takes a direction, 1 or −1."""

    def __init__(self, replay: Replay, tower: ClassicTower) -> None:
        self._replay, self._tower = replay, tower
        self._chosen: tuple[int, int] | None = None
        """A stop, and the replay's count of jumps when it was chosen."""
        self.last_stop = stops_in(tower.disks) - 1

    @property
    def stop(self) -> int:
        """Once the replay has moved by itself, that of its last move."""
        if self._chosen and self._chosen[1] == self._replay.jumps:
            return self._chosen[0]
        return stop_of_move(self._tower.disks, self._replay.moves_made)

    def calls(self) -> list[Call]:
        return calls_at(*self._tower, self.stop)[0]

    def go_to(self, stop: int) -> None:
        stop = max(0, min(stop, self.last_stop))
        self._replay.seek(calls_at(*self._tower, stop)[1])
        self._chosen = stop, self._replay.jumps

    def step_in(self, way: int) -> None:
        self.go_to(self.stop + way)

    def step_over(self, way: int) -> None:
        depth = len(self.calls())
        self.step_in(way)
        if len(self.calls()) > depth:
            self.step_out(way)

    def step_out(self, way: int) -> None:
        call = self.calls()[-1]
        self.go_to(call.last_stop + 1 if way > 0 else call.first_stop - 1)
