"""Colours, by their role."""

from functools import lru_cache
from typing import NamedTuple

from game.text import later

Color = tuple[int, int, int]


def rgb(codes: str) -> tuple[Color, ...]:
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, codes.split()))


@lru_cache(maxsize=256)
def mix(one: Color, other: Color, share: float) -> Color:
    (r1, g1, b1), (r2, g2, b2) = one, other
    return round(r1 + (r2 - r1) * share), round(g1 + (g2 - g1) * share), round(b1 + (b2 - b1) * share)


# The pieces are objects, and look the same in every theme.
WHITE, BLACK, DISK_INK = rgb("ffffff 000000 14172a")
BRASS = rgb("8a6a33 efd596 b8924b 6e5226")
DISKS = rgb("ecc663 e57255 ffa8d6 ae7ee2 89d0ff 00a2c3 71e4b6 6eac46 eae4d6 8692ab")
GOLDEN_DISKS = rgb("f7d57e d49f3c")


def disk_color(disk: int, palette: tuple[Color, ...] = DISKS) -> Color:
    return palette[(disk - 1) % len(palette)]


class Theme(NamedTuple):
    title: str
    sky: Color
    horizon: Color
    panel: Color
    well: Color
    """Sunken: a field, or a button that cannot be pressed."""
    control: Color
    selected: Color
    border: Color
    inactive: Color
    """A star not yet won, or a switch that is off."""
    faint: Color
    """Lines and dots that only give bearings."""
    text: Color
    secondary: Color
    muted: Color
    accent: Color
    good: Color
    bad: Color
    on_accent: Color
    """Text on `accent`, `good`, `bad` or `secondary`."""


def _theme(title: str, **roles: str) -> Theme:
    return Theme(title, **{role: rgb(code)[0] for role, code in roles.items()})


THEMES = {
    "dark": _theme(
        later("Dark"),
        sky="0f1324", horizon="222545", panel="1c2238", well="161b2e", control="262d49", selected="343d63",
        border="303956", inactive="3d4566", faint="6c76a3", text="eef0f7", secondary="c3cbe4", muted="9aa3bd",
        accent="f2c063", good="6fd6b0", bad="ff9270", on_accent="14172a",
    ),
}  # fmt: skip
