"""Which control the pointer is over, which is pressed and which has the focus, and what each event does."""

from collections.abc import Hashable
from typing import Protocol

import pygame

from game.ui.controls.control import Control, Look
from game.ui.controls.keys import Command
from game.ui.drawing import Point

_DIRECTIONS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}


class Host(Protocol):
    """The part of a screen that events reach."""

    default_control: str | None

    def controls(self) -> list[Control]: ...

    def handle_command(self, command: Command) -> bool: ...

    def put_disk_back(self) -> None: ...


class Interaction:
    """Controls are remembered by ID. Each screen has its own, so a click never carries over to the next."""

    def __init__(self, screen: Host) -> None:
        self.focused: str | None = None
        self.cursor = pygame.SYSTEM_CURSOR_ARROW
        self._screen = screen
        self._pressed: str | None = None
        self._hovered: tuple[str, Hashable] | None = None
        self._key_was_command = False

    @property
    def field(self) -> Control | None:
        """The one that is being typed in."""
        control = self._find(self.focused)
        return control if control and control.takes_text else None

    @property
    def pointed_at(self) -> str | None:
        """The control under the pointer, or else the one with the focus."""
        return self._hovered[0] if self._hovered else self.focused

    def look_of(self, control: Control) -> Look:
        part = self._hovered[1] if self._hovered and self._hovered[0] == control.id else None
        return Look(part, part is not None and self._pressed == control.id, self.focused == control.id)

    def hover(self, point: Point | None, controls: list[Control]) -> bool:
        """Returns whether anything looks different now."""
        control = _under(point, controls)
        part = control.part_at(point) if control and point and self._pressed in (None, control.id) else None
        before, self._hovered = self._hovered, (control.id, part) if control and part is not None else None
        self.cursor = control.cursor if control and self._hovered else pygame.SYSTEM_CURSOR_ARROW
        return self._hovered != before

    def move(self, point: Point) -> bool:
        if control := self._find(self._pressed):
            control.drag(point)
            return True
        return self.hover(point, self._screen.controls())

    def press(self, point: Point) -> None:
        control = _under(point, self._screen.controls())
        self._key_was_command = False
        if self._pressed or not (control and control.holds_disk):
            self._screen.put_disk_back()
        self._pressed = control.id if control else None
        self.focused = control.id if control and control.takes_text else None
        if control:
            control.press(point)

    def release(self, point: Point) -> None:
        control, self._pressed = self._find(self._pressed), None
        if control:
            if not control.holds_disk:  # a key may have lifted one since the press
                self._screen.put_disk_back()
            control.release(point)

    def cancel(self) -> None:
        """After the window loses focus, the release may never come."""
        self._pressed = None
        self._screen.put_disk_back()

    def type(self, text: str) -> None:
        if (control := self._find(self.focused)) and not self._key_was_command:
            control.type(text)

    def key_down(self, command: Command | None, types_text: bool) -> bool:
        """Returns whether the key is a command. If so, the letter that follows it as text is dropped."""
        self._key_was_command = command is not None and types_text and not self.field
        return command is not None and not (types_text and self.field)

    def handle_command(self, command: Command) -> None:
        """A key goes to the focused control, then the screen, then a shortcut, and last moves the focus."""
        focused = self._find(self.focused)
        if (focused and focused.handle_command(command)) or self._screen.handle_command(command):
            return
        self.cancel()
        controls = self._screen.controls()
        owner = next((control for control in controls if control.shortcut is command), None)
        if command is Command.BACK and self.field:
            self.focused = None
        elif owner:
            if owner.enabled:
                owner.activate()
        elif command in (Command.ACCEPT, Command.SPACE):
            if target := focused or self._find(self._screen.default_control):
                target.activate()
        elif command in (Command.NEXT_CONTROL, Command.LAST_CONTROL) or command in _DIRECTIONS:
            self._move_focus(command, [control for control in controls if control.focusable])

    def _move_focus(self, command: Command, controls: list[Control]) -> None:
        """A control that has just been disabled keeps its place in the order, but takes no focus."""
        ids = [control.id for control in controls]
        if self.focused not in ids:
            first = self._find(self._screen.default_control) or next(
                each for each in controls if each.enabled
            )
            self.focused = first.id
            return
        index = ids.index(self.focused)
        others = [control for control in controls[index + 1 :] + controls[:index] if control.enabled]
        if command in _DIRECTIONS:
            others = _nearest_first(controls[index], others, _DIRECTIONS[command])
        if others:
            self.focused = others[-1 if command is Command.LAST_CONTROL else 0].id

    def _find(self, name: str | None) -> Control | None:
        controls = self._screen.controls() if name else []
        return next((control for control in controls if control.id == name and control.enabled), None)


def _under(point: Point | None, controls: list[Control]) -> Control | None:
    return next(
        (each for each in reversed(controls) if point and each.enabled and each.box.contains(point)), None
    )


def _nearest_first(origin: Control, others: list[Control], direction: tuple[int, int]) -> list[Control]:
    """The controls wholly beyond the origin in a direction. Straight ahead counts as nearer than aside."""

    def gaps(control: Control) -> tuple[float, float]:
        here, there = origin.box, control.box
        across = {1: there.x - here.right, -1: here.x - there.right}
        down = {1: there.y - here.bottom, -1: here.y - there.bottom}
        ahead, aside = (across[direction[0]], down) if direction[0] else (down[direction[1]], across)
        return ahead, max(0, *aside.values())

    beyond = [control for control in others if gaps(control)[0] > -1]
    return sorted(beyond, key=lambda control: gaps(control)[0] + 3 * gaps(control)[1])
