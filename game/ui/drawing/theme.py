"""Colours, by their role."""

from functools import lru_cache
from typing import NamedTuple

from game.text import mark_for_translation

Color = tuple[int, int, int]


def color_of(code: str) -> Color:
    """Return the colour that six hex digits stand for."""
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def rgb(codes: str) -> tuple[Color, ...]:
    """Return the colours of several hex codes, which have spaces between them."""
    return tuple(color_of(code) for code in codes.split())


@lru_cache(maxsize=256)
def mix(one: Color, other: Color, share: float) -> Color:
    """Return a blend of two colours: `one` at a share of 0, and `other` at a share of 1."""
    red, green, blue = one
    other_red, other_green, other_blue = other
    return (
        round(red + (other_red - red) * share),
        round(green + (other_green - green) * share),
        round(blue + (other_blue - blue) * share),
    )


# The pieces are objects, and look the same in every theme.
WHITE = color_of("ffffff")
BLACK = color_of("000000")
DISK_INK = color_of("14172a")
BRASS = rgb("8a6a33 efd596 b8924b 6e5226")
WOOD = rgb("7a4a32 4d2a20")
CREAM = color_of("f8ecd9")
GILT = color_of("ffd98a")
JADE = color_of("a6f0d0")
DISKS = rgb("ecc663 e57255 ffa8d6 ae7ee2 89d0ff 00a2c3 71e4b6 6eac46 eae4d6 8692ab")

GOLDEN_DISKS = rgb("f7d57e d49f3c")


def disk_color(disk: int, palette: tuple[Color, ...] = DISKS) -> Color:
    """Return a disk's colour. The colours repeat when there are more disks than colours."""
    return palette[(disk - 1) % len(palette)]


class Theme(NamedTuple):
    """The colours of everything but the pieces."""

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
    colors = {role: color_of(code) for role, code in roles.items()}
    return Theme(title, light, has_scenes, **colors)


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
