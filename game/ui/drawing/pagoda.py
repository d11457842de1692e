"""A scene's pagoda, as SVG: four storeys of two windows, which are lit from the ground up."""

from collections.abc import Iterator

from game.ui.drawing import svg
from game.ui.drawing.theme import Color, color_of

_STOREYS = 4
WINDOWS = 2 * _STOREYS
_LAMP = color_of("ffcf70")


def paint_pagoda(x: float, horizon: float, stone: Color, unlit: Color, lit_windows: int) -> Iterator[str]:
    """Yield the elements of a pagoda that stands on an island at the horizon."""
    shore = horizon + 2
    ground = shore - 6
    storey_height = min(33, horizon / 10)
    yield svg.shape(_island(x, shore), stone)
    for level in range(_STOREYS):
        top = ground - storey_height * (level + 1)
        yield svg.shape(_storey(x, top, storey_height, level), stone)
    yield svg.shape(_spire(x, ground - storey_height * _STOREYS), stone)

    for window in range(WINDOWS):
        level = window // 2
        side = -1 if window % 2 == 0 else 1
        window_x = x + side * (7.5 - level)
        window_y = ground - storey_height * (level + 0.4)
        if window < lit_windows:
            yield svg.glow(window_x, window_y, radius=20, color=_LAMP, opacity=0.7)
            yield svg.shape(_window(window_x, window_y), _LAMP)
        else:
            yield svg.shape(_window(window_x, window_y), unlit)


def _island(x: float, shore: float) -> str:
    return f"M{x - 75} {shore + 2}Q{x} {shore - 20} {x + 75} {shore + 2}Z"


def _storey(x: float, top: float, height: float, level: int) -> str:
    """Return the path of one storey and its roof. Each level is narrower than the one below."""
    wall = 19 - 2.4 * level  # from the middle, as is the eave
    eave = 38 - 4.5 * level
    left_slope = f"M{x - eave} {top + 2}Q{x - wall} {top + 7} {x - wall * 0.5} {top - 4}"
    ridge = f"H{x + wall * 0.5}"
    right_slope = f"Q{x + wall} {top + 7} {x + eave} {top + 2}"
    under_right_eave = f"Q{x + eave - 4} {top + 11} {x + wall} {top + 11}"
    walls = f"V{top + height + 2}H{x - wall}V{top + 11}"
    under_left_eave = f"Q{x - eave + 4} {top + 11} {x - eave} {top + 2}Z"
    return left_slope + ridge + right_slope + under_right_eave + walls + under_left_eave


def _spire(x: float, foot: float) -> str:
    return f"M{x - 7} {foot}Q{x - 1} {foot - 8} {x} {foot - 28}Q{x + 1} {foot - 8} {x + 7} {foot}Z"


def _window(x: float, y: float) -> str:
    return f"M{x - 3} {y + 5}v-7a3 3 0 0 1 6 0v7Z"
