"""The picture catching up with the position. One disk or tower flies at a time."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.position import PEGS, Peg, Position

MOVE_SECONDS = 0.26
_LIFT_SECONDS = 0.08
_SHAKE_SECONDS = 0.24
_THUD_SECONDS = 0.36
_CARRY_SLOWNESS = 1.7
_GLEAM_SECONDS = 0.9
_TILT_A_COLUMN, _MOST_TILT = 26, 9
_HURRY = 0.9
_MOST_WAITING = 6


class Spot(NamedTuple):
    """A place for a disk, whatever the size of the board."""

    column: float
    level: float | None = None
    """How many disks lie under it, or None if it is in the air, clear of the pegs."""
    altitude: float = 0


@dataclass
class Flight:
    disks: range
    """One disk, or a tower, from the bottom up."""
    origin: Spot
    target: Spot
    scene: Position
    """Where the other disks are meanwhile."""
    seconds: float
    shakes: bool = False
    turned: bool = False
    """Whether a disk with two faces is the other way up than on its peg."""
    arrives: bool = False
    """Whether it changes pegs."""
    progress: float = 0


def top_disks(position: Position, peg: Peg, count: int) -> range:
    """The top disks of a peg, from the bottom up. More than one are always the smallest there are."""
    top = position.top(peg) or 0
    return range(top + count - 1, top - 1, -1)


def spot_of(position: Position, disk: int) -> Spot:
    peg = position.peg_of(disk)
    return Spot(PEGS.index(peg), position.letters.count(peg, 0, position.disks - disk))


class Motion:
    """Each method says what is true now. The flights that lead there are worked out from the difference."""

    def __init__(self, position: Position, landed: Callable[[Flight], bool]) -> None:
        """`landed` answers whether the landing deserves a gleam."""
        self.position = position
        self.thud = 0.0
        """From 1, as a tower lands, down to 0."""
        self.gleam = 0.0
        """From 1, as the largest disk comes home, down to 0."""
        self.tilt = 0.0
        """Of what is being dragged, in degrees."""
        self._landed = landed
        self._held: tuple[range, Spot] | None = None
        self._flights: deque[Flight] = deque()

    @property
    def flying(self) -> bool:
        return bool(self._flights)

    @property
    def busy(self) -> bool:
        return self.flying or any((self.thud, self.gleam, self.tilt))

    def picture(self) -> tuple[Position, Flight | None]:
        """The disks at rest, and those that are not."""
        if self._flights:
            return self._flights[0].scene, self._flights[0]
        if self._held:
            disks, spot = self._held
            return self.position, Flight(disks, spot, spot, self.position, 0, progress=1)
        return self.position, None

    def show(self, position: Position, seconds: float = MOVE_SECONDS) -> None:
        """One step away, the disk or the tower flies there. Any other position appears at once."""
        moved = self.position.differences(position)
        if not moved:
            return
        disks = range(moved[0], moved[0] - len(moved), -1)
        stacks = [each.stack(each.peg_of(moved[0])) for each in (self.position, position)]
        if any(stack[-len(moved) :] != tuple(disks) for stack in stacks):
            self.jump(position)
            return
        if self._held and self._held[0] != disks:
            self.put_back()
        origin = self._held[1] if self._held else spot_of(self.position, disks[0])
        target = spot_of(position, disks[0])
        if self._held:
            seconds *= 0.45 + 0.35 * min(1, abs(target.column - origin.column))
        self.position, self._held = position, None
        self._fly(disks, origin, target, seconds * (_CARRY_SLOWNESS if disks[1:] else 1))
        self._flights[-1].arrives = True

    def jump(self, position: Position) -> None:
        self.position, self._held = position, None
        self._flights.clear()

    def lift(self, disks: range) -> None:
        """In place of any that are held."""
        home = spot_of(self.position, disks[0])
        if self._held:
            self._held = disks, self._held[1]
        else:
            self._held = disks, Spot(home.column)
            self._fly(disks, home, self._held[1], _LIFT_SECONDS)

    def drag(self, spot: Spot) -> None:
        if self._held:
            if self._flights and self._flights[-1].target == self._held[1]:
                self._flights[-1].target = spot
            tilt = self.tilt - _TILT_A_COLUMN * (spot.column - self._held[1].column)
            self._held, self.tilt = (self._held[0], spot), max(-_MOST_TILT, min(tilt, _MOST_TILT))

    def bounce_off(self, peg: Peg) -> None:
        """What is held dips toward a peg's stack, and is thrown up again."""
        if self._held:
            (disks, spot), above = self._held, Spot(PEGS.index(peg))
            near = above._replace(level=len(self.position.stack(peg)) + 0.8)
            self._fly(disks, spot, near, MOVE_SECONDS)
            self._fly(disks, near, above, MOVE_SECONDS)
            self._held = disks, above
            for flight in list(self._flights)[-2:]:
                flight.turned = True

    def put_back(self, shaking: bool = False) -> None:
        if self._held:
            (disks, spot), self._held = self._held, None
            if shaking:
                self._fly(disks, spot, spot, _SHAKE_SECONDS, shakes=True)
            home = spot_of(self.position, disks[0])
            self._fly(disks, spot, home, MOVE_SECONDS * (0.5 + 0.3 * min(1, abs(home.column - spot.column))))

    def advance(self, seconds: float) -> None:
        """The more flights are waiting, the faster each goes."""
        seconds *= 1 + _HURRY * max(0, len(self._flights) - 1)
        self.thud = max(0, self.thud - seconds / _THUD_SECONDS)
        self.gleam = max(0, self.gleam - seconds / _GLEAM_SECONDS)
        self.tilt = self.tilt * math.exp(-9 * seconds) if abs(self.tilt) > 0.2 else 0
        while self._flights:
            flight = self._flights[0]
            needed = (1 - flight.progress) * flight.seconds
            if seconds < needed:
                flight.progress += seconds / flight.seconds
                return
            seconds -= needed
            self._flights.popleft()
            if flight.target.level is not None:
                if self._landed(flight):
                    self.gleam = max(0, 1 - seconds / _GLEAM_SECONDS)
                if flight.disks[1:]:
                    self.thud = max(0, 1 - seconds / _THUD_SECONDS)

    def _fly(self, disks: range, origin: Spot, target: Spot, seconds: float, shakes: bool = False) -> None:
        self._flights.append(Flight(disks, origin, target, self.position, seconds, shakes))
        while len(self._flights) > _MOST_WAITING:
            self._flights.popleft()
