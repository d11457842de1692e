"""Telling a double click from two clicks, and input that was meant for a screen that has just gone."""

import math

from game.ui.controls.keys import Command
from game.ui.drawing import Point

SURPRISE_SECONDS = 0.35
"""How long a person goes on pressing after a screen has changed under their hand."""
DOUBLE_CLICK_SECONDS = 0.5
LONGEST_BEAT_SECONDS = 1.5
"""Presses of one thing that come no farther apart than this are a rhythm, which takes a while to stop."""
_LONGEST_OVERRUN_SECONDS = 4.5
_DOUBLE_CLICK_REACH = 10
_RHYTHM_REACH = 40

Pressed = Point | Command
"""Where the pointer went down, or which key did."""


class Guard:
    """Keeps input that was meant for one screen from pressing something on the next."""

    def __init__(self) -> None:
        self._since_surprise = math.inf
        self._since_press = math.inf
        self._pressed: Pressed = (0, 0)
        self._is_in_rhythm = False
        self._click_changed_screen = False

    def shields(self, pressed: Pressed) -> bool:
        """Return whether a press comes on a screen that came unasked, and that cannot have been read."""
        if self._since_surprise < SURPRISE_SECONDS:
            return True
        is_overrun = self._is_in_rhythm and self._repeats(pressed, LONGEST_BEAT_SECONDS, _RHYTHM_REACH)
        return is_overrun and self._since_surprise < _LONGEST_OVERRUN_SECONDS

    def is_second_click(self, point: Point) -> bool:
        """Return whether a press at a point would be the second of a double click."""
        return self._repeats(point, DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH)

    def is_stray(self, point: Point) -> bool:
        """Return whether a press would end a double click whose first half opened this screen."""
        return self._click_changed_screen and self.is_second_click(point)

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._since_surprise += seconds
        self._since_press += seconds

    def note_press(self, pressed: Pressed) -> None:
        """Remember a press, which may prove to be the first of several."""
        # A rhythm that began only after a surprise is impatience, and is obeyed.
        may_be_rhythm = self._is_in_rhythm or self._since_surprise >= _LONGEST_OVERRUN_SECONDS
        self._is_in_rhythm = may_be_rhythm and self._repeats(pressed, LONGEST_BEAT_SECONDS, _RHYTHM_REACH)
        self._since_press = 0
        self._pressed = pressed
        self._click_changed_screen = False

    def note_new_screen(self, *, unasked: bool, by_click: bool = False) -> None:
        """Remember how the screen has changed. One that the player asked for needs no shield."""
        self._since_surprise = 0 if unasked else math.inf
        self._click_changed_screen = by_click

    def _repeats(self, pressed: Pressed, within_seconds: float, reach: float) -> bool:
        if self._since_press >= within_seconds:
            return False
        if isinstance(pressed, Command) or isinstance(self._pressed, Command):
            return pressed is self._pressed
        return math.dist(pressed, self._pressed) < reach
