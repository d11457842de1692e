"""A game controller that SDL itself pretends is plugged in, so that its events are the real ones."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

_GAME_CONTROLLER = 1
_AXES = 6
_BUTTONS = 15
_FULL = 32767
_NAMES = {"select": "BACK", "lb": "LEFTSHOULDER", "rb": "RIGHTSHOULDER"}
_NAMES |= {way: f"DPAD_{way.upper()}" for way in ("left", "right", "up", "down")}
_TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


def _loaded_sdl():
    """The copy of SDL that pygame is using, which only Linux names so readily."""
    if sys.platform != "linux":
        pytest.skip("needs Linux")
    maps = Path("/proc/self/maps")
    path = next(line.split(maxsplit=5)[-1] for line in maps.read_text().splitlines() if "/libSDL2-2" in line)
    sdl = ctypes.CDLL(path)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """Making one plugs it in. `turn` has the game take a frame of whatever SDL has to tell."""

    def __init__(self, turn):
        self._turn = turn
        self._sdl = _loaded_sdl()
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._id = self._sdl.SDL_JoystickInstanceID(self._joystick)
        for trigger in _TRIGGERS.values():
            self._set_axis(trigger, -1)
        turn()  # SDL tells of the first pad as a joystick,
        turn()  # and then as a controller

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._joystick)
                self._turn()
                return

    def hold(self, name, down=True):
        if name in _TRIGGERS:
            self._set_axis(_TRIGGERS[name], 1 if down else -1)
        else:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{_NAMES.get(name, name.upper())}")
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, down)
        self._turn()

    def press(self, names):
        for name in names.split():
            self.hold(name)
            self.hold(name, down=False)

    def tilt(self, x, y=0):
        """Push the left stick, by shares of its travel."""
        self._set_axis(pygame.CONTROLLER_AXIS_LEFTX, x)
        self._set_axis(pygame.CONTROLLER_AXIS_LEFTY, y)
        self._turn()

    def _set_axis(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(share * _FULL)))
