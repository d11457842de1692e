"""Game controllers: finding them, and turning their buttons and sticks into keys."""

from collections.abc import Iterable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.frontends.desktop.stderr import silence_stderr
from game.ui.events import Event, Key, Unplugged

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad_a",
    pygame.CONTROLLER_BUTTON_B: "pad_b",
    pygame.CONTROLLER_BUTTON_X: "pad_x",
    pygame.CONTROLLER_BUTTON_Y: "pad_y",
    pygame.CONTROLLER_BUTTON_BACK: "pad_select",
    pygame.CONTROLLER_BUTTON_START: "pad_start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad_lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad_rb",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad_right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad_down",
}
_TRIGGERS = {
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): "pad_lt",
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): "pad_rt",
}
_STICK = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): "pad_left",
    (pygame.CONTROLLER_AXIS_LEFTX, 1): "pad_right",
    (pygame.CONTROLLER_AXIS_LEFTY, -1): "pad_up",
    (pygame.CONTROLLER_AXIS_LEFTY, 1): "pad_down",
}
"""The key for each axis, and each direction along it."""

_FULL_TRAVEL = 32767
# An axis lets go well short of where it presses, or a trembling thumb would press again and again.
_PRESSES_AT = 0.6
_LETS_GO_AT = 0.35
_SECONDS_TO_FIRST_REPEAT = 0.4
_SECONDS_BETWEEN_REPEATS = 0.12


class _Axes:
    """Where one pad's stick and triggers are, and the keys that they are holding down."""

    def __init__(self) -> None:
        self.travel: dict[int, float] = {}
        self.keys: set[str] = set()

    def move(self, axis: int, value: int) -> None:
        """Follow an axis. The stick holds one key at a time, so a push aslant is not two moves."""
        self.travel[axis] = value / _FULL_TRAVEL
        stick_keys = self._pushed(_STICK)
        kept = [key for key in stick_keys if key in self.keys]
        if kept:
            stick_keys = kept
        self.keys = {*stick_keys[:1], *self._pushed(_TRIGGERS)}

    def _pushed(self, ways: dict[tuple[int, int], str]) -> list[str]:
        pushed = []
        for (axis, direction), key in ways.items():
            needed = _LETS_GO_AT if key in self.keys else _PRESSES_AT
            if self.travel.get(axis, 0) * direction >= needed:
                pushed.append(key)
        return pushed


class _RepeatingKey:
    """The key that was pressed last, which repeats until it is let go."""

    def __init__(self, pad: int, key: str) -> None:
        self.pad = pad
        self.key = key
        self.seconds_to_repeat = _SECONDS_TO_FIRST_REPEAT


class Pads:
    """Every pad that is plugged in. They all play the one game."""

    def __init__(self) -> None:
        self._has_started = False
        self._open: list[controller.Controller] = []
        self._axes: dict[int, _Axes] = {}
        self._held: _RepeatingKey | None = None

    @property
    def is_held(self) -> bool:
        """Whether a key is down, so that its repeats need every frame's time."""
        return self._held is not None

    def start(self) -> None:
        """Have SDL report pads, those already plugged in too. If it cannot, the game goes without."""
        if self._has_started:
            return
        self._has_started = True
        with suppress(pygame.error), silence_stderr():
            pygame.joystick.init()

    def translate(self, events: Iterable[pygame.event.Event], seconds: float, attended: bool) -> list[Event]:
        """Return what the pads did in a frame. Unless the window is `attended`, that was for another."""
        translated = self._repeat(seconds)
        for event in events:
            translated += self._translate(event)
        if not attended:
            self._held = None
            return []
        return translated

    def close(self) -> None:
        """Give back the pads."""
        for pad in self._open:
            pad.quit()
        self._open = []

    def _translate(self, event: pygame.event.Event) -> list[Event]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return [self._press(event.instance_id, _BUTTONS[event.button])]
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                self._let_go(event.instance_id, _BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION:
                return self._move_axis(event.instance_id, event.axis, event.value)
            case pygame.JOYDEVICEADDED:
                _start_controllers()
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
                return [Unplugged()]
        return []

    def _press(self, pad: int, key: str) -> Key:
        self._held = _RepeatingKey(pad, key)
        return Key(key)

    def _let_go(self, pad: int, key: str) -> None:
        if self._held and self._held.pad == pad and self._held.key == key:
            self._held = None

    def _repeat(self, seconds: float) -> list[Event]:
        held = self._held
        if not held:
            return []
        held.seconds_to_repeat -= seconds
        if held.seconds_to_repeat > 0:
            return []
        held.seconds_to_repeat = _SECONDS_BETWEEN_REPEATS
        return [Key(held.key, repeated=True)]

    def _move_axis(self, pad: int, axis: int, value: int) -> list[Event]:
        axes = self._axes.setdefault(pad, _Axes())
        before = axes.keys
        axes.move(axis, value)
        for key in before - axes.keys:
            self._let_go(pad, key)
        return [self._press(pad, key) for key in axes.keys - before]

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):  # it may be gone again already
            self._open.append(controller.Controller(index))

    def _unplug(self, pad: int) -> None:
        self._held = None
        self._axes.pop(pad, None)
        for gone in [each for each in self._open if not each.attached()]:
            self._open.remove(gone)
            gone.quit()


def _start_controllers() -> None:
    """Have SDL report each pad again, with named buttons. A player with no pad is spared the memory."""
    with suppress(pygame.error), silence_stderr():
        controller.init()
