"""Where the pegs and disks lie within a box."""

import math
from itertools import pairwise

from game.puzzle.position import Peg
from game.ui.board.motion import Flight, Spot
from game.ui.drawing import Box, Point

_THICKEST = 44
_WIDEST_BOARD = 1500
_ARC_POINTS = 12
_SETTLING = 0.14


class Geometry:
    def __init__(self, box: Box, pegs: str, disks: int, pixel: float, miniature: bool = False) -> None:
        """A miniature has a thin base, and no room above the pegs for a disk to fly."""
        self.box = box
        self.pegs = pegs
        self.disks = disks
        width = min(box.width, _WIDEST_BOARD)
        self.column = width / len(pegs)
        base_height = 4 if miniature else max(26, min(38, box.height * 0.1))
        sky = 0 if miniature else min(110, box.height * (0.25 if disks <= 10 else 0.16))
        room = box.height - base_height - sky
        # Whole pixels, or the gaps between thin disks would be uneven.
        pitch = min(_THICKEST, self.column * (0.2 if miniature else 0.19), room / (disks + 0.7))
        self.pitch = pitch if pitch < 2 * pixel else pitch // pixel * pixel
        self.thickness = self.pitch - (
            0 if self.pitch < 3.5 * pixel else max(pixel, self.pitch * 0.045 // pixel * pixel)
        )
        self.peg_height = min(
            room, max(self.pitch * (disks + 1.2), self.column * (1.3 if miniature else 1.2))
        )
        floor = (box.bottom - base_height - (0 if miniature else room - self.peg_height) / 3) // pixel * pixel
        self.base = Box(box.center[0] - width / 2, floor, width, base_height)
        self.peg_top = floor - self.peg_height
        self.peg_width = max(2, min(14, self.column * (0.04 if miniature or disks > 16 else 0.06)))
        self._taper = self.column * min(0.145, (0.58 if disks <= 10 else 0.72) / max(1, disks - 1))
        self._widest = self.column * 0.84 - max(0, 5 - disks) * self._taper / 2
        self.sky = sky
        self.clear_y = self.peg_top - self.thickness / 2 - min(8, sky * 0.1)
        """The height at which a disk is free of the pegs."""

    def x_of(self, column: float) -> float:
        return self.base.x + (column + 0.5) * self.column

    def peg_x(self, peg: Peg) -> float:
        return self.x_of(self.pegs.index(peg))

    def rod(self, peg: Peg) -> Box:
        width = self.peg_width
        return Box(self.peg_x(peg) - width / 2, self.peg_top, width, self.peg_height + width)

    def peg_at(self, x: float) -> Peg:
        return self.pegs[max(0, min(int((x - self.base.x) // self.column), len(self.pegs) - 1))]

    def spot_over(self, point: Point) -> Spot:
        """A dragged disk follows the pointer, but stays above the pegs and within the board."""
        column = max(-0.1, min((point[0] - self.base.x) / self.column - 0.5, len(self.pegs) - 0.9))
        highest = max(0, self.sky - self.thickness - 8)
        return Spot(column, None, max(0, min(self.clear_y - point[1], highest)))

    def center_of(self, spot: Spot) -> Point:
        if spot.level is None:
            return self.x_of(spot.column), self.clear_y - spot.altitude
        return self.x_of(spot.column), self.base.y - self.pitch * (spot.level + 1) + self.thickness / 2

    def disk_box(self, disk: int, center: Point) -> Box:
        return Box.around(center, self._widest - self._taper * (self.disks - disk), self.thickness)

    def flying_boxes(self, flight: Flight) -> dict[int, Box]:
        """A tower that is too tall to clear the pegs passes in front of them."""
        x, y = self._flying_center(flight)
        y = max(y, self.box.y + self.pitch * (len(flight.disks) - 0.5))
        return {
            disk: self.disk_box(disk, (x, y - self.pitch * level)) for level, disk in enumerate(flight.disks)
        }

    def _flying_center(self, flight: Flight) -> Point:
        """Up until it is clear of the peg, across in an arc, down, and a small bounce."""
        progress = flight.progress
        if flight.shakes:
            x, y = self.center_of(flight.origin)
            return x + 12 * math.sin(3 * math.tau * progress) * (1 - progress), y
        if flight.target.level is not None and not flight.disks[1:]:
            if progress > 1 - _SETTLING:
                x, y = self.center_of(flight.target)
                return x, y - math.sin(math.pi * (1 - progress) / _SETTLING) * self.thickness * 0.07
            progress /= 1 - _SETTLING
        # A tower gathers speed all the way down.
        eased = (
            progress**1.6 if flight.disks[1:] else (progress + progress * progress * (3 - 2 * progress)) / 2
        )
        return _along(self._path(flight), eased)

    def _path(self, flight: Flight) -> list[Point]:
        origin, target, ceiling = (
            flight.origin,
            flight.target,
            self.box.y + self.pitch * (len(flight.disks) - 0.5),
        )
        (x1, y1), (x2, y2) = start, end = [
            (x, max(y, ceiling)) for x, y in map(self.center_of, (origin, target))
        ]
        if origin.column == target.column:
            return [start, end]
        y1, y2 = (max(ceiling, min(y, self.clear_y)) for y in (y1, y2))
        rise = max(
            0, min(abs(x2 - x1) * 0.12, (self.sky - self.thickness) * 0.6 - (self.clear_y - min(y1, y2)))
        )
        return [start, *arc((x1, y1), (x2, y2), rise, _ARC_POINTS), end]


def arc(start: Point, end: Point, rise: float, points: int) -> list[Point]:
    """Half an ellipse."""
    (x1, y1), (x2, y2) = start, end
    turns = [math.pi * index / points for index in range(points + 1)]
    shares = [((1 - math.cos(turn)) / 2, math.sin(turn)) for turn in turns]
    return [(x1 + (x2 - x1) * across, y1 + (y2 - y1) * across - rise * up) for across, up in shares]


def _along(path: list[Point], share: float) -> Point:
    left = share * sum(math.dist(*pair) for pair in pairwise(path))
    for (x1, y1), (x2, y2) in pairwise(path):
        length = math.dist((x1, y1), (x2, y2))
        if left < length:
            return x1 + (x2 - x1) * left / length, y1 + (y2 - y1) * left / length
        left -= length
    return path[-1]
