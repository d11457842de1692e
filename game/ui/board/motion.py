"""The picture catching up with the position. One disk flies at a time, so none can pass through another."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.position import PEGS, Position

MOVE_SECONDS = 0.26
_LIFT_SECONDS = 0.08
_SHAKE_SECONDS = 0.24
_HURRY = 0.9
_MOST_WAITING = 6


class Spot(NamedTuple):
    """A place for a disk, whatever the size of the board."""

    column: float
    level: int | None = None
    """How many disks lie under it, or None if it is in the air, clear of the pegs."""
    altitude: float = 0


@dataclass
class Flight:
    disk: int
    origin: Spot
    target: Spot
    scene: Position
    """Where the other disks are meanwhile."""
    seconds: float
    shakes: bool = False
    progress: float = 0


def spot_of(position: Position, disk: int) -> Spot:
    peg = position.peg_of(disk)
    return Spot(PEGS.index(peg), position.letters.count(peg, 0, position.disks - disk))


class Motion:
    """Each method says what is true now. The flights that lead there are worked out from the difference."""

    def __init__(self, position: Position, landed: Callable[[int], None]) -> None:
        self.position = position
        self._landed = landed
        self._held: tuple[int, Spot] | None = None
        self._flights: deque[Flight] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._flights)

    def picture(self) -> tuple[Position, Flight | None]:
        """The disks at rest, and the one that is not."""
        if self._flights:
            return self._flights[0].scene, self._flights[0]
        if self._held:
            disk, spot = self._held
            return self.position, Flight(disk, spot, spot, self.position, 0, progress=1)
        return self.position, None

    def show(self, position: Position, seconds: float = MOVE_SECONDS) -> None:
        """One move away, the disk flies there. Any other position appears at once."""
        moved = self.position.differences(position)
        if not moved:
            return
        disk = moved[0]
        if len(moved) > 1 or not all(
            each.top(each.peg_of(disk)) == disk for each in (self.position, position)
        ):
            self.jump(position)
            return
        if self._held and self._held[0] != disk:
            self.put_back()
        origin = self._held[1] if self._held else spot_of(self.position, disk)
        target = spot_of(position, disk)
        if self._held:
            seconds *= 0.45 + 0.35 * min(1, abs(target.column - origin.column))
        self.position, self._held = position, None
        self._fly(disk, origin, target, seconds)

    def jump(self, position: Position) -> None:
        self.position, self._held = position, None
        self._flights.clear()

    def lift(self, disk: int) -> None:
        home = spot_of(self.position, disk)
        self._held = disk, Spot(home.column)
        self._fly(disk, home, self._held[1], _LIFT_SECONDS)

    def carry(self, spot: Spot) -> None:
        if self._held:
            if self._flights and self._flights[-1].target == self._held[1]:
                self._flights[-1].target = spot
            self._held = self._held[0], spot

    def put_back(self, shaking: bool = False) -> None:
        if self._held:
            (disk, spot), self._held = self._held, None
            if shaking:
                self._fly(disk, spot, spot, _SHAKE_SECONDS, shakes=True)
            home = spot_of(self.position, disk)
            self._fly(disk, spot, home, MOVE_SECONDS * (0.5 + 0.3 * min(1, abs(home.column - spot.column))))

    def advance(self, seconds: float) -> None:
        """The more flights are waiting, the faster each goes."""
        seconds *= 1 + _HURRY * max(0, len(self._flights) - 1)
        while self._flights:
            flight = self._flights[0]
            needed = (1 - flight.progress) * flight.seconds
            if seconds < needed:
                flight.progress += seconds / flight.seconds
                return
            seconds -= needed
            self._flights.popleft()
            if flight.target.level is not None:
                self._landed(flight.disk)

    def _fly(self, disk: int, origin: Spot, target: Spot, seconds: float, shakes: bool = False) -> None:
        self._flights.append(Flight(disk, origin, target, self.position, seconds, shakes))
        while len(self._flights) > _MOST_WAITING:
            self._flights.popleft()
