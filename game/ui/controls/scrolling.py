"""How far a page that is taller than its window has been moved up, by the wheel, a drag or the focus."""

import math

from game.ui.drawing import Box, Canvas, Point, styles
from game.ui.tree.node import NOWHERE

_UNITS_A_NOTCH = 60
_SLOP = 10  # a finger that strays less than this is still tapping
_BAR_WIDTH = 4
_SECONDS_OF_MEMORY = 0.06  # a flick's speed is that of its last moment
_SECONDS_OF_GLIDE = 0.35  # in which a glide loses about two thirds of its speed
_SLOWEST_GLIDE = 40  # units a second


class Scrolling:
    """One screen's place in its page. A page that fits its window never moves."""

    def __init__(self) -> None:
        self.overflow = 0
        """By how much the page was taller than its room, when it was last laid out."""
        self.viewport = NOWHERE
        """The part of the window in which the page is seen."""
        self._offset = 0.0
        self._grabbed_at: float | None = None
        self._is_dragging = False
        self._offset_a_frame_ago = 0.0
        self._speed = 0.0

    @property
    def offset(self) -> int:
        """How far the page has moved up, in whole units so that its parts move as one."""
        return round(min(self._offset, self.overflow))

    @property
    def is_gliding(self) -> bool:
        """Whether it is still moving after a flick."""
        return self._grabbed_at is None and abs(self._speed) > _SLOWEST_GLIDE

    def move_to(self, offset: float) -> None:
        """Move the page, as far as its ends allow, and stop there."""
        self._slide_to(offset)
        self._speed = 0

    def turn_wheel(self, notches: int) -> None:
        """Move on down the page if `notches` is positive, and back if it is negative."""
        self.move_to(self.offset + notches * _UNITS_A_NOTCH)

    def can_turn(self, notches: int) -> bool:
        """Return whether there is more of the page in the direction of `notches`."""
        if notches < 0:
            return self.offset > 0
        return self.offset < self.overflow

    def reveal(self, box: Box) -> None:
        """Move the page just far enough to bring a box into view."""
        room = self.viewport.inset(0, styles.XL)
        if box.y < room.y:
            self.move_to(self.offset - (room.y - box.y))
        elif box.bottom > room.bottom:
            self.move_to(self.offset + (box.bottom - room.bottom))

    def grab(self, point: Point) -> None:
        """Note a press that may turn out to be a drag of the page. It stops any glide."""
        _, y = point
        self.let_go()
        self._speed = 0
        self._offset_a_frame_ago = self._offset
        if self.overflow:
            self._grabbed_at = y + self.offset

    def drag(self, point: Point) -> bool:
        """Keep the grabbed spot under the pointer, and return whether the page is being dragged."""
        if self._grabbed_at is None:
            return False
        _, y = point
        wanted = self._grabbed_at - y
        if abs(wanted - self.offset) > _SLOP:
            self._is_dragging = True
        if self._is_dragging:
            self._slide_to(wanted)
        return self._is_dragging

    def let_go(self) -> None:
        """End any drag. A page that was moving glides on."""
        self._grabbed_at = None
        self._is_dragging = False

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether the page has glided."""
        if self._is_dragging and seconds:
            speed = (self._offset - self._offset_a_frame_ago) / seconds
            self._speed += (speed - self._speed) * min(1, seconds / _SECONDS_OF_MEMORY)
        self._offset_a_frame_ago = self._offset
        if not self.is_gliding:
            return False
        slower = self._speed * math.exp(-seconds / _SECONDS_OF_GLIDE)
        self._slide_to(self._offset + (self._speed - slower) * _SECONDS_OF_GLIDE)
        self._speed = slower if 0 < self._offset < self.overflow else 0
        return True

    def draw_edges(self, canvas: Canvas) -> None:
        """Show which part of the page is in view, and the line under which the rest has gone."""
        if not self.overflow:
            return
        track = self.viewport.inset(2, styles.S).right_part(_BAR_WIDTH)
        shrink = track.height / (self.viewport.height + self.overflow)
        bar = track.top_part(self.viewport.height * shrink).moved(0, self.offset * shrink)
        canvas.panel(bar, canvas.theme.muted, radius=_BAR_WIDTH / 2, opacity=0.7)
        if self.offset and self.viewport.y:
            canvas.panel(self.viewport.top_part(1), canvas.theme.border, radius=0)

    def _slide_to(self, offset: float) -> None:
        self._offset = max(0, min(offset, self.overflow))
