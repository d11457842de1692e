"""Colours, by their role."""

from functools import lru_cache
from typing import NamedTuple

from game.text import mark_for_translation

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
WOOD = rgb("7a4a32 4d2a20")
CREAM, GILT, JADE = rgb("f8ecd9 ffd98a a6f0d0")
DISKS = rgb("ecc663 e57255 ffa8d6 ae7ee2 89d0ff 00a2c3 71e4b6 6eac46 eae4d6 8692ab")
FACES = rgb("ff8a76 7fc4ff")
GOLDEN_DISKS = rgb("f7d57e d49f3c")


def disk_color(disk: int, palette: tuple[Color, ...] = DISKS) -> Color:
    return palette[(disk - 1) % len(palette)]


class Theme(NamedTuple):
    title: str
    light: bool
    has_scenes: bool
    ground: Color
    """Behind everything, where there is no scene."""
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
    star: Color
    good: Color
    bad: Color
    on_accent: Color
    """Text on `accent`, `good`, `bad` or `secondary`."""


def _theme(title: str, light: bool, has_scenes: bool, **roles: str) -> Theme:
    return Theme(title, light, has_scenes, **{role: rgb(code)[0] for role, code in roles.items()})


THEMES = {
    "dark": _theme(
        mark_for_translation("Dark"), light=False, has_scenes=True,
        ground="0f1324", panel="191b31", well="121427", control="262a4a", selected="39406b",
        border="3a3f63", inactive="454b73", faint="7079a8", text="f4f4fa", secondary="d0d5ea", muted="b9bfd8",
        accent="f2c063", star="f2c063", good="76e0b8", bad="ff9d7e", on_accent="14172a",
    ),
    "light": _theme(
        mark_for_translation("Light"), light=True, has_scenes=True,
        ground="ebede5", panel="fefcf6", well="efeadd", control="fefcf6", selected="f0e0c0",
        border="cfc9b6", inactive="c4bfae", faint="8b8fa0", text="1e2338", secondary="333a52", muted="464d63",
        accent="8f400c", star="d98e0b", good="075e66", bad="a3122f", on_accent="ffffff",
    ),
    "contrast": _theme(
        mark_for_translation("High contrast"), light=False, has_scenes=False,
        ground="000000", panel="000000", well="000000", control="151515", selected="3c3c3c",
        border="c8c8c8", inactive="666666", faint="a0a0a0", text="ffffff", secondary="ffffff", muted="e2e2e2",
        accent="ffe14d", star="ffe14d", good="5cffd0", bad="ffa090", on_accent="000000",
    ),
}  # fmt: skip
