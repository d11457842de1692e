"""What the player has chosen, and where they were."""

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
    perfect_path: bool = True
    clock: bool = True
    full_screen: bool = False
    width: int = 1280
    height: int = 720
    chapter: str = "tower"
    puzzle: str = "3"
    """The code of the puzzle in play, or empty. A new player is at the first level."""
    lesson: str = ""
    lesson_moves: int = 0
    draft: str = "4"
    """The code in the editor."""


PLACE = ("chapter", "puzzle", "lesson")


_ALLOWED: Mapping[str, Any] = {
    "volume": range(LOUDEST + 1),
    "lesson_moves": range(1000),
    "animation": ANIMATION_SPEEDS,
    "width": range(SMALLEST_WINDOW[0], _LARGEST_SIDE),
    "height": range(SMALLEST_WINDOW[1], _LARGEST_SIDE),
}


def settings_from(saved: Mapping[str, Any]) -> Settings:
    """A saved value that makes no sense gives way to its default, and costs no other."""
    usable = {
        name: value
        for name, value in saved.items()
        if name in Settings._fields
        and type(value) is type(Settings._field_defaults[name])
        and value in _ALLOWED.get(name, [value])
    }
    return Settings(**usable)
