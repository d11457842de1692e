"""The picture catching up with the position. One disk or tower flies at a time."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.position import PEGS, Peg, Position
from game.ui.board.swing import Swing

MOVE_SECONDS = 0.26
_LIFT_SECONDS = 0.08
_SHAKE_SECONDS = 0.24
_THUD_SECONDS = 0.36
_GLEAM_SECONDS = 0.9
_CARRY_SLOWNESS = 1.7
"""How many times longer a tower flies than a disk."""
_HURRY = 0.9
"""The share by which each waiting flight speeds up the one in the air."""
_MOST_FLIGHTS = 6
"""With more than this many to show, the oldest are skipped."""
_BOUNCE_GAP = 0.8
"""How near a disk comes to a stack that repels it, in disks."""

_TILT_PER_COLUMN = 26
_MOST_TILT = 9
_LEAST_TILT = 0.2
_TILT_DECAY_RATE = 9


class Spot(NamedTuple):
    """A place for a disk, whatever the size of the board."""

    column: float
    """0 is the first peg, and a fraction lies between two pegs."""
    level: float | None = None
    """How many disks lie under it, or None if it is in the air, clear of the pegs."""
    altitude: float = 0
    """In the air, how much higher it is than it need be to clear the pegs."""


@dataclass(eq=False)
class Flight:
    """The journey of a disk or a tower from one spot to another."""

    disks: range
    """One disk, or a tower, from the bottom up."""
    origin: Spot
    target: Spot
    scene: Position
    """Where the other disks are meanwhile."""
    seconds: float
    shakes: bool = False
    """Whether it only shakes where it is, as a refusal."""
    bounces: bool = False
    """Whether it dips toward a stack that repels it, or rises from there."""
    arrives: bool = False
    """Whether it changes pegs."""
    progress: float = 0
    """The share of its time that has passed."""

    @property
    def is_tower(self) -> bool:
        """Whether more than one disk is flying."""
        return len(self.disks) > 1

    @property
    def lands(self) -> bool:
        """Whether it ends on a peg, and not in the air."""
        return self.target.level is not None

    @property
    def starts_turned(self) -> bool:
        """Whether a disk with two faces sets off the other way up than `scene` has it.

        It turns over as it is lifted, so that in the hand it shows how it would land.
        """
        starts_in_hand = self.bounces or self.origin.level is None
        return starts_in_hand != self.arrives

    @property
    def ends_turned(self) -> bool:
        """Whether it ends the other way up than `scene` has it."""
        return self.bounces or not self.lands


class _Held(NamedTuple):
    """Disks that the player has lifted, and where they hang."""

    disks: range
    spot: Spot


def top_disks(position: Position, peg: Peg, count: int) -> range:
    """Return the top disks of a peg, from the bottom up. More than one are always the smallest there are."""
    top = position.top(peg)
    if top is None:
        top = 0
    bottom = top + count - 1
    return range(bottom, top - 1, -1)


def spot_of(position: Position, disk: int) -> Spot:
    """Return where a disk rests in a position."""
    peg = position.peg_of(disk)
    larger_disks = position.disks - disk
    disks_under = position.letters.count(peg, 0, larger_disks)
    return Spot(column=PEGS.index(peg), level=disks_under)


class Motion:
    """The animation of one board.

    Each method is told what is true now. The flights that lead there are worked out from the difference.
    """

    def __init__(
        self,
        position: Position,
        landed: Callable[[Flight], bool],
        sinking_in: Callable[[Position], Mapping[Peg, float]],
    ) -> None:
        """Start at rest. `landed` is told of each landing, and answers whether it deserves a gleam.

        `sinking_in` says how far the pegs sink in a position.
        """
        self.position = position
        self.settled = position
        """Where the disks stood at the latest landing, which is what the stand shows."""
        self.swing = Swing(sinking_in(position))
        self._sinking_in = sinking_in
        self.thud = 0.0
        """The jolt of a tower's landing, which fades from 1 to 0."""
        self.gleam = 0.0
        """The glow of the largest disk coming home, which fades from 1 to 0."""
        self.tilt = 0.0
        """How far a dragged disk leans, in degrees."""
        self._landed = landed
        self._held: _Held | None = None
        self._flights: deque[Flight] = deque(maxlen=_MOST_FLIGHTS)

    @property
    def flying(self) -> bool:
        """Whether any disk is on its way somewhere."""
        return bool(self._flights)

    @property
    def busy(self) -> bool:
        """Whether the picture is still changing, and so needs more frames."""
        return self.flying or self.swing.is_moving or any((self.thud, self.gleam, self.tilt))

    def picture(self) -> tuple[Position, Flight | None]:
        """Return what to draw now: a position, and the flight of any disks that are off their pegs."""
        if self._flights:
            flight = self._flights[0]
            return flight.scene, flight
        if self._held:
            disks, spot = self._held
            hovering = Flight(disks, spot, spot, self.position, seconds=0, progress=1)
            return self.position, hovering
        return self.position, None

    def show(self, position: Position, seconds: float = MOVE_SECONDS) -> None:
        """Go to a position: by a flight if it is one step away, and otherwise at once."""
        moved = self.position.differences(position)
        if not moved:
            return
        largest = moved[0]
        disks = range(largest, largest - len(moved), -1)
        if not (_are_on_top(self.position, disks) and _are_on_top(position, disks)):
            self.jump(position)
            return
        if self._held and self._held.disks != disks:
            self.put_back()

        target = spot_of(position, largest)
        if self._held:
            # What is already in the air has less far to go.
            origin = self._held.spot
            seconds *= 0.45 + 0.35 * _way_across(origin, target)
        else:
            origin = spot_of(self.position, largest)
        if len(disks) > 1:
            seconds *= _CARRY_SLOWNESS
        self.position = position
        self._held = None
        self._flights.append(Flight(disks, origin, target, position, seconds, arrives=True))

    def jump(self, position: Position) -> None:
        """Go to a position at once, with nothing held or flying."""
        self.position = position
        self._held = None
        self._flights.clear()
        self.settled = position
        self.swing = Swing(self._sinking_in(position))

    def lift(self, disks: range) -> None:
        """Raise disks clear of their peg. If some are already held, these take their place."""
        if self._held:
            self._held = _Held(disks, self._held.spot)
            return
        home = spot_of(self.position, disks[0])
        above = Spot(home.column)
        self._held = _Held(disks, above)
        self._flights.append(Flight(disks, home, above, self.position, _LIFT_SECONDS))

    def drag(self, spot: Spot) -> None:
        """Move what is held to a spot, and make it lean with the movement."""
        if not self._held:
            return
        disks, last_spot = self._held
        still_rising = self.flying and self._flights[-1].target == last_spot
        if still_rising:
            self._flights[-1].target = spot
        tilt = self.tilt - _TILT_PER_COLUMN * (spot.column - last_spot.column)
        self.tilt = max(-_MOST_TILT, min(tilt, _MOST_TILT))
        self._held = _Held(disks, spot)

    def bounce_off(self, peg: Peg) -> None:
        """Dip what is held toward a peg's stack, and throw it up again."""
        if not self._held:
            return
        disks, spot = self._held
        column = PEGS.index(peg)
        near = Spot(column, level=len(self.position.stack(peg)) + _BOUNCE_GAP)
        above = Spot(column)
        self._flights.append(Flight(disks, spot, near, self.position, MOVE_SECONDS, bounces=True))
        self._flights.append(Flight(disks, near, above, self.position, MOVE_SECONDS, bounces=True))
        self._held = _Held(disks, above)

    @property
    def lifted_from(self) -> Peg | None:
        """The peg whose disks the player is holding, if any."""
        if not self._held:
            return None
        return self.position.peg_of(self._held.disks[0])

    def put_back(self, shaking: bool = False) -> None:
        """Send what is held back to its peg, after a shake if `shaking`."""
        if not self._held:
            return
        disks, spot = self._held
        self._held = None
        if shaking:
            self._flights.append(Flight(disks, spot, spot, self.position, _SHAKE_SECONDS, shakes=True))
        home = spot_of(self.position, disks[0])
        seconds = MOVE_SECONDS * (0.5 + 0.3 * _way_across(spot, home))
        self._flights.append(Flight(disks, spot, home, self.position, seconds))

    def advance(self, seconds: float) -> None:
        """Let time pass. The more flights are waiting, the faster each goes."""
        waiting = max(0, len(self._flights) - 1)
        seconds *= 1 + _HURRY * waiting
        self._fade(seconds)
        while self._flights:
            flight = self._flights[0]
            needed = (1 - flight.progress) * flight.seconds
            if seconds < needed:
                flight.progress += seconds / flight.seconds
                return
            seconds -= needed
            self._flights.popleft()
            if flight.lands:
                self._land(flight, seconds_ago=seconds)

    def _fade(self, seconds: float) -> None:
        self.swing.advance(seconds)
        self.thud = max(0, self.thud - seconds / _THUD_SECONDS)
        self.gleam = max(0, self.gleam - seconds / _GLEAM_SECONDS)
        if abs(self.tilt) > _LEAST_TILT:
            self.tilt *= math.exp(-_TILT_DECAY_RATE * seconds)
        else:
            self.tilt = 0

    def _land(self, flight: Flight, seconds_ago: float) -> None:
        self.settled = flight.scene
        self.swing.swing_to(self._sinking_in(flight.scene))
        self.swing.advance(seconds_ago)
        deserves_gleam = self._landed(flight)
        if deserves_gleam:
            self.gleam = max(0, 1 - seconds_ago / _GLEAM_SECONDS)
        if flight.is_tower:
            self.thud = max(0, 1 - seconds_ago / _THUD_SECONDS)


def _are_on_top(position: Position, disks: range) -> bool:
    """Return whether some disks stand together at the top of one stack."""
    stack = position.stack(position.peg_of(disks[0]))
    return stack[-len(disks) :] == tuple(disks)


def _way_across(origin: Spot, target: Spot) -> float:
    """Return the columns between two spots, up to 1: a longer flight takes no more time."""
    return min(1, abs(target.column - origin.column))
