"""A place on a route, and its movement in time. Counts stay in integers and fractions: they pass 2⁶⁴."""

import math
from fractions import Fraction

from game.puzzle import Position, Puzzle
from game.solver import Solver
from game.solver.plan import DiskMove, walk

FASTEST_VISIBLE = 8
"""Moves a second, beyond which single moves cannot be followed."""
_SLOW_SPEEDS = (Fraction(1, 2), 1, 2, 4, FASTEST_VISIBLE, 16, 40)
_SECONDS_AT_TOP_SPEED = 10


class Replay:
    """A puzzle's shortest route, which can be played, paused and wound like a film."""

    def __init__(self, puzzle: Puzzle, solver: Solver) -> None:
        self.puzzle = puzzle
        self.solver = solver
        self.route = solver.route(puzzle.start)
        self.moves_made = 0
        self.jumps = 0
        """How often it has gone to a move, so that others can tell when it has."""
        self.position: Position = puzzle.start
        self.playing = False
        self.speeds = _speeds(self.route.length)
        self.speed = Fraction(2)
        """Moves a second. It is always one of `speeds`."""
        self._toward_next = Fraction(0)

    @property
    def at_end(self) -> bool:
        """Whether every move has been made."""
        return self.moves_made == self.route.length

    @property
    def blurred(self) -> bool:
        """Whether it is playing too fast for single moves to be followed."""
        return self.playing and self.speed > FASTEST_VISIBLE

    @property
    def blurred_disks(self) -> int:
        """How many small disks move too often to follow."""
        if not self.blurred:
            return 0
        # Each disk moves about half as often as the last, so each doubling of the speed blurs one more.
        times_too_fast = int(self.speed / FASTEST_VISIBLE)
        return times_too_fast.bit_length()

    @property
    def toward_next(self) -> Fraction:
        """The share of the wait for the next move that has passed."""
        return self._toward_next

    def last_move(self) -> DiskMove | None:
        """Return the move that has just been made, or None at the start."""
        if self.moves_made == 0:
            return None
        return next(self.route.disk_moves(self.moves_made - 1))

    def toggle(self) -> None:
        """Play or pause. At the end, play starts again from the beginning."""
        if self.at_end:
            self.seek(0)
        # A route of no moves is still at its end.
        self.playing = not self.playing and not self.at_end
        # The first move comes after only half the usual wait.
        self._toward_next = Fraction(1, 2)

    def seek(self, moves_made: int) -> None:
        """Pause after a number of moves, or at the nearer end if the route has no such place."""
        self.playing = False
        self._go_to(moves_made)

    def change_speed(self, steps: int) -> None:
        """Go some steps up the list of speeds, or down if `steps` is negative, stopping at its ends."""
        index = self.speeds.index(self.speed) + steps
        self.speed = self.speeds[max(0, min(index, len(self.speeds) - 1))]

    def tick(self, seconds: float) -> None:
        """Let time pass, and make any moves that fall due."""
        if not self.playing:
            return
        self._toward_next += self.speed * Fraction(seconds)
        moves_due = math.floor(self._toward_next)
        if moves_due:
            self._toward_next -= moves_due
            self._go_to(self.moves_made + moves_due)
            self.playing = not self.at_end

    def landmarks(self, most: int) -> list[DiskMove]:
        """Return every move of the largest disks, taking as many disks as keep it within `most` moves."""
        found: list[DiskMove] = []
        for smallest in range(self.puzzle.disks, 0, -1):
            moves = self._moves_down_to(smallest)
            if len(moves) > most:
                break
            found = moves
        return found

    def _moves_down_to(self, smallest: int) -> list[DiskMove]:
        """Return the moves of one disk and all larger ones, without working out those of the rest."""
        parts = walk(self.route.plan, self.route.split, lambda task: task.disks >= smallest)
        return [part for part in parts if isinstance(part, DiskMove) and part.disk >= smallest]

    def _go_to(self, moves_made: int) -> None:
        self.jumps += 1
        self.moves_made = max(0, min(moves_made, self.route.length))
        self.position = self.route.position_at(self.moves_made)


def _speeds(length: int) -> list[Fraction]:
    """Return the speeds for a route: doubling, then tenfold, up to the one that takes about ten seconds."""
    top = max(FASTEST_VISIBLE, math.ceil(Fraction(length, _SECONDS_AT_TOP_SPEED)))
    speeds = [Fraction(speed) for speed in _SLOW_SPEEDS if speed < top]
    power_of_ten = 100
    while power_of_ten < top:
        speeds.append(Fraction(power_of_ten))
        power_of_ten *= 10
    speeds.append(Fraction(top))
    return speeds
