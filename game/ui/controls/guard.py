"""Telling a double click from two clicks, and input that was meant for a screen that has just gone."""

import math

from game.ui.drawing import Point

SURPRISE_SECONDS = 0.35
"""How long a person goes on pressing after a screen has changed under their hand."""
DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_REACH = 10


class Guard:
    """Keeps input that was meant for one screen from pressing something on the next."""

    def __init__(self) -> None:
        self._since_surprise = math.inf
        self._since_press = math.inf
        self._pressed_at: Point = (0, 0)
        self._click_changed_screen = False

    @property
    def shields_buttons(self) -> bool:
        """Whether the screen came unasked, and so lately that the player cannot have read it."""
        return self._since_surprise < SURPRISE_SECONDS

    def is_second_click(self, point: Point) -> bool:
        """Return whether a press at a point would be the second of a double click."""
        is_soon = self._since_press < DOUBLE_CLICK_SECONDS
        return is_soon and math.dist(point, self._pressed_at) < _DOUBLE_CLICK_REACH

    def is_stray(self, point: Point) -> bool:
        """Return whether a press would end a double click whose first half opened this screen."""
        return self._click_changed_screen and self.is_second_click(point)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._since_surprise += seconds
        self._since_press += seconds

    def note_press(self, point: Point) -> None:
        """Remember a press, which may prove to be the first of a double click."""
        self._since_press = 0
        self._pressed_at = point
        self._click_changed_screen = False

    def note_new_screen(self, *, unasked: bool, by_click: bool = False) -> None:
        """Remember how the screen has changed. One that the player asked for needs no shield."""
        self._since_surprise = 0 if unasked else math.inf
        self._click_changed_screen = by_click
