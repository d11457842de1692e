"""What the player has chosen."""

from collections.abc import Container, Mapping
from typing import Any, NamedTuple

ANIMATION_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 1.8}
LOUDEST = 10
_SMALLEST_SIDE = 360
SMALLEST_WINDOW = (_SMALLEST_SIDE, _SMALLEST_SIDE)
_LARGEST_SIDE = 16_384


class Settings(NamedTuple):
    """The choices in the menu, and the shape of the window."""

    sound: bool = True
    volume: int = 7
    speech: bool = False
    animation: str = "normal"
    reduced_motion: bool = False
    perfect_path: bool = False
    carrying: bool = True
    clock: bool = True
    shows_plan: bool = False
    """Whether a hint comes with its plan open."""
    full_screen: bool = False
    width: int = 1280
    height: int = 720
    maximized: bool = False
    theme: str = ""
    """Empty to follow the system."""
    large_text: bool = False
    language: str = ""
    """Empty to follow the system."""


_ALLOWED: Mapping[str, Container[object]] = {
    "volume": range(LOUDEST + 1),
    "animation": ANIMATION_SPEEDS,
    "width": range(_SMALLEST_SIDE, _LARGEST_SIDE),
    "height": range(_SMALLEST_SIDE, _LARGEST_SIDE),
}


def read_settings(saved: Mapping[str, object]) -> Settings:
    """Return the saved settings. One that makes no sense takes its default, and costs no other."""
    usable: dict[str, Any] = {}
    for name, default in Settings._field_defaults.items():
        value = saved.get(name)
        if type(value) is not type(default):
            continue
        if name not in _ALLOWED or value in _ALLOWED[name]:
            usable[name] = value
    return Settings(**usable)


def with_window_of(own: Settings, settings: Settings) -> Settings:
    """Return `settings` with the shape of window that `own` has, since that is not shared."""
    return settings._replace(
        width=own.width, height=own.height, maximized=own.maximized, full_screen=own.full_screen
    )
