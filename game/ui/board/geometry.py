"""Where the pegs and disks lie within a box, at rest and in flight."""

import math
from collections.abc import Mapping
from itertools import pairwise

from game.puzzle.position import Peg
from game.ui.board.motion import Flight, Spot
from game.ui.drawing import Box, Point

_WIDEST_BOARD = 1500
_LARGEST_PITCH = 44
_CHUNKY_PITCH = 34
"""Disks in a narrow column may be this thick, which suits a finger."""
_NARROW_COLUMN = 130
_NARROWEST_WITH_HANDLE_BESIDE = 190
_HANDLE_ROOM = 29
_PIER_SHARE = 0.76
"""A pier's share of its column. The rest is for the bridges."""
_FEW_DISKS = 10
"""With more disks than this, the sky shrinks and the smallest disk narrows."""
_MANY_DISKS = 16
"""With more disks than this, the pegs are thin."""

_SHORT_PEG_TIP = 0.3
"""How far a full short peg shows above its disks, as a share of a disk: too little to take another."""

_DEEPEST_SINKING = 16
_ARC_POINTS = 12
_SHAKES = 3
_SHAKE_REACH = 12
_BOUNCE_SHARE = 0.14
"""The share of a disk's flight that it spends bouncing at the end."""
_BOUNCE_HEIGHT = 0.07
"""A share of the disk's thickness."""


class Geometry:
    """The sizes and places of everything on one board, in layout units."""

    def __init__(
        self,
        box: Box,
        pegs: str,
        disks: int,
        pixel: float,
        miniature: bool = False,
        on_piers: bool = False,
        room_below: float = 0,
        sinking: Mapping[Peg, float] | None = None,
    ) -> None:
        """Fit a board into `box`, where `pixel` is the size of one pixel.

        A miniature has a thin base, and no room above the pegs for a disk to fly.
        Disks `on_piers` are narrower, to be clear of the bridges. `room_below` is kept free under the base.
        `sinking` is how far some pegs are below the base, from 1 for fully down to -1 for fully up.
        """
        self.box = box
        self.pegs = pegs
        self.disks = disks
        self.sinking = sinking or {}
        width = min(box.width, _WIDEST_BOARD)
        self.column = width / len(pegs)
        """The width that each peg has to itself."""

        self._widest, self._taper = self._fit_widths(miniature, on_piers)

        self.sky: float
        """The height that is kept free above the pegs."""
        if miniature:
            base_height = 4.0
            self.sky = 0
        else:
            base_height = max(26, min(38, box.height * 0.1))
            sky_share = 0.25 if disks <= _FEW_DISKS else 0.16
            self.sky = min(110, (box.height - room_below) * sky_share)
        room = box.height - room_below - base_height - self.sky

        self.pitch = self._fit_pitch(room, pixel, miniature)
        """The height from one disk of a stack to the next."""
        self.thickness = self.pitch - _gap_between_disks(self.pitch, pixel)
        self.peg_height = self._fit_peg_height(room, miniature)
        self.peg_width = self._fit_peg_width(miniature)

        floor = box.bottom - room_below - base_height
        if not miniature:
            # A third of the spare room goes under the board.
            floor -= (room - self.peg_height) / 3
        floor = _whole_pixels(floor, pixel)
        middle, _ = box.center
        self.base = Box(middle - width / 2, floor, width, base_height)
        self._deepest_sinking = min(_DEEPEST_SINKING, box.height * 0.045)
        self.label_y = floor + base_height / 2 + 1
        """The level of the names and arrows on the base."""
        self.peg_top = floor - self.peg_height
        self.clear_y = self.peg_top - self.thickness / 2 - min(8, self.sky * 0.1)
        """The height at which a disk is free of the pegs."""

    def x_of(self, column: float) -> float:
        """Return the middle of a column, counting from 0. A fraction lies between two pegs."""
        return self.base.x + (column + 0.5) * self.column

    def peg_x(self, peg: Peg) -> float:
        """Return the middle of a peg."""
        return self.x_of(self.pegs.index(peg))

    def floor(self, peg: Peg) -> float:
        """Return the level on which a peg's lowest disk lies."""
        return self.base.y + self.sinking.get(peg, 0) * self._deepest_sinking

    def pier(self, peg: Peg) -> Box:
        """Return the part of the base that a peg stands on, where each has its own."""
        width = self.column * _PIER_SHARE
        return self.base._replace(x=self.peg_x(peg) - width / 2, y=self.floor(peg), width=width)

    def rod(self, peg: Peg, capacity: int | None = None) -> Box:
        """Return the box of a peg's rod, whose round foot is sunk in the base.

        With a `capacity`, it is just tall enough for that many disks.
        """
        width = self.peg_width
        height = self.floor(peg) - self.peg_top
        if capacity is not None:
            height = min(height, self.pitch * (capacity + _SHORT_PEG_TIP))
        return Box(self.peg_x(peg) - width / 2, self.floor(peg) - height, width, height + width)

    def peg_at(self, x: float) -> Peg:
        """Return the peg that is nearest to `x`."""
        column = int((x - self.base.x) // self.column)
        return self.pegs[max(0, min(column, len(self.pegs) - 1))]

    def peg_under(self, point: Point) -> Peg:
        """Return the peg that is nearest to a point, however high or low the point is."""
        x, _ = point
        return self.peg_at(x)

    def spot_over(self, point: Point) -> Spot:
        """Return where a dragged disk hangs: by the pointer, but above the pegs and within the board."""
        x, y = point
        column = (x - self.base.x) / self.column - 0.5
        # It may go a tenth of a column past the outer pegs.
        column = max(-0.1, min(column, len(self.pegs) - 0.9))
        highest = max(0, self.sky - self.thickness - 8)
        altitude = max(0, min(self.clear_y - y, highest))
        return Spot(column, level=None, altitude=altitude)

    def center_of(self, spot: Spot) -> Point:
        """Return the middle of a disk that is at a spot."""
        x = self.x_of(spot.column)
        if spot.level is None:
            return x, self.clear_y - spot.altitude
        top = self.floor(self.peg_at(x)) - self.pitch * (spot.level + 1)
        return x, top + self.thickness / 2

    def disk_box(self, disk: int, center: Point) -> Box:
        """Return the box of a disk whose middle is at `center`."""
        width = self._widest - self._taper * (self.disks - disk)
        return Box.around(center, width, self.thickness)

    def flying_boxes(self, flight: Flight) -> dict[int, Box]:
        """Return the box of each disk of a flight, from the bottom up.

        A tower that is too tall to clear the pegs passes in front of them.
        """
        x, y = self._below_ceiling(self._flying_center(flight), flight)
        boxes = {}
        for level, disk in enumerate(flight.disks):
            boxes[disk] = self.disk_box(disk, (x, y - self.pitch * level))
        return boxes

    @property
    def _needs_room_for_handle(self) -> bool:
        """Whether a tall tower's handle has to go over it, since its column has no room beside it."""
        return self.disks > _FEW_DISKS and self.column < _NARROWEST_WITH_HANDLE_BESIDE

    def _fit_widths(self, miniature: bool, on_piers: bool) -> tuple[float, float]:
        """Return the width of the largest disk, and how much narrower each disk is than the next."""
        is_narrow = self.column < _NARROW_COLUMN and not miniature
        if on_piers:
            room = self.column * _PIER_SHARE
        elif is_narrow:
            room = self.column * 0.94
        else:
            room = self.column * 0.84

        if self.disks > _FEW_DISKS:
            whole_taper = 0.857
        elif is_narrow:
            whole_taper = 0.56  # or the smallest disk would be a bead
        else:
            whole_taper = 0.69
        taper = room * min(0.173, whole_taper / max(1, self.disks - 1))
        disks_short_of_five = max(0, 5 - self.disks)
        return room - disks_short_of_five * taper / 2, taper

    def _fit_pitch(self, room: float, pixel: float, miniature: bool) -> float:
        if miniature:
            in_proportion = self.column * 0.2
        else:
            narrowest = self._widest - self._taper * (self.disks - 1)
            chunky = min(_CHUNKY_PITCH, narrowest * 0.8)
            in_proportion = max(chunky, self.column * 0.19)
        pitch = min(_LARGEST_PITCH, in_proportion, room / (self.disks + 0.7))
        if not miniature and self._needs_room_for_handle:
            pitch = min(pitch, max(room - _HANDLE_ROOM, room / 2) / self.disks)
        if pitch < 2 * pixel:
            return pitch
        # Whole pixels, or the gaps between thin disks would be uneven.
        return _whole_pixels(pitch, pixel)

    def _fit_peg_height(self, room: float, miniature: bool) -> float:
        over_all_disks = self.pitch * (self.disks + 1.2)
        if not miniature and self._needs_room_for_handle:
            over_all_disks += _HANDLE_ROOM
        in_proportion = self.column * (1.3 if miniature else 1.2)
        return min(room, max(over_all_disks, in_proportion))

    def _fit_peg_width(self, miniature: bool) -> float:
        thin = miniature or self.disks > _MANY_DISKS
        column_share = 0.04 if thin else 0.06
        thinnest = 2 if thin else 7
        return max(thinnest, min(14, self.column * column_share))

    def _flying_center(self, flight: Flight) -> Point:
        """Return the middle of a flight's lowest disk. A lone disk ends its flight with a small bounce."""
        progress = flight.progress
        if flight.shakes:
            x, y = self.center_of(flight.origin)
            swing = _SHAKE_REACH * math.sin(_SHAKES * math.tau * progress)
            return x + swing * (1 - progress), y
        if flight.is_tower:
            # A tower gathers speed all the way down.
            return _along(self._path(flight), progress**1.6)
        if flight.lands:
            if progress > 1 - _BOUNCE_SHARE:
                x, y = self.center_of(flight.target)
                bounce = math.sin(math.pi * (1 - progress) / _BOUNCE_SHARE)
                return x, y - bounce * self.thickness * _BOUNCE_HEIGHT
            progress /= 1 - _BOUNCE_SHARE
        return _along(self._path(flight), _eased(progress))

    def _path(self, flight: Flight) -> list[Point]:
        """Return a flight's path: up until it is clear of the peg, across in an arc, and down."""
        start = self._below_ceiling(self.center_of(flight.origin), flight)
        end = self._below_ceiling(self.center_of(flight.target), flight)
        if flight.origin.column == flight.target.column:
            return [start, end]
        x1, y1 = self._below_ceiling(self._above_pegs(start), flight)
        x2, y2 = self._below_ceiling(self._above_pegs(end), flight)
        altitude = self.clear_y - min(y1, y2)
        headroom = (self.sky - self.thickness) * 0.6 - altitude
        rise = max(0, min(abs(x2 - x1) * 0.12, headroom))
        return [start, *arc((x1, y1), (x2, y2), rise, _ARC_POINTS), end]

    def _above_pegs(self, center: Point) -> Point:
        x, y = center
        return x, min(y, self.clear_y)

    def _below_ceiling(self, center: Point, flight: Flight) -> Point:
        """Lower the middle of a flight's lowest disk until its highest disk is within the box."""
        x, y = center
        ceiling = self.box.y + self.pitch * (len(flight.disks) - 0.5)
        return x, max(y, ceiling)


def arc(start: Point, end: Point, rise: float, points: int) -> list[Point]:
    """Return half an ellipse, `rise` high, as `start` and that many more `points`."""
    x1, y1 = start
    x2, y2 = end
    path = []
    for index in range(points + 1):
        angle = math.pi * index / points
        across = (1 - math.cos(angle)) / 2
        x = x1 + (x2 - x1) * across
        y = y1 + (y2 - y1) * across - rise * math.sin(angle)
        path.append((x, y))
    return path


def _along(path: list[Point], share: float) -> Point:
    """Return the point that lies a share of the way along a path."""
    whole_length = sum(math.dist(start, end) for start, end in pairwise(path))
    to_go = share * whole_length
    for start, end in pairwise(path):
        length = math.dist(start, end)
        if to_go < length:
            x1, y1 = start
            x2, y2 = end
            return x1 + (x2 - x1) * to_go / length, y1 + (y2 - y1) * to_go / length
        to_go -= length
    return path[-1]


def _eased(progress: float) -> float:
    """Turn a share of the time into a share of the way: slower at both ends, but never still."""
    smoothstep = progress * progress * (3 - 2 * progress)
    return (progress + smoothstep) / 2


def _gap_between_disks(pitch: float, pixel: float) -> float:
    if pitch < 3.5 * pixel:
        return 0
    return max(pixel, _whole_pixels(pitch * 0.045, pixel))


def _whole_pixels(length: float, pixel: float) -> float:
    return length // pixel * pixel
