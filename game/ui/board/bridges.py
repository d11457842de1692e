"""The bridges between piers, which show where a disk may go when it may not go everywhere."""

import math
from collections.abc import Collection
from itertools import combinations

from game.puzzle.position import Move, Peg
from game.ui.board.geometry import Geometry, arc
from game.ui.drawing import BLACK, CREAM, DISK_INK, JADE, Box, Canvas, Color, Point, mix

_LACQUER = (217, 80, 60)
_THINNEST_DECK = 8
_THICKEST_DECK = 14
_SHALLOWEST_DIP = 18
_DEEPEST_DIP = 58
_PLANK_LENGTH = 13
_ARCH_POINTS = 12
_SHORTEST_RAILED = 40
_RAIL_HEIGHT = 13
_ARROWS_ALONG_A_DIP = (0.33, 0.5, 0.67)

_BOTH_WAYS = 0
_RIGHTWARD = 1
_LEFTWARD = -1


def room_for_bridges(pegs: str, ways: Collection[Move], board: Box) -> float:
    """Return the height to keep under the piers, for bridges between pegs that are not neighbours."""
    if all(_are_neighbours(pegs, way.source, way.target) for way in ways):
        return 0
    return max(26, min(_DEEPEST_DIP, board.height * 0.12))


def draw_bridges(canvas: Canvas, geometry: Geometry, ways: Collection[Move], lit: Collection[Move]) -> None:
    """Join each two piers that a disk may pass between. Draw the piers afterwards, to cover the ends."""
    deck = max(_THINNEST_DECK, min(_THICKEST_DECK, geometry.column * 0.06, geometry.box.height * 0.05))
    for left, right in combinations(geometry.pegs, 2):
        rightward = Move(left, right)
        leftward = Move(right, left)
        if rightward in ways and leftward in ways:
            direction = _BOTH_WAYS
        elif rightward in ways:
            direction = _RIGHTWARD
        elif leftward in ways:
            direction = _LEFTWARD
        else:
            continue
        is_lit = rightward in lit or leftward in lit
        if _are_neighbours(geometry.pegs, left, right):
            canvas.kept(_arch_box(geometry, left, right, deck), _draw_arch, deck, direction, is_lit)
        else:
            canvas.kept(_dip_box(geometry, left, right), _draw_dip, deck, direction, is_lit)


def _are_neighbours(pegs: str, one: Peg, other: Peg) -> bool:
    return abs(pegs.index(one) - pegs.index(other)) == 1


def _arch_box(geometry: Geometry, left: Peg, right: Peg, deck: float) -> Box:
    """Return the gap between two piers, with room for the deck's ends and for a rail above."""
    base = geometry.base
    x = geometry.pier(left).right - deck / 2
    width = geometry.pier(right).x + deck / 2 - x
    return Box(x, base.y - _RAIL_HEIGHT, width, base.height + _RAIL_HEIGHT)


def _dip_box(geometry: Geometry, left: Peg, right: Peg) -> Box:
    """Return the room under the piers from one peg to another. Its top is hidden behind them."""
    base = geometry.base
    hidden = base.height / 4
    depth = max(_SHALLOWEST_DIP, min(_DEEPEST_DIP, geometry.box.bottom - base.bottom))
    x = geometry.peg_x(left)
    return Box(x, base.bottom - hidden, geometry.peg_x(right) - x, hidden + depth)


def _draw_arch(canvas: Canvas, deck: float, direction: int, is_lit: bool) -> None:
    """Draw a humped bridge between neighbours. A short one has no room for a rail."""
    span = canvas.box.without_top(_RAIL_HEIGHT).inset(deck / 2, 0)
    foot_y = span.y + span.height * 0.62
    rise = min(span.width * 0.2, span.height * 0.36)
    path = []
    for index in range(_ARCH_POINTS + 1):
        share = index / _ARCH_POINTS
        path.append((span.x + span.width * share, foot_y - rise * math.sin(math.pi * share)))
    if span.width >= _SHORTEST_RAILED:
        _draw_rail(canvas, path, height=deck / 2 + _RAIL_HEIGHT - 3, color=_color_of(is_lit))
    _draw_deck(canvas, path, deck, is_lit)
    if direction != _BOTH_WAYS:
        _draw_arrow(canvas, path, share=0.5, direction=direction, size=deck * 0.8)


def _draw_dip(canvas: Canvas, deck: float, direction: int, is_lit: bool) -> None:
    """Draw a bridge that hangs under the piers that it passes."""
    # The margin leaves room for the arrows, which are wider than the deck.
    span = canvas.box.inset(deck, 0).without_bottom(deck * 0.8)
    planks = max(_ARCH_POINTS, round(span.width / _PLANK_LENGTH))
    path = arc((span.x, span.y), (span.right, span.y), rise=-span.height, points=planks)
    _draw_deck(canvas, path, deck, is_lit)
    joints = [_across(path, index, deck / 2) for index in range(1, planks)]
    canvas.segments(joints, _edge_of(is_lit), thickness=1)
    if direction != _BOTH_WAYS:
        for share in _ARROWS_ALONG_A_DIP:
            _draw_arrow(canvas, path, share, direction, size=deck * 0.8)


def _draw_deck(canvas: Canvas, path: list[Point], deck: float, is_lit: bool) -> None:
    """A lit deck is wider as well as greener, so that colour is not the only clue."""
    if is_lit:
        deck += 3
    canvas.line(path, _edge_of(is_lit), thickness=deck)
    canvas.line(path, _color_of(is_lit), thickness=deck - 3)


def _draw_rail(canvas: Canvas, path: list[Point], height: float, color: Color) -> None:
    canvas.line([(x, y - height) for x, y in path], color, thickness=2)
    for x, y in path[:: _ARCH_POINTS // 4]:
        canvas.line([(x, y), (x, y - height - 2)], color, thickness=2)


def _draw_arrow(canvas: Canvas, path: list[Point], share: float, direction: int, size: float) -> None:
    """Draw a triangle that points along a path, a share of the way along it."""
    index = round(share * (len(path) - 1))
    x, y = path[index]
    heading = _heading(path, index)
    if direction == _LEFTWARD:
        heading += math.pi
    corners = []
    for turn in (0, 0.37, -0.37):
        angle = heading + turn * math.tau
        corners.append((x + size * math.cos(angle), y + size * math.sin(angle)))
    canvas.polygon(corners, DISK_INK, rounding=2.2)
    canvas.polygon(corners, CREAM, rounding=0.7)


def _across(path: list[Point], index: int, reach: float) -> tuple[Point, Point]:
    """Return a line that crosses a path squarely at one of its points."""
    x, y = path[index]
    heading = _heading(path, index)
    right = reach * math.sin(heading)
    up = reach * math.cos(heading)
    return (x - right, y + up), (x + right, y - up)


def _heading(path: list[Point], index: int) -> float:
    x1, y1 = path[index - 1]
    x2, y2 = path[index + 1]
    return math.atan2(y2 - y1, x2 - x1)


def _color_of(is_lit: bool) -> Color:
    return JADE if is_lit else _LACQUER


def _edge_of(is_lit: bool) -> Color:
    return mix(_color_of(is_lit), BLACK, 0.4)
