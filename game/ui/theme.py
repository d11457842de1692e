"""Colours and text styles. Sizes are in the layout's units, which are pixels at 1280×720."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

Color = tuple[int, int, int]


def _rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


@lru_cache(maxsize=256)
def mix(one: Color, other: Color, share: float) -> Color:
    (r1, g1, b1), (r2, g2, b2) = one, other
    return round(r1 + (r2 - r1) * share), round(g1 + (g2 - g1) * share), round(b1 + (b2 - b1) * share)


NIGHT = _rgb("0f1324")
DUSK = _rgb("222545")
PANEL = _rgb("1c2238")
WELL = _rgb("161b2e")
RAISED = _rgb("262d49")
SELECTED = _rgb("343d63")
LINE = _rgb("303956")
BASE_TOP = _rgb("404a6b")
BASE_BOTTOM = _rgb("2a314d")
TEXT = _rgb("eef0f7")
DIM = _rgb("9aa3bd")
SOFT = _rgb("c3cbe4")
INK = _rgb("14172a")
GOLD = _rgb("f2c063")
GOOD = _rgb("6fd6b0")
SLIP = _rgb("ff9270")
UNEARNED = _rgb("3d4566")
MAP_DOT = _rgb("6c76a3")
BRASS = tuple(map(_rgb, ("8a6a33", "efd596", "b8924b", "6e5226")))
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)

DISKS = tuple(
    map(
        _rgb,
        ("ecc663", "e57255", "ffa8d6", "ae7ee2", "89d0ff", "00a2c3", "71e4b6", "6eac46", "eae4d6", "8692ab"),
    )
)
GOLDEN_DISKS = (_rgb("f7d57e"), _rgb("d49f3c"))


def brighter(color: Color) -> Color:
    return mix(color, MAP_DOT, 0.16) if sum(color) < sum(MAP_DOT) else mix(color, WHITE, 0.25)


def disk_color(disk: int, palette: tuple[Color, ...] = DISKS) -> Color:
    return palette[(disk - 1) % len(palette)]


class Style(NamedTuple):
    face: str
    size: float
    color: Color = TEXT

    def colored(self, color: Color) -> Style:
        return Style(self.face, self.size, color)

    def sized(self, size: float) -> Style:
        return Style(self.face, size, self.color)


LOGO = Style("Bold", 36)
TITLE = Style("Bold", 20)
HEADING = Style("Bold", 17)
LABEL = Style("SemiBold", 16)
SMALL_LABEL = Style("SemiBold", 14)
BODY = Style("Regular", 15)
NOTE = Style("Regular", 14, DIM)
OVERLINE = Style("Bold", 12, DIM)
COUNTER = Style("Bold-Tabular", 40)
FIGURES = Style("Medium-Tabular", 17, DIM)
SMALL_FIGURES = Style("Medium-Tabular", 14, DIM)
