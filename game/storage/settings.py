"""What the player has chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

ANIMATION_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8}
LOUDEST = 10
SMALLEST_WINDOW = (640, 480)
_LARGEST_SIDE = 16_384


class Settings(NamedTuple):
    sound: bool = True
    volume: int = 7
    animation: str = "normal"
    reduced_motion: bool = False
    perfect_path: bool = False
    carrying: bool = True
    clock: bool = True
    full_screen: bool = False
    width: int = 1280
    height: int = 720
    maximized: bool = False
    theme: str = "dark"
    large_text: bool = False
    language: str = ""
    """Empty to follow the system."""


_ALLOWED: Mapping[str, Any] = {
    "volume": range(LOUDEST + 1),
    "animation": ANIMATION_SPEEDS,
    "width": range(SMALLEST_WINDOW[0], _LARGEST_SIDE),
    "height": range(SMALLEST_WINDOW[1], _LARGEST_SIDE),
}


def usable(defaults: Mapping[str, Any], saved: Mapping[str, Any]) -> dict[str, Any]:
    """A saved value that makes no sense is left out, and costs no other."""
    return {
        name: value
        for name, value in saved.items()
        if name in defaults and type(value) is type(defaults[name]) and value in _ALLOWED.get(name, [value])
    }
