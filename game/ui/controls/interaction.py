"""Which control the pointer is over, which is pressed and which has the focus, and what each event does."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from game.text import tr
from game.ui.controls.control import Control, Look
from game.ui.controls.keys import ARROWS, REPEATING, Command
from game.ui.controls.scrolling import Scrolling
from game.ui.drawing import Box, Point
from game.ui.events import Cursor

_FOCUS_MOVERS = (Command.NEXT_CONTROL, Command.LAST_CONTROL, *ARROWS)
_COST_OF_ASIDE = 3  # for the arrows, a control straight ahead counts as this much nearer than one aside
_PAD_NOTCHES = {Command.UP: -2, Command.DOWN: 2, Command.PAGE_UP: -4, Command.PAGE_DOWN: 4}
_NEARLY_IN_VIEW = 120
_SECONDS_TO_FIRST_REPEAT = 0.45
_SECONDS_BETWEEN_REPEATS = 0.15
_IN_TAB_ORDER = {Command.UP: Command.LAST_CONTROL, Command.DOWN: Command.NEXT_CONTROL}


class Host(Protocol):
    """The part of a screen that events reach."""

    default_control: str | None
    scrolling: Scrolling

    def controls(self) -> list[Control]: ...

    def handle_command(self, command: Command) -> bool: ...

    def handle_pad_command(self, command: Command) -> bool: ...

    def put_disk_back(self) -> None: ...


class Press(NamedTuple):
    """The pointer's button going down."""

    point: Point
    shift: bool
    is_second_click: bool
    """Whether it comes soon after another press in the same place."""


class GestureControl(Control):
    """A control that needs to know how it was pressed, and not only where."""

    def begin(self, press: Press) -> None:
        """Answer the button going down here. This is called in place of `press`."""
        raise NotImplementedError


class _Hover(NamedTuple):
    """What the pointer is over."""

    control_id: str
    part: Hashable


class Interaction:
    """Brings one screen's events to its controls, which it remembers by ID.

    Each screen has its own, so a click never carries over to the next.
    """

    def __init__(self, screen: Host) -> None:
        self.focused: str | None = None
        self.cursor = Cursor.ARROW
        self._screen = screen
        self._pressed: str | None = None
        self._hover: _Hover | None = None
        self._key_was_command = False
        self._seconds_to_repeat = 0.0
        self._has_repeated = False

    @property
    def field(self) -> Control | None:
        """The control that is being typed in, if any."""
        control = self._find(self.focused)
        if control and control.takes_text:
            return control
        return None

    @property
    def is_pressed(self) -> bool:
        """Whether the pointer's button is down on a control."""
        return self._pressed is not None

    @property
    def pointed_at(self) -> str | None:
        """The ID of the control under the pointer, or else of the one with the focus."""
        if self._hover:
            return self._hover.control_id
        return self.focused

    def look_of(self, control: Control) -> Look:
        """Return how a control is to be drawn just now."""
        focused = self.focused == control.id
        if self._hover and self._hover.control_id == control.id:
            return Look(hovered=self._hover.part, pressed=self._pressed == control.id, focused=focused)
        return Look(focused=focused)

    def spoken(self, controls: list[Control]) -> list[str]:
        """Return the words for the control in focus, or else say what Enter would do."""
        for control in controls:
            if control.id == self.focused:
                return control.spoken()
        for control in controls:
            if control.id == self._screen.default_control and control.enabled:
                name, *details = control.spoken()
                return [tr("Press Enter for: {button}", button=name.strip("‹› ")), *details]
        return []

    def hover(self, point: Point | None, controls: list[Control]) -> bool:
        """Note what the pointer is over, and return whether anything looks different now."""
        before = self._hover
        self._hover = None
        self.cursor = Cursor.ARROW
        control = self._under(point, controls)
        # While one control is pressed, no other answers the pointer.
        if point and control and self._pressed in (None, control.id):
            part = control.part_at(point)
            if part is not None:
                self._hover = _Hover(control.id, part)
                self.cursor = control.cursor
        return self._hover != before

    def move(self, point: Point, controls: list[Control]) -> bool:
        """Drag the page or the pressed control, or else hover. Return whether anything looks different."""
        if self._screen.scrolling.drag(point):
            self._pressed = None
            return True
        control = _enabled_with_id(self._pressed, controls)
        if control:
            control.drag(point)
            return True
        return self.hover(point, controls)

    def is_board_at(self, point: Point) -> bool:
        """Return whether a press at a point would handle disks."""
        control = self._under(point, self._screen.controls())
        return control is not None and control.holds_disk

    def press(self, press: Press) -> None:
        """Press the control under the pointer. Only a field takes the focus from a click."""
        control = self._under(press.point, self._screen.controls())
        if self._screen.scrolling.is_gliding:  # a touch that stops the page presses nothing
            control = None
        self._key_was_command = False
        keeps_disk = control is not None and control.holds_disk and not self._pressed
        if not keeps_disk:
            self._screen.put_disk_back()
        self._pressed = None
        self.focused = None
        if not control or not control.is_dragged:
            self._screen.scrolling.grab(press.point)
        if not control:
            return
        self._pressed = control.id
        self._seconds_to_repeat = _SECONDS_TO_FIRST_REPEAT
        self._has_repeated = False
        if control.takes_text:
            self.focused = control.id
        if isinstance(control, GestureControl):
            control.begin(press)
        else:
            control.press(press.point)

    def repeat_held_button(self, seconds: float) -> bool:
        """Press a held button again whenever that is due, if its key repeats. Return whether it was."""
        if not self._hover or self._hover.control_id != self._pressed:
            return False
        self._seconds_to_repeat -= seconds
        if self._seconds_to_repeat > 0:
            return False
        self._seconds_to_repeat = _SECONDS_BETWEEN_REPEATS
        control = self._find(self._pressed)
        if not control or control.shortcut not in REPEATING:
            return False
        self._has_repeated = True
        control.activate()
        return True

    def release(self, point: Point) -> None:
        """Release the pressed control, wherever the pointer is now."""
        control = self._find(self._pressed)
        self._pressed = None
        self._screen.scrolling.let_go()
        if control and not self._has_repeated:
            if not control.holds_disk:  # a key may have lifted one since the press
                self._screen.put_disk_back()
            control.release(point)

    def cancel(self) -> None:
        """Forget the press and put back any disk. After the window loses focus, no release may come."""
        self._pressed = None
        self._screen.scrolling.let_go()
        self._screen.put_disk_back()

    def press_back(self) -> None:
        """Press the screen's Back button, whatever is held or has the focus."""
        self.cancel()
        for control in self._screen.controls():
            if control.shortcut is Command.BACK:
                control.activate()
                return

    def type(self, text: str) -> None:
        """Give text to the focused control, unless its key was taken as a command."""
        control = self._find(self.focused)
        if control and not self._key_was_command:
            control.type(text)

    def key_down(self, command: Command | None, types_text: bool) -> bool:
        """Return whether a key is a command. If so, the letter that follows it as text is dropped."""
        is_typing = types_text and self.field is not None
        is_command = command is not None and not is_typing
        self._key_was_command = is_command and types_text
        return is_command

    def handle_command(self, command: Command) -> None:
        """Offer a key to the focused control, then the screen, then a shortcut, and last the focus."""
        focused = self._find(self.focused)
        if focused and focused.handle_command(command):
            return
        if self._screen.handle_command(command):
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
            self._accept(focused)
        elif command in _FOCUS_MOVERS:
            self._move_focus(command, [control for control in controls if control.focusable])
            self._reveal_focus()

    def handle_pad_command(self, command: Command) -> None:
        """Offer a pad's button to the screen. What that leaves is the same as its key, or moves about."""
        self._drop_lost_focus()
        if not self._screen.handle_pad_command(command):
            self._move_about(command)
        self._drop_lost_focus()

    def _move_about(self, command: Command) -> None:
        """A pad has no wheel, and its arrows are its way to the controls, even where they are shortcuts."""
        controls = self._screen.controls()
        is_shortcut = any(control.shortcut is command for control in controls)
        if command in ARROWS and self.focused:
            self._steer(command, [control for control in controls if control.focusable])
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN) and not is_shortcut:
            self._screen.scrolling.turn_wheel(_PAD_NOTCHES[command])
        else:
            self.handle_command(command)

    def _steer(self, arrow: Command, controls: list[Control]) -> None:
        """Move the focus by a pad. Up and Down always lead on, since Left and Right may be the control's."""
        focused = self._find(self.focused)
        if focused and focused.handle_pad_command(arrow):
            return
        origin = next(control for control in controls if control.id == self.focused)
        is_at_top = not self._screen.scrolling.offset
        on_page = [each for each in controls if each.enabled and (each.scrolls or is_at_top)]
        ahead = _nearest_first(origin, on_page, arrow)
        if self._scroll_toward(arrow, ahead):
            return
        if ahead:
            self.focused = ahead[0].id
        elif arrow in _IN_TAB_ORDER:
            self._move_focus(_IN_TAB_ORDER[arrow], controls)
        self._reveal_focus()

    def _scroll_toward(self, arrow: Command, ahead: list[Control]) -> bool:
        """Scroll while the next control is far off, so that nothing between is skipped. Tell if it did."""
        scrolling = self._screen.scrolling
        if arrow not in _PAD_NOTCHES or not scrolling.can_turn(_PAD_NOTCHES[arrow]):
            return False
        within_reach = scrolling.viewport.inset(0, -_NEARLY_IN_VIEW)
        if ahead and ahead[0].box.overlaps(within_reach):
            return False
        scrolling.turn_wheel(_PAD_NOTCHES[arrow])
        return True

    def _drop_lost_focus(self) -> None:
        if self.focused and all(control.id != self.focused for control in self._screen.controls()):
            self.focused = None

    def _reveal_focus(self) -> None:
        control = self._find(self.focused)
        if control and not control.scrolls:
            self._screen.scrolling.move_to(0)
        elif control:
            self._screen.scrolling.reveal(control.box)

    def _accept(self, target: Control | None) -> None:
        if target is None:
            target = self._find(self._screen.default_control)
        if target:
            target.activate()

    def _move_focus(self, command: Command, controls: list[Control]) -> None:
        """A control that has just been disabled keeps its place in the order, but takes no focus."""
        ids = [control.id for control in controls]
        if self.focused not in ids:
            self.focused = self._first_to_focus(controls).id
            return
        index = ids.index(self.focused)
        onward = controls[index + 1 :] + controls[:index]
        candidates = [control for control in onward if control.enabled]
        if command in ARROWS:
            candidates = _nearest_first(controls[index], candidates, command)
        elif command is Command.LAST_CONTROL:
            candidates.reverse()
        if candidates:
            self.focused = candidates[0].id

    def _first_to_focus(self, controls: list[Control]) -> Control:
        default = self._find(self._screen.default_control)
        if default:
            return default
        return next(control for control in controls if control.enabled)

    def _under(self, point: Point | None, controls: list[Control]) -> Control | None:
        """Of controls that overlap, the last is drawn on top. What has gone under the header is not there."""
        if point is None:
            return None
        is_on_page = self._screen.scrolling.viewport.contains(point)
        for control in reversed(controls):
            if control.enabled and control.box.contains(point) and (is_on_page or not control.scrolls):
                return control
        return None

    def _find(self, control_id: str | None) -> Control | None:
        if not control_id:
            return None
        return _enabled_with_id(control_id, self._screen.controls())


def _enabled_with_id(control_id: str | None, controls: list[Control]) -> Control | None:
    for control in controls:
        if control.id == control_id and control.enabled:
            return control
    return None


def _nearest_first(origin: Control, others: list[Control], arrow: Command) -> list[Control]:
    """Return the controls that lie wholly beyond the origin in an arrow's direction."""
    distances = {}
    for control in others:
        ahead, aside = _gaps(origin.box, control.box, arrow)
        if ahead > -1:  # neighbours that touch may overlap by a rounding error
            distances[control] = ahead + _COST_OF_ASIDE * aside
    return sorted(distances, key=lambda control: distances[control])


def _gaps(here: Box, there: Box, arrow: Command) -> tuple[float, float]:
    """Return the gap between two boxes in an arrow's direction, and the gap to the side of it."""
    gaps = {
        Command.RIGHT: there.x - here.right,
        Command.LEFT: here.x - there.right,
        Command.DOWN: there.y - here.bottom,
        Command.UP: here.y - there.bottom,
    }
    if arrow in (Command.LEFT, Command.RIGHT):
        aside = max(0, gaps[Command.UP], gaps[Command.DOWN])
    else:
        aside = max(0, gaps[Command.LEFT], gaps[Command.RIGHT])
    return gaps[arrow], aside
