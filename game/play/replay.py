"""A place on a route, and its movement in time. Counts stay in integers and fractions: they pass 2⁶⁴."""

from fractions import Fraction
from itertools import count, takewhile

from game.puzzle import Position, Puzzle
from game.solver import Solver
from game.solver.plan import DiskMove, walk

FASTEST_VISIBLE = 8
"""Moves a second, beyond which single moves cannot be followed."""
_SECONDS_AT_TOP_SPEED = 10


class Replay:
    def __init__(self, puzzle: Puzzle, solver: Solver) -> None:
        self.puzzle = puzzle
        self.solver = solver
        self.route = solver.route(puzzle.start)
        self.moves_made = 0
        self.jumps = 0
        """How often it has gone to a move."""
        self.position: Position = puzzle.start
        self.playing = False
        self.speeds = _speeds(self.route.length)
        self.speed = Fraction(2)
        self._toward_next = Fraction(0)

    @property
    def at_end(self) -> bool:
        return self.moves_made == self.route.length

    @property
    def blurred(self) -> bool:
        return self.playing and self.speed > FASTEST_VISIBLE

    @property
    def blurred_disks(self) -> int:
        """How many small disks move too often to follow. Each moves about half as often as the last."""
        return int(self.speed / FASTEST_VISIBLE).bit_length() if self.blurred else 0

    def last_move(self) -> DiskMove | None:
        return next(self.route.disk_moves(self.moves_made - 1)) if self.moves_made else None

    def toggle(self) -> None:
        """Play or pause. At the end, play starts again from the beginning."""
        if self.at_end:
            self.seek(0)
        self.playing = not self.playing and not self.at_end
        self._toward_next = Fraction(1, 2)

    def seek(self, moves_made: int) -> None:
        self.playing = False
        self._go_to(moves_made)

    def change_speed(self, steps: int) -> None:
        index = self.speeds.index(self.speed) + steps
        self.speed = self.speeds[max(0, min(index, len(self.speeds) - 1))]

    def tick(self, seconds: float) -> None:
        if self.playing:
            moves, self._toward_next = divmod(self._toward_next + self.speed * Fraction(seconds), 1)
            if moves:
                self._go_to(self.moves_made + moves)
                self.playing = not self.at_end

    def landmarks(self, most: int) -> list[DiskMove]:
        """The moves of the largest disks, as many whole disks as stay within a number of moves."""
        found: list[DiskMove] = []
        for smallest in range(self.puzzle.disks, 0, -1):
            moves = self._moves_down_to(smallest)
            if len(moves) > most:
                break
            found = moves
        return found

    def _moves_down_to(self, smallest: int) -> list[DiskMove]:
        parts = walk(self.route.plan, self.route.split, lambda task: task.disks >= smallest)
        return [part for part in parts if isinstance(part, DiskMove) and part.disk >= smallest]

    def _go_to(self, moves_made: int) -> None:
        self.jumps += 1
        self.moves_made = max(0, min(moves_made, self.route.length))
        self.position = self.route.position_at(self.moves_made)


def _speeds(length: int) -> list[Fraction]:
    """Doubling while moves can be seen, then tenfold, up to the speed that takes about ten seconds."""
    top = max(FASTEST_VISIBLE, -(-length // _SECONDS_AT_TOP_SPEED))
    powers_of_ten = takewhile(lambda speed: speed < top, (10**power for power in count(2)))
    slower = [speed for speed in (1, 2, 4, FASTEST_VISIBLE, 16, 40, *powers_of_ten) if speed < top]
    return [Fraction(1, 2), *map(Fraction, slower), Fraction(top)]
